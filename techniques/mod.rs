//! The finders: one module a family.
//!
//! A finder reads a board and offers patterns. It never prints, changes the board or sees the
//! solution.

mod als;
mod blossom;
mod chain;
mod coloring;
mod complex_fish;
mod deadly;
mod exclusion;
mod fish;
mod forcing;
mod locked;
mod masks;
mod remote_pair;
mod search;
mod single;
mod subset;
mod sue_de_coq;
mod wing;

use std::cell::OnceCell;
use std::ops::ControlFlow;

use self::chain::Kind as ChainKind;
use self::complex_fish::Kind as FishKind;
pub(crate) use self::search::Naming;
use self::search::{Flow, GO_ON, Search};
use crate::board::Board;
use crate::deduction::Deduction;
use crate::deduction::SubsetKind::{Hidden, Naked};
use crate::technique::Technique;

/// A board to search, with the work that several finders share.
pub(crate) struct Finders<'a> {
    board: &'a Board,
    /// The position that is known to have one solution.
    clues: &'a Board,
    naming: Naming,
    almost_locked_sets: OnceCell<Vec<als::Als>>,
}

impl<'a> Finders<'a> {
    pub fn new(board: &'a Board, clues: &'a Board, naming: Naming) -> Self {
        Self { board, clues, naming, almost_locked_sets: OnceCell::new() }
    }

    /// Reports what `technique` finds below a cost, in a fixed order, until `sink` stops it.
    fn find(
        &self,
        technique: Technique,
        cost_limit: usize,
        sink: &mut dyn FnMut(Deduction) -> Flow,
    ) -> Flow {
        let Self { board, clues, naming, almost_locked_sets: ref sets } = *self;
        let search = &mut Search { board, clues, naming, technique, cost_limit, sets, sink };
        match technique {
            _ if technique.least_cost() >= cost_limit => GO_ON,
            Technique::FullHouse => single::full_houses(search),
            Technique::HiddenSingle => single::hidden(search),
            Technique::NakedSingle => single::naked(search),
            Technique::Pointing => locked::pointing(search),
            Technique::Claiming => locked::claiming(search),
            Technique::NakedPair => subset::find(search, Naked, 2),
            Technique::HiddenPair => subset::find(search, Hidden, 2),
            Technique::NakedTriple => subset::find(search, Naked, 3),
            Technique::HiddenTriple => subset::find(search, Hidden, 3),
            Technique::NakedQuad => subset::find(search, Naked, 4),
            Technique::HiddenQuad => subset::find(search, Hidden, 4),
            Technique::XWing => fish::plain(search, 2),
            Technique::Swordfish => fish::plain(search, 3),
            Technique::Jellyfish => fish::plain(search, 4),
            Technique::FinnedXWing => fish::finned(search, 2),
            Technique::FinnedSwordfish => fish::finned(search, 3),
            Technique::FinnedJellyfish => fish::finned(search, 4),
            Technique::FrankenFish => complex_fish::find(search, FishKind::Franken),
            Technique::MutantFish => complex_fish::find(search, FishKind::Mutant),
            Technique::Skyscraper
            | Technique::TwoStringKite
            | Technique::TurbotFish
            | Technique::EmptyRectangle => chain::short::two_links(search),
            Technique::WWing => chain::short::w_wings(search),
            Technique::XChain => chain::find(search, ChainKind::OneDigit),
            Technique::XyChain => chain::find(search, ChainKind::Cells),
            Technique::Aic => chain::find(search, ChainKind::Plain),
            Technique::GroupedAic => chain::find(search, ChainKind::Grouped),
            Technique::AlsAic => chain::find(search, ChainKind::Mixed),
            Technique::AlsXz => chain::find(search, ChainKind::Sets(2..=2)),
            Technique::AlsXyWing => chain::find(search, ChainKind::Sets(3..=3)),
            Technique::AlsChain => chain::find(search, ChainKind::Sets(chain::ANY_LENGTH)),
            Technique::XyWing => wing::with_pivot_of(search, 2),
            Technique::XyzWing => wing::with_pivot_of(search, 3),
            Technique::WxyzWing => wing::bent_sets(search),
            Technique::RemotePair => remote_pair::find(search),
            Technique::UniqueRectangle | Technique::HiddenRectangle | Technique::UniqueLoop => {
                deadly::loops(search)
            }
            Technique::AvoidableRectangle => deadly::avoidable_rectangles(search),
            Technique::Bug => deadly::grave(search),
            Technique::SimpleColoring => coloring::simple(search),
            Technique::MultiColoring => coloring::multiple(search),
            Technique::Medusa => coloring::medusa(search),
            Technique::SueDeCoq => sue_de_coq::find(search),
            Technique::DeathBlossom => blossom::find(search),
            Technique::AlignedExclusion => exclusion::find(search),
            Technique::CellForcingChain | Technique::RegionForcingChain => forcing::chains(search),
            Technique::Nishio | Technique::ForcingNet => forcing::nets(search),
            Technique::NestedForcingNet => forcing::nested_nets(search),
            Technique::Guess => GO_ON,
        }
    }

    pub fn all(&self, technique: Technique) -> Vec<Deduction> {
        self.cheaper_than(usize::MAX, technique)
    }

    pub fn cheaper_than(&self, cost_limit: usize, technique: Technique) -> Vec<Deduction> {
        let mut found = Vec::new();
        let _ = self.find(technique, cost_limit, &mut |deduction| {
            found.push(deduction);
            GO_ON
        });
        found
    }

    pub fn first(&self, technique: Technique) -> Option<Deduction> {
        let mut found = None;
        let _ = self.find(technique, usize::MAX, &mut |deduction| {
            found = Some(deduction);
            ControlFlow::Break(())
        });
        found
    }
}
