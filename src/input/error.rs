//! Everything that can be wrong with an input.

use crate::board::{Candidate, Cell, Constraint, Digit, Grid, House};
use crate::language::Language;

use super::message::{self, Answers};
use super::repair::Repair;
use super::text;

/// Why an input is not a puzzle with one solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::English))]
pub struct InputError {
    fault: Box<Fault>,
    line: Option<usize>,
    /// The offending text, where seeing it helps.
    excerpt: Option<String>,
}

impl InputError {
    /// A stable name for the cause, such as `no-solution`. `docs/input.md` lists them.
    pub fn kind(&self) -> &'static str {
        self.fault.kind()
    }

    /// The line of the input that it is about, from 1, unless it is about the whole input.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The cause and the cell, and what might mend it. It may take several lines.
    pub fn message(&self, language: Language) -> String {
        message::describe(&self.fault, self.excerpt.as_deref(), language, Answers::Shown)
    }

    /// As [`Self::message`], but it gives away no digit of the solution.
    pub fn message_without_answers(&self, language: Language) -> String {
        message::describe(&self.fault, self.excerpt.as_deref(), language, Answers::Hidden)
    }

    /// The player's mistakes in a sound puzzle. Empty for every other kind of error.
    pub fn mistakes(&self) -> &[Mistake] {
        if let Fault::Mistakes(mistakes) = &*self.fault { mistakes } else { &[] }
    }

    /// Whether the rest of the input was left unread.
    pub fn ends_input(&self) -> bool {
        matches!(*self.fault, Fault::Unreadable(_) | Fault::NotText | Fault::Exceeds(_))
    }

    pub(super) fn showing(self, excerpt: &str) -> Self {
        Self { excerpt: Some(text::excerpt(excerpt)), ..self }
    }
}

impl From<Fault> for InputError {
    fn from(fault: Fault) -> Self {
        Self { fault: Box::new(fault), line: None, excerpt: None }
    }
}

/// Something that a player got wrong in a puzzle with one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// A placed digit is not the solution's.
    WrongDigit {
        /// Where it stands.
        cell: Cell,
        /// What the player wrote.
        placed: Digit,
        /// What the solution has.
        right: Digit,
    },
    /// The pencil marks of a cell lack the solution's digit.
    MissingCandidate(Candidate),
}

impl Mistake {
    /// The cell to look at again.
    pub fn cell(self) -> Cell {
        match self {
            Self::WrongDigit { cell, .. } | Self::MissingCandidate(Candidate { cell, .. }) => cell,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Unreadable(String),
    NotText,
    Exceeds(Limit),
    Empty,
    NoPuzzle,
    /// A spreadsheet turned the 81 digits into a number such as `4.00003E+80`.
    Rounded,
    SeveralPuzzles,
    /// A grid with this many rows and columns.
    OtherSize(usize),
    CellCount(usize),
    RowCount(usize),
    RowLength {
        row: usize,
        cells: usize,
    },
    Symbol {
        cell: Cell,
        symbol: String,
    },
    /// Empty margins leave open which nine rows or columns are the grid.
    Margins,
    Malformed(Form),
    /// The position lacks a given that was named for it.
    LacksGiven(Candidate),
    NoGivens,
    Duplicate {
        grid: Box<Grid>,
        clashes: Vec<Clash>,
        repairs: Vec<Repair>,
    },
    NoSolution {
        dead: Option<Constraint>,
        repairs: Vec<Repair>,
    },
    SeveralSolutions {
        givens: usize,
        /// How many there are, unless they are too many to count.
        count: Option<usize>,
        examples: Box<[Grid; 2]>,
        repairs: Vec<Repair>,
    },
    Mistakes(Vec<Mistake>),
}

/// One digit twice in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Clash {
    pub digit: Digit,
    pub house: House,
    pub cells: [Cell; 2],
}

/// A form with a grammar of its own, which an input can break.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Xml,
    OpenSudokuGame,
    List,
    Link,
    Deletions,
    Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Limit {
    LineBytes,
    DocumentBytes,
    Nesting,
    LinesWithoutPuzzle,
}

impl Limit {
    pub const fn most(self) -> usize {
        match self {
            Self::LineBytes => 1 << 20,
            Self::DocumentBytes => 32 << 20,
            Self::Nesting => 32,
            Self::LinesWithoutPuzzle => 100_000,
        }
    }
}

impl Fault {
    pub fn at(self, line: usize) -> InputError {
        InputError { line: Some(line), ..self.into() }
    }

    /// The cell whose row is the place to look.
    pub fn cell(&self) -> Option<Cell> {
        match self {
            Self::Symbol { cell, .. } | Self::LacksGiven(Candidate { cell, .. }) => Some(*cell),
            Self::Duplicate { clashes, .. } => clashes.first().map(|clash| clash.cells[1]),
            Self::Mistakes(mistakes) => mistakes.first().map(|mistake| mistake.cell()),
            _ => None,
        }
    }

    fn kind(&self) -> &'static str {
        match self {
            Self::Unreadable(_) => "unreadable",
            Self::NotText => "not-text",
            Self::Exceeds(_) => "limit-exceeded",
            Self::Empty => "empty",
            Self::NoPuzzle => "no-puzzle",
            Self::Rounded => "rounded-number",
            Self::SeveralPuzzles => "several-puzzles",
            Self::OtherSize(_) => "other-size",
            Self::CellCount(_) => "cell-count",
            Self::RowCount(_) => "row-count",
            Self::RowLength { .. } => "row-length",
            Self::Symbol { .. } => "bad-symbol",
            Self::Margins => "ambiguous",
            Self::Malformed(_) => "malformed",
            Self::LacksGiven(_) => "givens-mismatch",
            Self::NoGivens => "no-givens",
            Self::Duplicate { .. } => "duplicate",
            Self::NoSolution { .. } => "no-solution",
            Self::SeveralSolutions { .. } => "several-solutions",
            Self::Mistakes(mistakes) => match mistakes.first() {
                Some(Mistake::WrongDigit { .. }) | None => "wrong-digit",
                Some(Mistake::MissingCandidate(_)) => "missing-candidate",
            },
        }
    }
}
