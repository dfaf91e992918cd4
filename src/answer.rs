//! What the tutor's commands find, before it is put into words.

use crate::board::Candidate;
use crate::deduction::Deduction;
use crate::grade::Grade;
use crate::puzzle::Puzzle;
use crate::trace::Trace;

/// The way through a puzzle, with its grade.
#[derive(Clone, Debug, PartialEq)]
pub struct Walkthrough {
    pub(crate) trace: Trace,
    pub(crate) grade: Grade,
}

/// How much of a hint is given away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Reveal {
    /// The technique, and no cell.
    Technique,
    /// Where to look: the house or the digit.
    Place,
    /// The pattern's cells.
    Pattern,
    /// The whole step.
    #[default]
    Step,
}

/// The next step that leads somewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// One step, or, for a player without pencil marks, the steps up to the next placement. Empty
    /// if the grid is full or the techniques have run out.
    pub(crate) trace: Trace,
    pub(crate) reveal: Reveal,
}

/// A statement about one candidate, written `r6c4=3` or `r6c4<>1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Claim {
    /// The cell holds the digit.
    Is(Candidate),
    /// The cell does not hold the digit.
    IsNot(Candidate),
}

/// The few steps that settle a claim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub(crate) claim: Claim,
    /// What the steps prove: the claim, or its opposite if it is false.
    pub(crate) truth: Claim,
    /// Empty if the position already shows the truth. The last step may settle it indirectly, by
    /// placing another digit in the cell or the same digit in a peer.
    pub(crate) trace: Trace,
}

/// The steps available in a position, easiest first. Each stands alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choices {
    pub(crate) puzzle: Puzzle,
    pub(crate) deductions: Vec<Deduction>,
}
