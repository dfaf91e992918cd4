//! Locked candidates and subsets.

use crate::board::{House, Houses};
use crate::deduction::{Locked, Subset, SubsetKind};
use crate::language::Wording;
use crate::narrate::draft::Draft;
use crate::narrate::effect::Ground;
use crate::narrate::telling::Telling;
use crate::narrate::{en, zh};

pub(super) fn argue_locked(locked: &Locked, draft: &mut Draft) -> Ground {
    draft.say(locked);
    Ground::Plain
}

impl Wording for Locked {
    fn english(&self) -> String {
        let Self { digit, base, cover, cells } = *self;
        let cells = en::one_of(cells);
        format!("the {digit} of {base} must go in {cells}, so it is also the {digit} of {cover}.")
    }

    fn chinese(&self) -> String {
        let Self { digit, base, cover, cells } = *self;
        format!("{base}的{digit}只能填在{}，它同时就是{cover}的{digit}。", zh::one_of(cells))
    }
}

pub(super) fn argue_subset(subset: &Subset, telling: &Telling, draft: &mut Draft) -> Ground {
    let (shared, victims) = (subset.cells.common_houses(), telling.shown.cells());
    let enough = |house: &House| victims.is_subset(house.cells());
    let one_house = [subset.house].into_iter().chain(shared).find(enough);
    draft.say(&SubsetIn { subset, houses: one_house.map_or(shared, Houses::of) });
    Ground::Sweep
}

struct SubsetIn<'a> {
    subset: &'a Subset,
    /// Where its eliminations lie.
    houses: Houses,
}

impl Wording for SubsetIn<'_> {
    fn english(&self) -> String {
        let Subset { kind, house, cells, digits } = *self.subset;
        let size = cells.len();
        let (cells, digits) = (en::and(cells), en::and(digits));
        match kind {
            SubsetKind::Naked => {
                let between = if size > 2 { " between them" } else { "" };
                let (houses, all) = (en::and(self.houses), en::all(size));
                format!("in {houses}, {cells} hold only {digits}{between}, so they use up {all}.")
            }
            SubsetKind::Hidden => format!(
                "{house} has only {} cells for {digits}: {cells}. So they have no room for any \
                 other digit.",
                en::count(size)
            ),
        }
    }

    fn chinese(&self) -> String {
        let Subset { kind, house, cells, digits } = *self.subset;
        let size = zh::count(cells.len());
        let (cells, digits) = (zh::list(cells), zh::list(digits));
        match kind {
            SubsetKind::Naked => format!(
                "{cells}{size}格只有候选数{digits}，{}的这{size}个数字必定填在其中。",
                zh::and(self.houses)
            ),
            SubsetKind::Hidden => {
                format!("{house}的{digits}只能填在{cells}，这{size}格容不下别的数字。")
            }
        }
    }
}
