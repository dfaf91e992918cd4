//! `explain verify`: checks JSON traces, or the chains of a forum post.

mod input;

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;

use serde_json::{Value, json};
use sudoku_explain::{Style, Verified, VerifyError, VerifyErrorKind, verify, verify_chains};

use self::input::Traces;
use crate::batch::Batch;
use crate::console::{Console, printable};
use crate::exit::{Failure, Status};
use crate::flags::{Reading, TextOrJson};
use crate::presentation::layout;
use crate::source::Source;

const EXAMPLES: &str = "\
Examples:
  explain puzzle.txt --format json | explain verify -
  explain verify --puzzle puzzle.txt '(3)r4c9 = r4c3 - r8c3 = r8c8 => r5c8 <> 3'";

/// Check JSON traces step by step, or chains in Eureka notation
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of traces or, with --puzzle, a file of chains or a chain itself; - for standard input
    #[arg(value_name = "TRACE|CHAIN")]
    input: Option<OsString>,
    /// Check chains in Eureka notation, one a line, on this puzzle
    #[arg(long, value_name = "PUZZLE")]
    puzzle: Option<OsString>,
    /// How to write the verdicts
    #[arg(long, default_value = "text")]
    format: TextOrJson,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(args: &Args, console: &Console) -> Result<Status, Failure> {
    let source = match &args.input {
        Some(argument) => source_named(argument, args, console)?,
        None => Source::all([], console)?.remove(0),
    };
    match &args.puzzle {
        Some(puzzle) if puzzle == "-" && matches!(source, Source::Stdin) => {
            Err(Failure::Usage(console.pick(
                "the puzzle and the chains cannot both come from standard input".to_owned(),
                "题目和链不能都从标准输入读取".to_owned(),
            )))
        }
        Some(puzzle) => check_chains(&source, puzzle, args, console),
        None => check_traces(&source, args.format, console),
    }
}

fn source_named(argument: &OsStr, args: &Args, console: &Console) -> Result<Source, Failure> {
    let text = argument.to_string_lossy();
    if argument == "-" || Path::new(argument).exists() {
        return Source::named(argument, console);
    }
    let is_chain = text.contains(['=', '＝', '(']);
    if text.trim_start().starts_with('{') || is_chain && args.puzzle.is_some() {
        return Ok(Source::Text(argument.as_encoded_bytes().to_owned()));
    }
    if is_chain {
        return Err(Failure::Usage(console.pick(
            "to check a chain, name its puzzle with --puzzle".to_owned(),
            "检验链时，请用 --puzzle 给出题目".to_owned(),
        )));
    }
    Err(console.read_failure(&printable(&text), &io::ErrorKind::NotFound.into()))
}

fn check_chains(
    source: &Source,
    puzzle: &OsString,
    args: &Args,
    console: &Console,
) -> Result<Status, Failure> {
    let puzzle =
        Batch::new(console, [puzzle], &args.reading)?.only_puzzle(args.format.bad_puzzles())?;
    let post = input::post(source.open(console)?).map_err(failure_of(source, console))?;
    let report = verify_chains(&puzzle, &post);
    let mut style = Style::default();
    style.language = console.language;
    match args.format {
        TextOrJson::Text => console.print(&report.post(&style).render(&layout(console)))?,
        TextOrJson::Json => console.print_line(&report.to_json(&style))?,
    }
    Ok(if report.is_accepted() { Status::Done } else { Status::Flawed })
}

fn check_traces(source: &Source, format: TextOrJson, console: &Console) -> Result<Status, Failure> {
    let mut traces = Traces::new(source.open(console)?).map_err(failure_of(source, console))?;
    let (mut count, mut failed) = (0, 0);
    while let Some((line, json)) = traces.next().map_err(failure_of(source, console))? {
        let verdict = verify(&json);
        count += 1;
        failed += usize::from(verdict.is_err());
        let shown_line = (count > 1 || traces.has_more).then_some(line);
        match format {
            TextOrJson::Text => tell(&verdict, shown_line, console)?,
            TextOrJson::Json => console.print_json(&to_json(&verdict, line, console))?,
        }
        console.flush()?;
    }
    if count == 0 {
        let empty = console.pick("the input holds no trace", "输入中没有解题记录");
        return Err(Failure::Error(empty.to_owned()));
    }
    if count > 1 && failed > 0 {
        console.error(&console.pick(
            format!("{failed} of {count} traces failed the check"),
            format!("{count} 份记录中有 {failed} 份未通过检验"),
        ));
    }
    Ok(if failed == 0 { Status::Done } else { Status::Flawed })
}

/// A verdict on the steps is a result. A file that cannot be judged is an error.
fn tell(
    verdict: &Result<Verified, VerifyError>,
    line: Option<usize>,
    console: &Console,
) -> Result<(), Failure> {
    let place =
        line.map(|line| console.pick(format!("line {line}: "), format!("文本第{line}行：")));
    let place = place.unwrap_or_default();
    match verdict {
        Ok(verified) => console.print_line(&(place + &verified.message(console.language))),
        Err(error) => {
            let message = place + &error.message(console.language);
            if matches!(error.kind(), VerifyErrorKind::Damaged | VerifyErrorKind::NewerVersion) {
                console.error(&message);
                return Ok(());
            }
            console.print_line(&message)
        }
    }
}

fn to_json(verdict: &Result<Verified, VerifyError>, line: usize, console: &Console) -> Value {
    match verdict {
        Ok(verified) => json!({
            "line": line,
            "verified": true,
            "steps": verified.steps(),
            "outcome": verified.outcome(),
        }),
        Err(error) => json!({
            "line": line,
            "verified": false,
            "error": {
                "kind": error.kind(),
                "index": error.step_index(),
                "number": error.step_number(),
                "message": error.message(console.language),
            },
        }),
    }
}

fn failure_of(source: &Source, console: &Console) -> impl Fn(io::Error) -> Failure {
    let name = source.name().unwrap_or_else(|| console.pick("the input", "输入").to_owned());
    move |error| console.read_failure(&name, &error)
}
