//! What a study is known by in the library, and how two running copies share it.

use std::sync::Arc;

use super::{Keeping, Study, digest};

impl Study {
    /// A game that was played here is known by its moves alone, since the names in it change with
    /// the players' and with the language. Only such a game has a time, or none, for each ply.
    pub fn id_of_own_game(&self) -> Option<String> {
        let moves = String::from_iter(self.findings.played.iter().map(|it| it.to_string()));
        let start = serde_json::json!(self.game.start());
        (!self.findings.times_ms.is_empty()).then(|| digest(&format!("{start} {moves}")))
    }

    /// Notes that this is what its file holds.
    pub fn marked_stored(mut self) -> Study {
        self.stored = Some(Arc::new(self.bare()));
        self
    }

    /// Without the place that is shown, and without its past.
    fn bare(&self) -> Study {
        Study::restored(self.id.clone(), self.record(), self.findings.clone())
    }

    /// A copy to save, if there is anything new for the library.
    pub fn take_unsaved(&mut self) -> Option<Study> {
        (self.keeping == Keeping::Changed).then(|| {
            self.keeping = Keeping::Saved;
            let bare = self.bare();
            let stored = self.stored.replace(Arc::new(bare.clone()));
            Study { stored, ..bare }
        })
    }

    /// The study to write over the one in the file. Whatever this copy has not changed since it last
    /// read or saved stays as the file has it. If both have changed the tree, it gets the lines and
    /// comments of both.
    pub fn laid_over(&self, file: &Study) -> Study {
        let (mut record, mut findings) = (self.record(), self.findings.clone());
        let before = self.stored.as_deref();
        if before.is_some_and(|before| before.details == self.details) {
            record.details = file.details.clone();
        }
        if before.and_then(Study::mine) == self.mine() {
            findings.mine = file.mine();
        }
        if before.map_or(0, Study::dealt) == self.dealt() {
            findings.dealt = file.dealt();
        }
        if before.is_none_or(|before| before.tree != file.tree) {
            let mut tree = file.tree.clone();
            if before.is_none_or(|before| before.tree != self.tree) {
                tree.merge(&self.tree);
            }
            record.tree = Some(tree);
        }
        let mut study = Study::restored(self.id.clone(), record, findings);
        if study.game != self.game {
            study.findings.passes = 0;
        }
        study
    }
}
