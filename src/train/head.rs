//! The heads in floating point. Every position pulls on them, so they move by Adam, a batch at a time.

use std::array;

use crate::engine::othello::eval::{HEAD_SCALE, Head, PHASES, ROW_SCALE, WIDTH};

/// One weight for each sum of a view.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Vector([f32; WIDTH]);

impl Vector {
    pub const ZERO: Vector = Vector([0.0; WIDTH]);

    pub fn unscaled(weights: [i16; WIDTH], scale: i32) -> Vector {
        Vector(weights.map(|weight| f32::from(weight) / scale as f32))
    }

    #[inline]
    pub fn scaled(&self, scale: i32) -> [i16; WIDTH] {
        // Casting cuts toward zero, and is much quicker than `round`.
        self.0
            .map(|weight| (weight * scale as f32 + 0.5f32.copysign(weight)) as i16)
    }

    #[inline]
    pub fn limit(&mut self, most: f32) {
        self.0 = self.0.map(|weight| weight.clamp(-most, most));
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Vector, times: f32) {
        for lane in 0..WIDTH {
            self.0[lane] += other.0[lane] * times;
        }
    }

    #[inline(always)]
    pub fn dot(&self, other: &Vector) -> f32 {
        let mut parts = [0.0; 4];
        for lane in 0..WIDTH {
            parts[lane % 4] += self.0[lane] * other.0[lane];
        }
        parts.iter().sum()
    }

    /// Takes each lane from `then` where this is positive, and from `otherwise` where it is not.
    #[inline(always)]
    pub fn where_positive(&self, then: &Vector, otherwise: &Vector) -> Vector {
        let mut chosen = Vector::ZERO;
        for lane in 0..WIDTH {
            let (then, otherwise) = (then.0[lane], otherwise.0[lane]);
            chosen.0[lane] = if self.0[lane] > 0.0 { then } else { otherwise };
        }
        chosen
    }
}

/// A [`Head`] in training.
#[derive(Clone, Copy, Default)]
pub struct FloatHead {
    pub view_bias: Vector,
    pub pool_bias: [Vector; 2],
    pub above: [Vector; 2],
    pub below: [Vector; 2],
}

impl FloatHead {
    /// `draw` gives numbers between -1 and 1.
    pub fn random(mut draw: impl FnMut() -> f32) -> FloatHead {
        let mut vector = |size: f32| Vector(array::from_fn(|_| size * draw()));
        FloatHead {
            view_bias: vector(0.2),
            pool_bias: [vector(1.0), vector(0.5)],
            above: [vector(0.12), vector(0.25)],
            below: [vector(0.12), vector(0.25)],
        }
    }

    #[inline(always)]
    fn vectors(&mut self) -> [&mut Vector; 7] {
        let [a, b] = &mut self.pool_bias;
        let [c, d] = &mut self.above;
        let [e, f] = &mut self.below;
        [&mut self.view_bias, a, b, c, d, e, f]
    }
}

impl From<Head> for FloatHead {
    fn from(head: Head) -> FloatHead {
        FloatHead {
            view_bias: Vector::unscaled(head.view_bias, ROW_SCALE),
            pool_bias: head.pool_bias.map(|bias| Vector::unscaled(bias, ROW_SCALE)),
            above: head.above.map(|slope| Vector::unscaled(slope, HEAD_SCALE)),
            below: head.below.map(|slope| Vector::unscaled(slope, HEAD_SCALE)),
        }
    }
}

/// A head, the gradient since its last step, and the running means of that gradient and its square.
#[derive(Clone, Copy, Default)]
struct Adam {
    head: FloatHead,
    gradient: FloatHead,
    mean: FloatHead,
    mean_square: FloatHead,
}

/// The head of each phase.
pub struct Heads {
    phases: Box<[Adam; PHASES]>,
    /// The share of the mean squares that is still the zero they started from.
    unfilled: f32,
}

impl Heads {
    pub fn new(heads: [FloatHead; PHASES]) -> Heads {
        let phases = heads.map(|head| Adam {
            head,
            ..Adam::default()
        });
        Heads {
            phases: Box::new(phases),
            unfilled: 1.0,
        }
    }

    #[inline(always)]
    pub fn get(&self, phase: usize) -> &FloatHead {
        &self.phases[phase].head
    }

    #[inline(always)]
    pub fn gradient(&mut self, phase: usize) -> &mut FloatHead {
        &mut self.phases[phase].gradient
    }

    /// Takes a step along the gradients, and clears them.
    #[inline(always)]
    pub fn descend(&mut self, speed: f32) {
        // Keeps the means of an unused phase out of the subnormal numbers, which are slow.
        const TINY: f32 = 1e-12;
        self.unfilled = (self.unfilled * 0.99).max(TINY);
        let rate = 0.003 * speed * (1.0 - self.unfilled).sqrt();
        for adam in self.phases.iter_mut() {
            let means = adam
                .mean
                .vectors()
                .into_iter()
                .zip(adam.mean_square.vectors());
            let weights = adam.head.vectors().into_iter().zip(adam.gradient.vectors());
            for ((weights, gradient), (mean, square)) in weights.zip(means) {
                for (lane, slope) in std::mem::take(gradient).0.into_iter().enumerate() {
                    mean.0[lane] = 0.8 * mean.0[lane] + 0.2 * slope + TINY;
                    square.0[lane] = 0.99 * square.0[lane] + 0.01 * slope * slope + TINY;
                    weights.0[lane] += rate * mean.0[lane] / (square.0[lane].sqrt() + 1e-3);
                }
            }
        }
    }

    pub fn rounded(&self) -> [Head; PHASES] {
        self.phases.each_ref().map(|Adam { head, .. }| Head {
            view_bias: head.view_bias.scaled(ROW_SCALE),
            pool_bias: head.pool_bias.map(|bias| bias.scaled(ROW_SCALE)),
            above: head.above.map(|slope| slope.scaled(HEAD_SCALE)),
            below: head.below.map(|slope| slope.scaled(HEAD_SCALE)),
            offset: 0,
        })
    }
}
