//! The last sentence of a step: what to place or remove, and what that leaves.

use super::items::{each, equation, grouped, set};
use super::telling::Telling;
use super::{Wording, en, zh};
use crate::board::{Candidate, Candidates, Cells, Digit, Digits};

/// What is left is worth saying only if it is this few candidates, in this few groups of cells.
const MOST_LEFT: usize = 2;

/// How the eliminations follow from the reason just given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ground {
    Plain,
    /// Their cells see all of this many cells, one of which holds the digit.
    Seeing(usize),
    /// Each of the cases just told rules them out.
    EveryCase(usize),
}

pub(super) struct Effect {
    ground: Ground,
    placed: Option<Candidate>,
    removed: Removal,
    left: Vec<(Digits, Cells)>,
    /// The number of further eliminations, which no later step needs.
    spare: usize,
}

impl Effect {
    pub fn of(telling: &Telling, ground: Ground) -> Self {
        let Telling { deduction, board, shown, stale, .. } = *telling;
        let remainders = (shown.cells() - stale)
            .iter()
            .map(|cell| (board.digits(cell) - digits_at(&shown, Cells::of(cell)), cell));
        let mut left =
            grouped(remainders.filter(|(rest, _)| (1..=MOST_LEFT).contains(&rest.len())));
        if left.len() > MOST_LEFT {
            left.retain(|(rest, _)| rest.len() == 1);
        }
        Self {
            ground,
            placed: deduction.placements.first().copied(),
            removed: Removal::of(&shown),
            left,
            spare: deduction.eliminations.len() - shown.len(),
        }
    }

    /// What every cell that loses a candidate is left with, if that is the same.
    fn left_in_all(&self) -> Option<Digits> {
        match self.left[..] {
            [(digits, cells)] if cells == self.removed.cells() => Some(digits),
            _ => None,
        }
    }
}

impl Wording for Effect {
    fn english(&self) -> String {
        let removed = self.removed.english();
        let count = self.removed.cells().len();
        let rest =
            |digits: Digits| digits.single().map_or_else(|| set(digits), |d| format!("only {d}"));
        let left = match self.left_in_all() {
            Some(digits) if count == 1 => rest(digits),
            Some(digits) => format!("{} in {}", rest(digits), en::all(count)),
            None => en::and(each(&self.left, |&(digits, cells)| {
                format!("{} in {}", rest(digits), en::and(cells))
            })),
        };
        let opening = match self.ground {
            Ground::Plain | Ground::Seeing(_) => "",
            Ground::EveryCase(2) => "either way, ",
            Ground::EveryCase(_) => "in every case, ",
        };
        let mut text = match (self.placed, self.ground) {
            (Some(placed), _) => format!("so {opening}{}.", equation(placed)),
            (None, Ground::Seeing(seen)) => {
                let (see, seen) = (en::agree(count, "sees", "see"), en::all(seen));
                let left = if left.is_empty() { left } else { format!(" That leaves {left}.") };
                format!("remove {removed}, which {see} {seen}.{left}")
            }
            (None, _) if left.is_empty() => format!("{opening}remove {removed}."),
            (None, _) if self.removed.0.len() == 1 && self.left.len() == 1 => {
                format!("{opening}remove {removed}, which leaves {left}.")
            }
            (None, _) => format!("{opening}remove {removed}. That leaves {left}."),
        };
        if self.spare > 0 {
            text += &format!(" ({} more could go, but no step needs that.)", en::count(self.spare));
        }
        text
    }

    fn chinese(&self) -> String {
        let removed = self.removed.chinese();
        let cells = self.removed.cells();
        let rest = |digits: Digits| digits.single().map_or_else(|| set(digits), |d| d.to_string());
        let left = match self.left_in_all() {
            Some(digits) if cells.len() == 1 => format!("，该格只剩{}", rest(digits)),
            Some(digits) => format!("，{}格都只剩{}", zh::count(cells.len()), rest(digits)),
            None if self.left.is_empty() => String::new(),
            None => {
                let remainders = each(&self.left, |&(digits, cells)| {
                    format!("{}{}只剩{}", zh::list(cells), zh::all(cells.len()), rest(digits))
                });
                format!("。此时{}", remainders.join("，"))
            }
        };
        let mut text = match (self.placed, self.ground) {
            (Some(placed), Ground::EveryCase(_)) => {
                format!("无论哪种情况，都有{}。", equation(placed))
            }
            (Some(placed), _) => format!("所以{}。", equation(placed)),
            (None, Ground::Plain) => format!("因此删去{removed}{left}。"),
            (None, Ground::EveryCase(_)) => format!("无论哪种情况，都可删去{removed}{left}。"),
            (None, Ground::Seeing(seen)) => {
                let seen = match seen {
                    1 => "能看到这一格".to_owned(),
                    _ => format!("能同时看到这{}格", zh::count(seen)),
                };
                let removed = match self.removed.0[..] {
                    [(digits, _)] => format!("其中的{}", zh::list(digits)),
                    _ => removed,
                };
                format!(
                    "{}{}{seen}，因此删去{removed}{left}。",
                    zh::list(cells),
                    zh::all(cells.len())
                )
            }
        };
        if self.spare > 0 {
            text += &format!("（另有{}处可删，后面用不到。）", zh::count(self.spare));
        }
        text
    }
}

/// Candidates in as few groups of "these digits in these cells" as is simple to find.
pub(super) struct Removal(Vec<(Digits, Cells)>);

impl Removal {
    pub fn of(candidates: &Candidates) -> Self {
        let by_cell: Vec<(Digits, Cells)> = grouped(
            candidates.cells().iter().map(|cell| (digits_at(candidates, Cells::of(cell)), cell)),
        );
        let digits = digits_at(candidates, Cells::ALL).iter();
        let by_digit: Vec<(Cells, Digits)> = grouped(digits.map(|d| (candidates[d], d)));
        if by_cell.len() <= by_digit.len() {
            return Self(by_cell);
        }
        Self(by_digit.into_iter().map(|(cells, digits)| (digits, cells)).collect())
    }

    fn cells(&self) -> Cells {
        self.0.iter().map(|&(_, cells)| cells).collect()
    }

    /// "1 and 4 in r6c4, and 5 in r6c6", with `preposition` for "in".
    pub fn english_with(&self, preposition: &str) -> String {
        en::clauses(each(&self.0, |&(digits, cells)| {
            format!("{} {preposition} {}", en::and(digits), en::and(cells))
        }))
    }
}

/// The object of "remove".
impl Wording for Removal {
    fn english(&self) -> String {
        self.english_with("from")
    }

    fn chinese(&self) -> String {
        let part = |&(digits, cells)| format!("{}的{}", zh::list(cells), zh::list(digits));
        each(&self.0, part).join("，")
    }
}

/// The digits that `candidates` has in `cells`.
pub(super) fn digits_at(candidates: &Candidates, cells: Cells) -> Digits {
    Digit::all().filter(|&digit| candidates[digit].meets(cells)).collect()
}
