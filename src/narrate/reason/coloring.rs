//! Coloring: how to color, so that the reader can do it too, and what the colors show.

use crate::board::{Board, Candidate, Candidates, Cell, Cells, Constraint, Digit};
use crate::deduction::{Cluster, Coloring, Conjugate, Verdict};
use crate::narrate::draft::Draft;
use crate::narrate::effect::{Ground, Removal};
use crate::narrate::items::{each, equation, letter, marked};
use crate::narrate::telling::Telling;
use crate::narrate::{Wording, en, focus, zh};

pub(super) fn argue(coloring: &Coloring, telling: &Telling, draft: &mut Draft) -> Ground {
    let digit = focus::sole_digit(telling.deduction);
    let palette =
        Palette { colors: coloring.clusters.iter().flat_map(Cluster::colors).collect(), digit };
    draft.say(&Rule(digit));
    for (index, cluster) in coloring.clusters.iter().enumerate() {
        draft.line(0, &Painting { cluster, first_color: 2 * index, digit });
    }
    let mut say =
        |finding| draft.line(0, &Reading { palette: &palette, board: telling.board, finding });
    let trap = |colors: [usize; 2], say: &mut dyn FnMut(Finding)| {
        for victim in telling.shown.iter() {
            if let [Some(first), Some(second)] = colors.map(|color| palette.rival(color, victim)) {
                say(Finding::Trapped { victim, rivals: [first, second] });
            }
        }
    };
    match coloring.verdict {
        Verdict::Trap => trap([0, 1], &mut say),
        Verdict::Wrap { clash } => say(Finding::Wrap(clash)),
        Verdict::Emptied { cell, member } => {
            let color = palette.color_of(member);
            let rival = |digit| palette.rival(color, Candidate::new(cell, digit));
            let rivals = telling.board.digits(cell).iter().filter_map(rival).collect();
            say(Finding::Emptied { cell, color, rivals });
        }
        Verdict::Bridge { clash } => {
            let opposites = clash.map(|member| palette.color_of(member) ^ 1);
            say(Finding::Bridge { clash, opposites });
            trap(opposites, &mut say);
        }
        Verdict::Pincer { clashes } => say(Finding::Pincer(clashes)),
    }
    Ground::Plain
}

/// The colors, which are named A, B and so on. Those of a cluster are neighbours.
struct Palette {
    colors: Vec<Candidates>,
    /// The digit, if all the colored candidates share it.
    digit: Option<Digit>,
}

impl Palette {
    fn color_of(&self, member: Candidate) -> usize {
        self.colors.iter().position(|color| color.contains(member)).unwrap_or_default()
    }

    /// A member of `color` that excludes `victim`.
    fn rival(&self, color: usize, victim: Candidate) -> Option<Candidate> {
        self.colors.get(color)?.iter().find(|&member| member != victim && member.excludes(victim))
    }

    fn name(&self, member: Candidate) -> String {
        if self.digit.is_some() { member.cell.to_string() } else { equation(member) }
    }

    fn letter(&self, member: Candidate) -> char {
        letter(self.color_of(member))
    }
}

/// Which candidates get opposite colors.
struct Rule(Option<Digit>);

impl Wording for Rule {
    fn english(&self) -> String {
        match self.0 {
            Some(digit) => format!(
                "where a house has just two places for {digit}, exactly one is {digit}, so give \
                 them opposite colors."
            ),
            None => {
                "where a cell has just two candidates, or a house just two places for a digit, \
                     exactly one is true, so give them opposite colors."
                    .to_owned()
            }
        }
    }

    fn chinese(&self) -> String {
        match self.0 {
            Some(digit) => {
                format!("某行、列或宫的{digit}只有两个位置时，两者恰有一个是{digit}，给它们涂上相反的颜色。")
            }
            None => "一格只有两个候选数，或某数在某行、列或宫只有两个位置时，两者恰有一个为真，给它们涂上相反的颜色。"
                .to_owned(),
        }
    }
}

/// A cluster: the pairs that tie it together, and its two colors.
struct Painting<'a> {
    cluster: &'a Cluster,
    first_color: usize,
    digit: Option<Digit>,
}

impl Painting<'_> {
    fn letters(&self) -> [char; 2] {
        [letter(self.first_color), letter(self.first_color + 1)]
    }

    fn colors(
        &self,
        of_cells: fn(Cells) -> String,
        of_candidates: fn(&Removal) -> String,
    ) -> [String; 2] {
        self.cluster.colors().map(|color| match self.digit {
            Some(_) => of_cells(color.cells()),
            None => of_candidates(&Removal::of(&color)),
        })
    }
}

