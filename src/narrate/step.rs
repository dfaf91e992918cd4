//! One deduction as it is told: its heading, its reason and its effect.

use super::draft::Draft;
use super::effect::{Effect, Ground};
use super::heading::{Brief, Heading};
use super::style::{DetailLevel, Style};
use super::telling::Telling;
use super::{eureka, reason};
use crate::board::{Board, Grid};
use crate::deduction::Deduction;
use crate::post::{Entry, Notation, Scene};

/// One deduction on its own, with all its eliminations, as step 1.
pub(crate) fn entry(deduction: &Deduction, board: &Board, givens: &Grid, style: &Style) -> Entry {
    Telling::alone(deduction, board, style).entry(1, givens)
}

impl Telling<'_> {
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
        let mut draft = Draft::saying(self.style.language, &Heading::of(self));
        if self.style.detail == DetailLevel::Brief || !reason::outline(self, &mut draft) {
            return self.draft().plain(&self.style);
        }
        draft.say(&Effect::of(self, Ground::Plain));
        draft.plain(&self.style)
    }
}
