//! Wings and remote pairs: a few cells, one of which must hold a digit.

use crate::board::{Board, Cells, Digit, Digits, House, Node};
use crate::deduction::{BentSet, RemotePair, Wing};
use crate::language::Wording;
use crate::narrate::draft::Draft;
use crate::narrate::effect::Ground;
use crate::narrate::items::{each, grouped, marked};
use crate::narrate::{en, zh};

pub(super) fn argue_wing(wing: &Wing, board: &Board, draft: &mut Draft) -> Ground {
    let mut cases = Vec::new();
    for pincer in wing.pincers {
        let triggers = board.digits(pincer).without(wing.digit);
        cases.extend(triggers.iter().map(|trigger| (trigger, marked(pincer, board))));
    }
    cases.sort();
    let holders = Node { digit: wing.digit, cells: wing.cells() & board.places(wing.digit) };
    draft.say(&Pivoting { wing, options: board.digits(wing.pivot), cases, holders });
    Ground::Seeing(holders.cells.len())
}

struct Pivoting<'a> {
    wing: &'a Wing,
    options: Digits,
    /// Each digit of the pivot, with the pincer that it decides.
    cases: Vec<(Digit, String)>,
    holders: Node,
}

impl Wording for Pivoting<'_> {
    fn english(&self) -> String {
        let Wing { pivot, digit, .. } = *self.wing;
        let cases =
            each(&self.cases, |(option, pincer)| format!("if it is {option}, {pincer} is {digit}"));
        let (options, holders) = (en::or(self.options), en::is(self.holders));
        format!("{pivot} is {options}. {}. So {holders}.", cases.join("; "))
    }

    fn chinese(&self) -> String {
        let Wing { pivot, digit, .. } = *self.wing;
        let cases =
            each(&self.cases, |(option, pincer)| format!("若是{option}，则{pincer}是{digit}"));
        let (options, holders) = (zh::or(self.options), zh::list(self.holders.cells));
        format!("{pivot}只能是{options}。{}。所以{holders}中必有{digit}。", cases.join("；"))
    }
}

pub(super) fn argue_bent_set(bent: &BentSet, board: &Board, draft: &mut Draft) -> Ground {
    let places = |digit| bent.cells & board.places(digit);
    let others = bent.digits.without(bent.digit);
    // Naming few houses is easier to check, so a digit takes the house that suits most digits.
    let suited = |house: House| others.filter(|digit| places(digit).is_subset(house.cells())).len();
    let home = |digit| {
        let houses = places(digit).common_houses().iter();
        Some((houses.min_by_key(|&house| others.len() - suited(house))?, digit))
    };
    draft.say(&Bent {
        bent,
        cells: each(bent.cells, |cell| marked(cell, board)),
        homes: grouped(others.iter().filter_map(home)),
        holders: places(bent.digit),
    });
    Ground::Seeing(places(bent.digit).len())
}

struct Bent<'a> {
    bent: &'a BentSet,
    cells: Vec<String>,
    /// The other digits, by a house that has all their places in the cells.
    homes: Vec<(House, Digits)>,
    holders: Cells,
}

impl Wording for Bent<'_> {
    fn english(&self) -> String {
        let homes = each(&self.homes, |&(house, digits)| {
            format!(
                "{} {} only in {house}",
                en::and(digits),
                en::agree(digits.len(), "lies", "lie")
            )
        });
        format!(
            "take {}. Among them, {}, so these three digits fill at most three of the four cells. \
             The fourth needs {digit}, so {}.",
            en::and(self.cells.clone()),
            en::clauses(homes),
            en::is(Node { digit: self.bent.digit, cells: self.holders }),
            digit = self.bent.digit,
        )
    }

    fn chinese(&self) -> String {
        let homes =
            each(&self.homes, |&(house, digits)| format!("{}只出现在{house}", zh::list(digits)));
        format!(
            "看{}四格：其中{}，这三个数字至多填满三格。所以{}中必有{}。",
            self.cells.join("、"),
            homes.join("，"),
            zh::list(self.holders),
            self.bent.digit,
        )
    }
}

pub(super) fn argue_remote_pair(pair: &RemotePair, draft: &mut Draft) -> Ground {
    draft.say(pair);
    Ground::Seeing(2)
}

fn ends(pair: &RemotePair) -> Vec<String> {
    each(pair.path.first().into_iter().chain(pair.path.last()), ToString::to_string)
}

impl Wording for RemotePair {
    fn english(&self) -> String {
        format!(
            "{} each hold only {digits}, and each sees the next, so the two digits alternate. The \
             ends, {}, therefore hold {digits} between them.",
            en::and(each(&self.path, ToString::to_string)),
            en::and(ends(self)),
            digits = en::and(self.digits),
        )
    }

    fn chinese(&self) -> String {
        format!(
            "{}都只有候选数{}，且每格都能看到下一格，两个数字只能交替出现。所以两端的{}恰好占了{}。",
            zh::list(each(&self.path, ToString::to_string)),
            zh::list(self.digits),
            zh::and(ends(self)),
            zh::and(self.digits),
        )
    }
}
