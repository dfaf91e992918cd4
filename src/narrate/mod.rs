//! The words of walkthroughs, hints, proofs and step lists, in English and Chinese.
//!
//! Whatever is to be said is first gathered as facts, in a type that implements [`Wording`]. Each
//! language makes whole sentences of those facts, in the light [`markup`] that becomes a post's
//! spans. Nothing here searches: the work is linear in the size of the pattern.

mod choices;
mod draft;
mod effect;
mod en;
pub(crate) mod eureka;
mod focus;
mod grade;
mod heading;
mod hint;
mod items;
mod markup;
mod proof;
mod reason;
mod story;
mod telling;
#[cfg(test)]
mod tests;
mod walkthrough;
mod zh;

pub(crate) use focus::Place;

pub(crate) use story::captions;

use crate::board::{Board, Grid};
use crate::deduction::Deduction;
use crate::language::Language;
use crate::post::{Block, Entry, Line, Notation, Position, Post, View};
use crate::puzzle::Puzzle;
use telling::Telling;

/// How much is said about each step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum DetailLevel {
    /// One line a step: its name, its cells and its result.
    Brief,
    /// The reasons too. Singles are folded, and a huge proof is outlined.
    #[default]
    Normal,
    /// Every single, every elimination and every inference.
    Full,
}

/// How an answer is put into words. The default is English, `r4c5` and normal detail.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Style {
    /// The language.
    pub language: Language,
    /// How cells are named.
    pub notation: Notation,
    /// How much is said about each step.
    pub detail: DetailLevel,
}

/// Facts that each language puts into whole sentences of [`markup`].
pub(crate) trait Wording {
    fn english(&self) -> String;
    fn chinese(&self) -> String;

    fn in_language(&self, language: Language) -> String {
        match language {
            Language::English => self.english(),
            Language::Chinese => self.chinese(),
        }
    }
}

impl Style {
    /// The spans of a text in [`markup`].
    pub(crate) fn line(&self, text: &str) -> Line {
        markup::typeset(text, self.language, self.notation)
    }

    pub(crate) fn paragraph(&self, wording: &impl Wording) -> Block {
        Block::Paragraph(self.line(&wording.in_language(self.language)))
    }

    fn post(&self, puzzle: &Puzzle, summary: &impl Wording, blocks: Vec<Block>) -> Post {
        let Self { language, notation, .. } = *self;
        let summary = self.line(&summary.in_language(language));
        Post { language, notation, title: puzzle.title.clone(), summary, blocks }
    }

    /// JSON names cells `r4c5`, whatever the notation.
    fn for_json(&self) -> Self {
        Self { notation: Notation::RowColumn, ..*self }
    }
}

/// One deduction on its own, with all its eliminations, as step 1.
pub(crate) fn entry(deduction: &Deduction, board: &Board, givens: &Grid, style: &Style) -> Entry {
    Telling::alone(deduction, board, style).entry(1, givens)
}

fn position(puzzle: &Puzzle, board: Board, view: View) -> Block {
    Block::Position(Box::new(Position { givens: puzzle.givens, board, view }))
}
