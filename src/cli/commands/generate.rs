//! `explain generate`

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, RandomState};
use std::io::{self, IsTerminal};
use std::num::NonZeroU64;

use indicatif::{ProgressDrawTarget, ProgressStyle};
use serde::Serialize;
use sudoku_explain::{
    GenerateError, GenerateOptions, Generated, Generator, Grid, Level, Symmetry, generate,
};

use crate::console::Console;
use crate::exit::{Failure, Status};
use crate::flags::TextOrJson;
use crate::in_order::InOrder;
use crate::progress::PATIENCE;
use crate::techniques::{level_parser, technique_named};
use crate::workers::on_all_threads;

/// Make minimal puzzles with one solution, one a line
#[derive(clap::Args)]
#[command(after_help = "Examples:
  explain generate --technique swordfish | explain
  explain generate --count 100 --level hard --symmetry rotate180 --seed 7")]
pub struct Args {
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value = "1")]
    count: u64,
    /// The same seed gives the same puzzles [default: a new one, named on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Only puzzles of this level
    #[arg(long, value_name = "LEVEL", value_parser = level_parser(), ignore_case = true)]
    level: Option<Level>,
    /// Only puzzles whose walkthrough uses this technique (`explain learn` lists them)
    #[arg(long, value_name = "ID")]
    technique: Option<String>,
    /// Only puzzles with no single at the start
    #[arg(long)]
    pearl: bool,
    /// The pattern of the givens [default: none, or rotate180 if no pattern is named]
    #[arg(long, value_name = "PATTERN", num_args = 0..=1, default_missing_value = "rotate180")]
    symmetry: Option<SymmetryFlag>,
    /// Search even for the rarest techniques, rather than shuffle a bundled puzzle
    #[arg(long)]
    fresh: bool,
    /// Give up, with exit code 3, after examining this many puzzles for one [default: by level]
    #[arg(long, value_name = "N")]
    limit: Option<NonZeroU64>,
    /// The form of the output
    #[arg(long, default_value = "text")]
    format: TextOrJson,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum SymmetryFlag {
    /// No pattern
    None,
    /// The same after a half turn, as in most newspapers
    #[value(aliases = ["180", "rotational", "central"])]
    Rotate180,
    /// The same after a quarter turn
    #[value(alias = "90")]
    Rotate90,
    /// The left mirrors the right
    Mirror,
    /// The top mirrors the bottom
    Flip,
    /// Mirrored in the diagonal from r1c1 to r9c9
    Diagonal,
    /// Mirrored in the diagonal from r1c9 to r9c1
    Antidiagonal,
    /// All of these at once
    Full,
}

impl Args {
    fn request(&self, console: &Console) -> Result<GenerateOptions, Failure> {
        let mut request = GenerateOptions::default();
        request.level = self.level;
        request.technique = technique_named(self.technique.as_deref(), console)?;
        request.pearl = self.pearl;
        request.symmetry = match self.symmetry {
            None | Some(SymmetryFlag::None) => Symmetry::None,
            Some(SymmetryFlag::Rotate180) => Symmetry::Rotate180,
            Some(SymmetryFlag::Rotate90) => Symmetry::Rotate90,
            Some(SymmetryFlag::Mirror) => Symmetry::Mirror,
            Some(SymmetryFlag::Flip) => Symmetry::Flip,
            Some(SymmetryFlag::Diagonal) => Symmetry::Diagonal,
            Some(SymmetryFlag::Antidiagonal) => Symmetry::Antidiagonal,
            Some(SymmetryFlag::Full) => Symmetry::Full,
        };
        request.fresh = self.fresh;
        request.limit = self.limit.map(NonZeroU64::get);
        Ok(request)
    }
}

pub fn run(args: &Args, console: &Console) -> Result<Status, Failure> {
    // Short enough to retype, and for any reader of JSON to hold exactly.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let generator = match generate(&args.request(console)?, seed) {
        Ok(generator) => generator,
        Err(error @ GenerateError::NoneKnown { .. }) => {
            return Err(Failure::RanOut(error.message(console.language)));
        }
        Err(error) => return Err(Failure::Usage(error.message(console.language))),
    };
    if args.seed.is_none() {
        console.note(&console.pick(
            format!("to make the same again, add --seed {seed}"),
            format!("加上 --seed {seed} 可以再次得到同样的题"),
        ));
    }
    if generator.shuffles() {
        console.note(console.pick(
            "such puzzles are very rare, so these are bundled ones with their digits, rows and \
             columns shuffled; --fresh searches for new ones",
            "这样的题很罕见，以下由内置的题打乱数字和行列而成；加上 --fresh 可以搜索新题",
        ));
    }

    let mut shelf =
        Shelf { args, console, generator: &generator, seed, seen: HashSet::new(), spare: u64::MAX };
    let queue = InOrder::new(0..args.count, |made| {
        shelf.add(made).unwrap_or_else(|failure| console.exit(Err(failure)));
    });
    on_all_threads(console, progress(args.count, console), || {
        queue.work(|index| generator.puzzle(index))
    });
    Ok(Status::Done)
}

/// A puzzle in JSON.
#[derive(Serialize)]
struct Record {
    puzzle: Grid,
    solution: Grid,
    seed: u64,
    shuffled: bool,
}

/// Prints the puzzles in order, and none twice.
struct Shelf<'a> {
    args: &'a Args,
    console: &'a Console,
    generator: &'a Generator,
    seed: u64,
    /// A hash of each puzzle printed.
    seen: HashSet<u64>,
    /// The index of the next stand-in for a repeat. It counts down, clear of any `--count`.
    spare: u64,
}

impl Shelf<'_> {
    fn add(&mut self, mut made: Result<Generated, GenerateError>) -> Result<(), Failure> {
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        while made.is_ok_and(|made| !self.seen.insert(hasher.hash_one(made.puzzle))) {
            made = self.generator.puzzle(self.spare);
            self.spare -= 1;
        }
        let Generated { puzzle, solution, .. } = made.unwrap_or_else(|error| self.give_up(error));
        self.console.progress_bar.inc(1);
        let (seed, shuffled) = (self.seed, self.generator.shuffles());
        match self.args.format {
            TextOrJson::Text => self.console.print_line(&puzzle.to_string()),
            TextOrJson::Json => {
                self.console.print_json(&Record { puzzle, solution, seed, shuffled })
            }
        }
    }

    /// Ends the run, keeping the puzzles printed so far.
    fn give_up(&self, error: GenerateError) -> ! {
        let (made, wanted) = (self.seen.len(), self.args.count);
        let reason = error.message(self.console.language);
        let message = self.console.pick(
            format!("made {made} of {wanted}; {reason}"),
            format!("要求 {wanted} 道，已生成 {made} 道。{reason}"),
        );
        if made == 0 {
            self.console.exit(Err(Failure::RanOut(message)))
        }
        self.console.error(&message);
        self.console.exit(Ok(Status::Stuck))
    }
}

/// Sets the progress bar up, and returns what draws it.
fn progress(count: u64, console: &Console) -> impl Fn() {
    let bar = &console.progress_bar;
    let template = console.pick(
        "{spinner} searching: {human_pos}/{human_len} puzzles, {elapsed}",
        "{spinner} 搜索中：{human_pos}/{human_len} 题，{elapsed}",
    );
    bar.set_style(ProgressStyle::with_template(template).expect("the templates are valid"));
    bar.set_length(count);
    || {
        if bar.is_hidden() && bar.elapsed() > PATIENCE && io::stderr().is_terminal() {
            bar.set_draw_target(ProgressDrawTarget::stderr_with_hz(10));
        }
        bar.tick();
    }
}
