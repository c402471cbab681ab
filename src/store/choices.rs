//! What the set-up screens remember.

use serde::{Deserialize, Serialize};

use super::Document;
use crate::session::{numeron, othello};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub numeron: numeron::Setup,
    pub othello: othello::Setup,
}

impl Default for Choices {
    fn default() -> Choices {
        Choices {
            numeron: numeron::Setup::offered(),
            othello: othello::Setup::default(),
        }
    }
}

impl Document for Choices {
    const FILE: &'static str = "choices.json";
}
