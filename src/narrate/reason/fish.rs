//! Fish, with or without fins.

use crate::board::{Cells, Houses};
use crate::deduction::Fish;
use crate::narrate::draft::Draft;
use crate::narrate::effect::Ground;
use crate::narrate::items::by_house;
use crate::narrate::telling::Telling;
use crate::narrate::{Wording, en, zh};

/// Whether, without its fins, a base house would have just one place for the digit.
pub(crate) fn is_sashimi(fish: &Fish) -> bool {
    fish.base.iter().any(|house| (house.cells() & fish.body).len() < 2)
}

pub(super) fn argue(fish: &Fish, telling: &Telling, draft: &mut Draft) -> Ground {
    let victims = telling.shown.cells();
    draft.say(&Catch {
        fish,
        endo_fins: fish.fins.filter(|fin| (fin.houses() & fish.base).len() > 1),
        cannibals: victims & fish.body,
        victims,
    });
    if fish.fins.is_empty() { Ground::Plain } else { Ground::EveryCase(2) }
}

struct Catch<'a> {
    fish: &'a Fish,
    /// The fins that lie in two base houses.
    endo_fins: Cells,
    /// The victims in the body, which lie in two cover houses.
    cannibals: Cells,
    victims: Cells,
}

/// The kind that all of `houses` share: 0 for rows, 1 for columns, 2 for boxes, else 3.
fn kind(houses: Houses) -> usize {
    let kinds = [Houses::ROWS, Houses::COLUMNS, Houses::BOXES];
    kinds.iter().position(|&kind| houses.is_subset(kind)).unwrap_or(kinds.len())
}

impl Wording for Catch<'_> {
    fn english(&self) -> String {
        let Fish { digit, base, cover, body, fins } = *self.fish;
        let noun = |houses| ["rows", "columns", "boxes", "houses"][kind(houses)];
        let (size, body) = (en::count(base.len()), en::and(by_house(base, body)));
        let (bases, covers) = (en::and(base), en::and(cover));
        let places = format!("{bases} have their {digit}s only in {body}, all in {covers}.");
        let count = format!("those {size} {digit}s use up the {digit}s of these {}", noun(cover));
        let mut sentences = Vec::new();
        if fins.is_empty() {
            sentences.extend([places, format!("so {count}.")]);
        } else {
            let fin = en::agree(fins.len(), "fin", "fins");
            sentences.push(format!("apart from the {fin} {}, {places}", en::and(fins)));
            if !self.endo_fins.is_empty() {
                sentences.push(format!(
                    "a {digit} in {} would serve two {} at once, so it counts as a fin.",
                    en::or(self.endo_fins),
                    noun(base)
                ));
            }
            let (none, some) = match fins.len() {
                1 => (format!("the fin is not {digit}"), "it is"),
                _ => (format!("no fin is {digit}"), "one is"),
            };
            let (victims, see) =
                (en::and(self.victims), en::agree(self.victims.len(), "sees", "see"));
            sentences.push(format!("if {none}, {count}. If {some}, {victims} {see} it."));
        }
        if !self.cannibals.is_empty() {
            sentences.push(format!(
                "a {digit} in {} would use up two of {covers} at once, and leave too few for the \
                 other {digit}s.",
                en::or(self.cannibals)
            ));
        }
        sentences.join(" ")
    }

    fn chinese(&self) -> String {
        let Fish { digit, base, cover, body, fins } = *self.fish;
        let noun = |houses| ["行", "列", "宫", "个区域"][kind(houses)];
        let (size, body) = (zh::count(base.len()), zh::list(by_house(base, body)));
        let (bases, covers) = (zh::and(base), zh::and(cover));
        let places = format!("{bases}的{digit}只能填在{body}，全都落在{covers}。");
        let count = format!("这{size}个{digit}就占满了这{size}{}的{digit}", noun(cover));
        let mut text = if fins.is_empty() {
            format!("{places}{count}。")
        } else {
            let endo_fins = match self.endo_fins.is_empty() {
                true => String::new(),
                false => format!(
                    "{}同时属于前面的两{}，也算作鱼鳍。",
                    zh::list(self.endo_fins),
                    noun(base)
                ),
            };
            let (all, some) = if fins.len() > 1 { ("都", "某个鱼鳍") } else { ("", "鱼鳍") };
            format!(
                "除鱼鳍{}外，{places}{endo_fins}若鱼鳍{all}不是{digit}，{count}；若{some}是{digit}，{}{}能看到它。",
                zh::list(fins),
                zh::list(self.victims),
                zh::all(self.victims.len()),
            )
        };
        if !self.cannibals.is_empty() {
            let cannibals = zh::or(self.cannibals);
            text += &format!(
                "{cannibals}若填{digit}，会一次占去{covers}中的两个，其余的{digit}就放不下了。"
            );
        }
        text
    }
}
