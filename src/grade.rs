//! A puzzle's grade: its level, rating, effort and pearl verdict.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::board::Grid;
use crate::technique::{Level, Technique};

/// How a puzzle opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// Singles solve it.
    Basic,
    /// It starts with a single, but needs more later.
    Advanced,
    /// Its first placement needs more than singles.
    Pearl,
}

/// How hard a puzzle is. What is not known is `None`, and `null` in JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Grade {
    /// The cells filled at the start.
    pub puzzle: Grid,
    /// The one solution.
    pub solution: Grid,
    /// The lowest level whose allowed techniques solve it.
    pub level: Option<Level>,
    /// The hardest technique that it needs, taking the easiest step each time.
    pub hardest: Option<Technique>,
    /// How it opens.
    pub kind: Kind,
}
