//! What the planner of a whole solution counts.

use crate::catalogue::{Level, Technique};
use crate::deduction::{Deduction, Pattern, cost_of};
use crate::techniques::chain::Link;

/// The price of one fact that a reader must check.
pub(super) const FACT: usize = 10;
/// Finding a step's place in the grid and striking out its victims is as much work as two facts.
const FINDING_A_STEP: usize = 2;
/// A step's cost, so divided, adds less than a fact to all but long proofs. It breaks ties in favour
/// of the plainer technique, and counts against a proof that is too long to hold in mind.
const COST_DIVISOR: usize = 8;
/// More than any readable step.
const ADVANCED_STEP: usize = 100 * FACT;

/// Two chains that share this many strong links read as the same chain.
const SAME_CHAIN: usize = 3;
/// For telling a chain a third time: more than any way round costs. It adds nothing to the mean load.
const THIRD_TELLING: usize = 100 * FACT;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pricing {
    /// The facts that a reader must check.
    Reading,
    /// The steps beyond basics, and only then the facts. A basic step counts about as one fact.
    Steps,
}

impl Pricing {
    pub fn of(self, step: &Deduction) -> usize {
        self.price(step.technique, step.pattern.family().facts(), step.cost())
    }

    /// The price of a plain chain. Other chains, and most other steps, with as many facts are near it.
    pub fn of_chain(self, facts: usize) -> usize {
        self.price(Technique::Aic, facts, cost_of(Technique::Aic, (2 * facts).saturating_sub(4)))
    }

    /// What a medium step of an unfinished attempt is charged: under half its price, since most are
    /// pruned later. Anything from 2 to 16 gives the same reading load to within 1%.
    pub fn of_unproven_basic(self) -> usize {
        match self {
            Self::Reading => 14,
            Self::Steps => 2,
        }
    }

    /// The least price of a step beyond basics.
    pub fn least(self) -> usize {
        self.price(Technique::XWing, 2, Technique::XWing.least_cost())
    }

    fn price(self, technique: Technique, facts: usize, cost: usize) -> usize {
        let reading = FACT * (FINDING_A_STEP + facts) + cost / COST_DIVISOR;
        match self {
            Self::Reading => reading,
            Self::Steps if technique.level() <= Level::Medium => reading / 4,
            Self::Steps => ADVANCED_STEP + reading,
        }
    }
}

/// The surcharge for the chains among `steps` that repeat two earlier ones.
pub(super) fn of_retelling<'a>(steps: impl Iterator<Item = &'a Deduction> + Clone) -> usize {
    let chains = steps.filter_map(|step| match &step.pattern {
        Pattern::Chain(chain) if chain.links.len() >= SAME_CHAIN => Some(&chain.links[..]),
        _ => None,
    });
    let are_alike = |one: &[Link], other: &[Link]| {
        let is_shared = |link: &&Link| other.contains(link) || other.contains(&link.reversed());
        one.iter().filter(is_shared).count() >= SAME_CHAIN
    };
    let is_third = |&(index, own): &(usize, &[Link])| {
        chains.clone().take(index).filter(|earlier| are_alike(own, earlier)).count() >= 2
    };
    THIRD_TELLING * chains.clone().enumerate().skip(2).filter(is_third).count()
}
