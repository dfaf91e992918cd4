//! Patterns that count the digits of a few cells in more than one house.
//!
//! An almost locked set is n cells of one house with n + 1 candidates between them: if it loses
//! one digit, it holds all the others.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::family::{Conclusion, Family, cell_scopes, seeing_all};
use crate::board::{Board, Candidate, Candidates, Cell, Cells, Digit, Digits, House};

/// Each other candidate of the pivot turns one pincer into `digit`. In an XYZ-Wing the pivot may
/// be `digit` itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Wing {
    pub pivot: Cell,
    /// Two cells with two candidates each, which see the pivot.
    pub pincers: [Cell; 2],
    pub digit: Digit,
}

impl Wing {
    pub fn cells(&self) -> Cells {
        Cells::from_iter(self.pincers).with(self.pivot)
    }
}

impl Family for Wing {
    fn relies_on(&self, _: &Board) -> Candidates {
        cell_scopes(self.cells())
    }

    fn conclusion(&self, board: &Board) -> Conclusion {
        Conclusion::Remove(seeing_all(board, self.digit, self.cells()))
    }
}

/// Four cells with four digits. Each digit but `digit` fits them at most once, because its places
/// see each other, so one of the cells holds `digit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct BentSet {
    pub cells: Cells,
    pub digits: Digits,
    pub digit: Digit,
}

impl Family for BentSet {
    fn relies_on(&self, _: &Board) -> Candidates {
        cell_scopes(self.cells)
    }

    fn conclusion(&self, board: &Board) -> Conclusion {
        Conclusion::Remove(seeing_all(board, self.digit, self.cells))
    }
}

/// Cells of a line and a box that can be filled only by using every digit that they have. A digit
/// counts twice if both `line_cells` and `box_cells` have it, and then `core` does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct SueDeCoq {
    pub line: House,
    #[serde(rename = "box")]
    pub block: House,
    /// Two or three cells where the line crosses the box.
    pub core: Cells,
    /// Further cells of the line.
    pub line_cells: Cells,
    /// Further cells of the box.
    pub box_cells: Cells,
}

impl SueDeCoq {
    /// The digits that the pattern uses up in its line, and in its box.
    pub fn locked_digits(&self, board: &Board) -> [Digits; 2] {
        let [core, line, block] =
            [self.core, self.line_cells, self.box_cells].map(|cells| board.digits_in(cells));
        [line | (core - block), block | (core - line)]
    }
}

impl Family for SueDeCoq {
    fn relies_on(&self, _: &Board) -> Candidates {
        cell_scopes(self.core | self.line_cells | self.box_cells)
    }

    fn conclusion(&self, board: &Board) -> Conclusion {
        let [in_line, in_box] = self.locked_digits(board);
        Conclusion::Remove(
            Candidates::of(self.line.cells() - self.core - self.line_cells, in_line)
                | Candidates::of(self.block.cells() - self.core - self.box_cells, in_box),
        )
    }

    fn size(&self) -> usize {
        (self.core | self.line_cells | self.box_cells).len().saturating_sub(4)
    }
}

/// Whichever digit the stem takes, one petal loses it, and so holds `digit`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Blossom {
    pub stem: Cell,
    /// One for each candidate of the stem.
    pub petals: Vec<Petal>,
    pub digit: Digit,
}

/// An almost locked set whose places for `digit` all see the stem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Petal {
    pub digit: Digit,
    pub cells: Cells,
}

impl Blossom {
    pub fn petal_cells(&self) -> Cells {
        self.petals.iter().map(|petal| petal.cells).collect()
    }
}

impl Family for Blossom {
    fn relies_on(&self, _: &Board) -> Candidates {
        cell_scopes(self.petal_cells().with(self.stem))
    }

    fn conclusion(&self, board: &Board) -> Conclusion {
        Conclusion::Remove(seeing_all(board, self.digit, self.petal_cells()))
    }

    fn size(&self) -> usize {
        self.petals.iter().map(|petal| petal.cells.len()).sum::<usize>().saturating_sub(2)
    }
}

/// With `target` true, every way to fill its partners leaves some cell without a candidate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Exclusion {
    pub target: Candidate,
    /// One cell for an aligned pair, two for a triple.
    pub partners: Cells,
    /// Every way to fill the partners, except those that repeat a digit in a house, has the
    /// `choices` of one of these.
    pub combinations: Vec<Combination>,
}

/// Digits for one or both partners that, with the target, take every candidate of `empties`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Combination {
    pub choices: Vec<Candidate>,
    pub empties: Cell,
}

impl Family for Exclusion {
    fn relies_on(&self, _: &Board) -> Candidates {
        cell_scopes(self.partners | self.combinations.iter().map(|way| way.empties).collect())
    }

    fn conclusion(&self, _: &Board) -> Conclusion {
        Conclusion::Remove(Candidates::from_iter([self.target]))
    }

    fn size(&self) -> usize {
        self.combinations.iter().map(|way| way.choices.len()).sum::<usize>().saturating_sub(2)
    }
}
