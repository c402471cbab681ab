//! A file of weights. It holds the heads as little-endian `i16`, and then each row that is not the
//! mirror image of an earlier one: a 0 if it is all zeros, or else a 1 and its weights.

use super::network::{Head, Network, Row, WIDTH};
use super::patterns::mirror_rows;

impl Head {
    /// Every weight, in the order of the file.
    pub fn weights_mut(&mut self) -> impl Iterator<Item = &mut i16> {
        let pools = [&mut self.pool_bias, &mut self.above, &mut self.below];
        let pools = pools.into_iter().flatten().flatten();
        self.view_bias
            .iter_mut()
            .chain(pools)
            .chain([&mut self.offset])
    }
}

impl Network {
    /// `None` unless the bytes are a whole file of weights.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Network> {
        let mut network = Network::blank();
        for weight in network.heads.iter_mut().flat_map(Head::weights_mut) {
            *weight = i16::from_le_bytes(take(&mut bytes)?);
        }
        for (row, mirror) in mirror_rows().into_iter().enumerate() {
            if let Some(earlier) = earlier(mirror, row) {
                let Row([first, second]) = network.rows[earlier];
                network.rows[row] = Row([second, first]);
            } else if take(&mut bytes)? != [0] {
                for half in &mut network.rows[row].0 {
                    *half = take::<WIDTH>(&mut bytes)?.map(u8::cast_signed);
                }
            }
        }
        bytes.is_empty().then_some(network)
    }

    /// Writes what [`Network::from_bytes`] reads.
    #[cfg(any(test, feature = "train"))]
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut heads = self.heads;
        let weights = heads.iter_mut().flat_map(Head::weights_mut);
        let mut bytes: Vec<u8> = weights.flat_map(|weight| weight.to_le_bytes()).collect();
        for (index, (row, mirror)) in self.rows.iter().zip(mirror_rows()).enumerate() {
            if earlier(mirror, index).is_some() {
                continue;
            }
            let used = *row != Row::default();
            bytes.push(used.into());
            if used {
                bytes.extend(row.0.iter().flatten().map(|weight| weight.cast_unsigned()));
            }
        }
        bytes
    }
}

fn earlier(mirror: Option<u32>, row: usize) -> Option<usize> {
    Some(mirror? as usize).filter(|&mirror| mirror < row)
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    let (taken, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(*taken)
}
