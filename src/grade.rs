//! A puzzle's grade: its level, rating, effort and pearl verdict.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::board::Grid;
use crate::effort::effort;
use crate::options::Options;
use crate::puzzle::Puzzle;
use crate::rating::{Bound, Depth, Rating, Ratings, rate};
use crate::solve::{Need, Solver};
use crate::technique::{Level, Technique};
use crate::techniques::Sketch;

/// How a puzzle opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum PuzzleKind {
    /// Singles solve it.
    Basic,
    /// It starts with a single, but needs more later.
    Advanced,
    /// Its first placement needs more than singles.
    Pearl,
}

/// How hard a puzzle is. What is not known is `None`, and `null` in JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Grade {
    /// The name that the input gave the puzzle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The cells filled at the start.
    pub puzzle: Grid,
    /// How many of them a player has placed, where the input tells them from the givens.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub placed: usize,
    /// The one solution.
    pub solution: Grid,
    /// The lowest level whose allowed techniques solve it.
    pub level: Option<Level>,
    /// The hardest technique that it needs, taking the easiest step each time.
    pub hardest: Option<Technique>,
    /// Grows with the time that a person needs.
    pub effort: f64,
    /// The Sudoku Explainer rating of the hardest step.
    pub er: Option<Rating>,
    /// That of the hardest step up to the first placement.
    pub ep: Option<Rating>,
    /// That of the first step.
    pub ed: Option<Rating>,
    /// Where a walkthrough stopped rating. What is not known is at least this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at_least: Option<Rating>,
    /// How it opens.
    pub kind: PuzzleKind,
    /// A pearl with EP = ER.
    pub strict_pearl: Option<bool>,
    /// A pearl with ED = ER.
    pub diamond: Option<bool>,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

/// Grades a puzzle exactly. Of the options, only those that rule techniques out matter, and only to
/// `level` and `hardest`.
///
/// ```
/// use sudoku_explain::{Level, Options, Puzzle, PuzzleKind, grade};
///
/// let puzzle: Puzzle =
///     "...3..7........2.1..1.....4..7..5....8.6..1259...84..77....6.8...8.7....526......".parse()?;
/// let grade = grade(&puzzle, &Options::default());
/// assert_eq!((grade.level, grade.kind), (Some(Level::Expert), PuzzleKind::Advanced));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn grade(puzzle: &Puzzle, options: &Options) -> Grade {
    Grade::new(puzzle, Solver::new(puzzle, options).need(&puzzle.start), Depth::Exact)
}

impl Grade {
    pub(crate) fn new(puzzle: &Puzzle, need: Need, depth: Depth) -> Self {
        let (level, hardest) = match need {
            Need::Nothing => (Some(Level::Easy), None),
            Need::UpTo(hardest) => (Some(hardest.level()), Some(hardest)),
            Need::More => (None, None),
        };
        let kind = PuzzleKind::of(puzzle);
        let ratings @ Ratings { er, ep, ed } = rate(puzzle, depth);
        let is_pearl_at_er = |opening: Bound| match (opening.exact(), er.exact()) {
            _ if kind != PuzzleKind::Pearl => Some(false),
            (Some(opening), _) if opening < er.least() => Some(false),
            (Some(_), Some(_)) => Some(true),
            _ => None,
        };
        Self {
            title: puzzle.title.clone(),
            puzzle: *puzzle.filled(),
            placed: (puzzle.filled().filled() - puzzle.givens.filled()).len(),
            solution: puzzle.solution,
            level,
            hardest,
            effort: effort(puzzle, &ratings),
            er: er.exact(),
            ep: ep.exact(),
            ed: ed.exact(),
            at_least: er.exact().is_none().then(|| er.least()),
            kind,
            strict_pearl: is_pearl_at_er(ep),
            diamond: is_pearl_at_er(ed),
        }
    }
}

impl PuzzleKind {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let mut sketch = Sketch::new(&puzzle.start);
        let _ = sketch.settle();
        match sketch.empty_cells() {
            empty if empty.is_empty() => Self::Basic,
            empty if empty == puzzle.start.empty_cells() => Self::Pearl,
            _ => Self::Advanced,
        }
    }
}
