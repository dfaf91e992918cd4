//! One deduction as it is told: its heading, its reason and its effect.

use super::draft::Draft;
use super::effect::{Effect, Ground};
use super::heading::{Brief, Heading, Mark};
use super::{DetailLevel, Style, eureka, reason};
use crate::board::{Board, Candidates, Cells, Grid};
use crate::deduction::{Deduction, Pattern};
use crate::post::{Entry, Notation, Scene};

/// A deduction, and what the text around it has told the reader.
pub(super) struct Telling<'a> {
    pub deduction: &'a Deduction,
    /// The board before it.
    pub board: &'a Board,
    pub style: Style,
    /// The eliminations to mention.
    pub shown: Candidates,
    /// The cells where the reader may still have a candidate that is gone from the board.
    pub stale: Cells,
    /// The numbers of the steps whose eliminations it builds on.
    pub cited: Vec<usize>,
    pub mark: Option<Mark>,
}

impl<'a> Telling<'a> {
    pub fn alone(deduction: &'a Deduction, board: &'a Board, style: &Style) -> Self {
        let shown = deduction.eliminations.iter().copied().collect();
        let style = *style;
        Self { deduction, board, style, shown, stale: Cells::NONE, cited: Vec::new(), mark: None }
    }

    pub fn draft(&self) -> Draft {
        if self.style.detail == DetailLevel::Brief {
            return Draft::saying(self.style.language, &Brief::of(self));
        }
        let mut draft = Draft::saying(self.style.language, &Heading::of(self));
        // A posted chain may be sound and yet remove nothing.
        let has_effect = !(self.shown.is_empty() && self.deduction.placements.is_empty());
        if let Some(ground) = reason::argue(self, &mut draft).filter(|_| has_effect) {
            draft.say(&Effect::of(self, ground));
        }
        draft
    }

    pub fn entry(&self, number: usize, givens: &Grid) -> Entry {
        let mut draft = self.draft();
        // Eureka notation has no A1 form, so it would name the cells in a second way.
        if self.style.detail != DetailLevel::Brief && self.style.notation == Notation::RowColumn {
            draft.eureka = eureka::line(self.deduction, self.board);
        }
        let deductions = vec![self.deduction.clone()];
        let scene = Scene { givens: *givens, board: self.board.clone(), deductions };
        draft.entry(number, Some(scene), &self.style)
    }

    /// The text as one plain paragraph, with no more than the ends of a huge proof.
    pub fn caption(&self) -> String {
        let is_huge = match &self.deduction.pattern {
            Pattern::Forcing(proof) => reason::is_huge(proof),
            pattern => matches!(pattern, Pattern::Guess(_)),
        };
        if !is_huge || self.style.detail == DetailLevel::Brief {
            return self.draft().plain(&self.style);
        }
        let mut draft = Draft::saying(self.style.language, &Heading::of(self));
        reason::introduce(self, &mut draft);
        draft.say(&Effect::of(self, Ground::Plain));
        draft.plain(&self.style)
    }
}
