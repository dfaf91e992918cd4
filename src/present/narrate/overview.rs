//! The paragraph that tells the plan of a long walkthrough.

use itertools::Itertools;

use super::messages;
use super::story::Story;
use crate::deduction::words::heading::title;
use crate::deduction::words::phrases::steps;
use crate::i18n::{Text, say};
use crate::plan::Outcome;

/// With fewer steps beyond singles, the plan is plain at a glance.
const FEWEST_STEPS: usize = 5;
/// A longer list of step numbers tells the reader nothing.
const MOST_LISTED: usize = 6;

impl Story<'_> {
    pub(super) fn overview(&self) -> Option<Text> {
        let trace = self.trace;
        let hard = trace.deductions().positions(|step| !step.technique.is_single()).collect_vec();
        if hard.len() < FEWEST_STEPS || trace.outcome != Outcome::Solved {
            return None;
        }
        let listed = |numbers: Vec<usize>| (numbers.len() <= MOST_LISTED).then(|| steps(&numbers));
        let reference = |index| steps(&[self.number(index)]);
        let yields_digit = |&index: &usize| {
            !trace.steps[index].deduction.placements.is_empty() || !hard.contains(&(index + 1))
        };
        let fruitful = hard.iter().copied().filter(yields_digit).map(|index| self.number(index));
        let fruitful = fruitful.collect_vec();
        // The last sentence tells of the last step.
        let digits = (fruitful.len() > 1).then(|| say!(plan_digits, steps = listed(fruitful)));
        let key = trace.key_step.map(|index| {
            let (step, name) = (reference(index), title(&trace.steps[index].deduction));
            say!(plan_key, step, name, needs = listed(self.cited(index)))
        });
        Some(Text::sentences([
            say!(plan_start, singles = hard[0], count = hard.len()),
            digits.into(),
            key.into(),
            say!(plan_end, step = reference(*hard.last()?)),
        ]))
    }
}