impl Wording for Painting<'_> {
    fn english(&self) -> String {
        let ties = each(&self.cluster.pairs, |&Conjugate { constraint, .. }| match constraint {
            Constraint::House { house, .. } if self.digit.is_some() => house.to_string(),
            Constraint::House { house, digit } => format!("the {digit}s of {house}"),
            Constraint::Cell { cell } => cell.to_string(),
        });
        let [first, second] = self.colors(en::and, |color| color.english_with("in"));
        let [a, b] = self.letters();
        format!(
            "go through {}. Color {a} is {first}. Color {b} is {second}. One of the two is true \
             throughout, and the other false.",
            en::and(ties)
        )
    }

    fn chinese(&self) -> String {
        let ties = each(&self.cluster.pairs, |&Conjugate { constraint, .. }| match constraint {
            Constraint::House { house, .. } if self.digit.is_some() => house.to_string(),
            Constraint::House { house, digit } => format!("{house}的{digit}"),
            Constraint::Cell { cell } => cell.to_string(),
        });
        let [first, second] = self.colors(zh::list, Removal::chinese);
        let [a, b] = self.letters();
        format!(
            "依次给{}涂色。{a}色：{first}。{b}色：{second}。两色之中，一色全真，另一色全假。",
            zh::list(ties)
        )
    }
}

enum Finding {
    Trapped { victim: Candidate, rivals: [Candidate; 2] },
    Wrap([Candidate; 2]),
    Emptied { cell: Cell, color: usize, rivals: Vec<Candidate> },
    Bridge { clash: [Candidate; 2], opposites: [usize; 2] },
    Pincer([[Candidate; 2]; 2]),
}

/// A finding, with what it takes to name its candidates.
struct Reading<'a> {
    palette: &'a Palette,
    board: &'a Board,
    finding: Finding,
}

impl Wording for Reading<'_> {
    fn english(&self) -> String {
        let palette = self.palette;
        let colored = |member| format!("{} ({})", palette.name(member), palette.letter(member));
        let clash = |[first, second]: [Candidate; 2]| match palette.digit {
            Some(_) => format!("{} sees {}", colored(first), colored(second)),
            None => format!("{} clashes with {}", colored(first), colored(second)),
        };
        match &self.finding {
            &Finding::Trapped { victim, rivals } => {
                let rivals = en::and(each(rivals, colored));
                match palette.digit {
                    Some(digit) => {
                        format!("{} sees both {rivals}, so it is not {digit}.", victim.cell)
                    }
                    None => format!("{} clashes with both {rivals}.", equation(victim)),
                }
            }
            &Finding::Wrap(pair) => {
                format!("{}, so color {} is false.", clash(pair), palette.letter(pair[0]))
            }
            Finding::Emptied { cell, color, rivals } => format!(
                "color {} would leave nothing for {}, by {}, so it is false.",
                letter(*color),
                marked(*cell, self.board),
                en::and(each(rivals.iter().copied(), equation)),
            ),
            &Finding::Bridge { clash: pair, opposites } => {
                let [first, second] = opposites.map(letter);
                format!(
                    "{}, so one of these colors is false, and {first} or {second} is true.",
                    clash(pair)
                )
            }
            &Finding::Pincer([first, second]) => format!(
                "{}, and {}. Whichever of the other two is true, color {} is false.",
                clash(first),
                clash(second),
                palette.letter(first[0]),
            ),
        }
    }

    fn chinese(&self) -> String {
        let palette = self.palette;
        let colored = |member| format!("{}（{}）", palette.name(member), palette.letter(member));
        let clash = |[first, second]: [Candidate; 2]| match palette.digit {
            Some(_) => format!("{}能看到{}", colored(first), colored(second)),
            None => format!("{}与{}冲突", colored(first), colored(second)),
        };
        match &self.finding {
            &Finding::Trapped { victim, rivals } => {
                let rivals = zh::and(each(rivals, colored));
                match palette.digit {
                    Some(digit) => format!("{}能同时看到{rivals}，不可能是{digit}。", victim.cell),
                    None => format!("{}与{rivals}都冲突。", equation(victim)),
                }
            }
            &Finding::Wrap(pair) => {
                format!("{}，所以{}色为假。", clash(pair), palette.letter(pair[0]))
            }
            Finding::Emptied { cell, color, rivals } => format!(
                "若{color}色为真，{}会使{}无数可填，所以{color}色为假。",
                zh::list(each(rivals.iter().copied(), equation)),
                marked(*cell, self.board),
                color = letter(*color),
            ),
            &Finding::Bridge { clash: pair, opposites } => {
                let [first, second] = opposites.map(letter);
                format!("{}，这两色不能同真，所以{first}、{second}至少有一色为真。", clash(pair))
            }
            &Finding::Pincer([first, second]) => format!(
                "{}，{}。后两色必有一色为真，所以{}色为假。",
                clash(first),
                clash(second),
                palette.letter(first[0]),
            ),
        }
    }
}
