//! What releases have promised. Add to these lists; never change or remove an entry.

use std::io::Empty;

use serde_json::Value;
use sudoku_explain::*;

use crate::{PEARL, PUZZLE, explain, piped};

#[test]
fn every_saved_trace_verifies() {
    let saved: Vec<_> = std::fs::read_dir("fixtures/traces").unwrap().map(Result::unwrap).collect();
    assert!(saved.iter().any(|file| file.file_name() == "version-1.jsonl"));
    for file in saved {
        let run = explain(&["verify", file.path().to_str().unwrap()]);
        assert_eq!(run.code, 0, "{run:?}");
    }
}

#[test]
fn commands_keep_their_flags() {
    let reading = "marks givens";
    let showing = "format step detail notation diagrams";
    let tutoring = &format!("{reading} {showing} max-level without no-uniqueness");
    let commands = [
        ("", tutoring.as_str(), "first unshortened guess exact version"),
        ("hint", tutoring, "reveal"),
        ("why", tutoring, ""),
        ("steps", tutoring, "technique"),
        ("grade", reading, "format without no-uniqueness"),
        ("verify", reading, "format puzzle"),
        ("learn", showing, ""),
        ("generate", "", "count seed level technique pearl symmetry fresh limit format"),
        ("backtrack", reading, "limit notation format detail"),
        ("queens", "", "all format detail"),
        ("completions", "", ""),
        ("man", "", ""),
    ];
    for (command, shared, own) in commands {
        let help = explain(&command.split_whitespace().chain(["-h"]).collect::<Vec<_>>());
        assert_eq!(help.code, 0, "{command}");
        for flag in [shared, own, "lang color output jobs"].join(" ").split_whitespace() {
            assert!(help.stdout.contains(&format!(" --{flag}")), "{command} --{flag}");
        }
    }
}

#[test]
fn exit_codes_keep_their_meanings() {
    let runs: [&[&str]; 4] =
        [&[PUZZLE], &[&PUZZLE[1..]], &["--no-such-flag"], &[PEARL, "--max-level", "easy"]];
    assert_eq!(runs.map(|arguments| explain(arguments).code), [0, 1, 2, 3]);
}

#[track_caller]
fn assert_has(object: &Value, fields: &str) {
    for field in fields.split(' ') {
        assert!(object.get(field).is_some(), "no {field} in {object}");
    }
}

#[test]
fn json_keeps_its_fields() {
    let json =
        |arguments: &[&str]| explain(&[arguments, &["--format", "json"]].concat()).json().remove(0);
    let position = "puzzle givens candidates solution steps";
    let trace = json(&[PEARL]);
    for answer in [&trace, &json(&["hint", PEARL]), &json(&["why", PEARL, "r1c9=5"])] {
        assert_has(answer, &format!("format version outcome {position}"));
    }
    assert_has(&trace["steps"][0], "number technique placements eliminations uses pattern text");
    assert_has(&trace["steps"][0]["eliminations"][0], "cell digit");
    for grade in [&trace["grade"], &json(&["grade", PEARL])] {
        assert_has(
            grade,
            "puzzle solution level hardest effort er ep ed kind strict_pearl diamond",
        );
    }
    assert_has(&json(&["why", PEARL, "r1c9=5"]), "claim holds");
    assert_has(&json(&["steps", PEARL]), position);
    assert_has(&json(&["hint", PEARL, "--reveal", "3"])["steps"][0], "number technique cells text");
    assert_has(&json(&["generate", "--seed", "1"]), "puzzle solution seed shuffled");
    assert_has(&json(&["learn"]), "format version lessons");
    assert_has(
        &json(&["learn", "x-wing"]),
        "technique level name other_names builds_on gist idea why spot slip example exercise",
    );
    assert_has(
        &json(&["backtrack", PUZZLE]),
        "puzzle solution limit outcome totals fewest_candidates moves",
    );
    assert_has(&json(&["queens", "4"]), "n count totals solutions moves");
    let verdict = piped(&["verify", "--format", "json"], trace.to_string()).json().remove(0);
    assert_has(&verdict, "line verified steps outcome");
    let report = json(&["verify", "--puzzle", PEARL, "(3)r4c9 = r4c3 - r8c3 = r8c8"]);
    assert_has(&report, "accepted message chains");
    assert_has(&report["chains"][0], "line text accepted basics steps");
    let columns =
        "title,puzzle,solution,level,hardest,effort,er,ep,ed,kind,strict_pearl,diamond,error,line";
    assert!(explain(&["grade", PEARL, "--format", "csv"]).stdout.starts_with(columns));
    let error = piped(&["grade", "--format", "json"], &PUZZLE[1..]).json().remove(0);
    assert_has(&error, "line error");
    assert_has(&error["error"], "kind message");
}

#[test]
fn technique_and_level_ids_stay() {
    let ids = "full-house hidden-single naked-single pointing claiming naked-pair hidden-pair
        naked-triple hidden-triple naked-quad hidden-quad x-wing skyscraper two-string-kite
        turbot-fish xy-wing unique-rectangle bug xyz-wing w-wing swordfish empty-rectangle
        remote-pair finned-x-wing hidden-rectangle avoidable-rectangle unique-loop
        simple-coloring jellyfish finned-swordfish wxyz-wing multi-coloring finned-jellyfish
        x-chain xy-chain aic sue-de-coq als-xz grouped-aic medusa als-xy-wing als-aic
        als-chain death-blossom aligned-exclusion franken-fish mutant-fish nishio
        cell-forcing-chain region-forcing-chain forcing-net nested-forcing-net";
    for id in ids.split_whitespace() {
        assert_eq!(id.parse().map(Technique::id), Ok(id));
    }
    for id in ["easy", "medium", "hard", "expert", "master", "extreme"] {
        assert_eq!(id.parse().map(Level::id), Ok(id));
    }
}

// The signatures of the library. Each line compiles only as long as its promise holds.
const _: fn(&Puzzle, &Options) -> Walkthrough = walkthrough;
const _: fn(&Puzzle, Reveal, &Options) -> Hint = hint;
const _: fn(&Puzzle, Claim, &Options) -> Proof = why;
const _: fn(&Puzzle, Option<Technique>, &Options) -> Choices = steps;
const _: fn(&Puzzle, &Options) -> Grade = grade;
const _: fn(&Puzzle) -> SeRating = se_rating;
const _: fn(&str) -> Result<Verified, VerifyError> = verify;
const _: fn(&Puzzle, &str) -> ChainReport = verify_chains;
const _: fn(Option<Technique>) -> Lesson = learn;
const _: fn(&GenerateOptions, u64) -> Result<Generator, GenerateError> = generate;
const _: fn(&Generator, u64) -> Result<Generated, GenerateError> = Generator::puzzle;
const _: fn(&Puzzle, u64) -> Backtracking = backtrack;
const _: fn(usize) -> Result<Queens, QueensError> = queens;
const _: fn(Empty) -> Reader<Empty> = Reader::new;
const _: fn(InputRecord, &ReadOptions) -> Result<Puzzle, InputError> = InputRecord::check;
const _: fn(&InputError) -> &[Mistake] = InputError::mistakes;
const _: fn(&InputError) -> InputErrorKind = InputError::kind;
const _: fn(&Options, Technique) -> bool = Options::allows;
const _: fn(&VerifyError) -> VerifyErrorKind = VerifyError::kind;
const _: fn(&ChainFault) -> ChainFaultKind = ChainFault::kind;
const _: fn(&Post, &Layout) -> String = Post::render;
const _: fn(&Post, usize) -> Option<String> = Post::svg;
const _: fn(&Layout, Language) -> Document = Document::new;
const _: fn(&Grid, Cell) -> Option<Digit> = Grid::get;
const _: fn(Cell, Digit) -> Candidate = Candidate::new;
const _: fn(&Deduction) -> &[Candidate] = Deduction::eliminations;
const _: fn(Rating) -> u8 = Rating::tenths;

#[test]
fn a_program_written_against_the_first_release_still_works()
-> Result<(), Box<dyn std::error::Error>> {
    let puzzle: Puzzle = std::fs::read_to_string(PEARL)?.parse()?;
    let mut options = Options::default();
    (options.max_level, options.without) = (Some(Level::Master), vec![Technique::Bug]);
    (options.no_uniqueness, options.exact) = (true, true);
    (options.guess, options.first, options.unshortened) = (false, false, false);
    let mut style = Style::default();
    (style.language, style.notation) = (Language::Chinese, Notation::A1);
    style.detail = DetailLevel::Brief;
    let mut layout = Layout::default();
    (layout.format, layout.width) = (Format::Markdown, 72);
    (layout.color, layout.diagrams) = (Color::Plain, Diagrams::Advanced);

    let way = walkthrough(&puzzle, &options);
    let Grade { level, kind, er, ep, ed, strict_pearl, diamond, solution, .. } = *way.grade();
    assert_eq!(
        (way.outcome(), level, kind),
        (Outcome::Solved, Some(Level::Hard), PuzzleKind::Pearl)
    );
    assert_eq!([er, ep, ed].map(|rating| rating.map(Rating::tenths)), [66, 20, 20].map(Some));
    assert_eq!((strict_pearl, diamond, &solution), (Some(false), Some(false), puzzle.solution()));
    assert_eq!(verify(&way.to_json(&style))?.steps(), way.deductions().count());

    let (hint, proof) =
        (hint(&puzzle, Reveal::Place, &options), why(&puzzle, "r1c9=5".parse()?, &options));
    let (choices, lesson) = (steps(&puzzle, None, &options), learn(Some(Technique::XWing)));
    let posts = [
        way.post(&style),
        hint.post(&style),
        proof.post(&style),
        choices.post(&style),
        lesson.post(&style),
    ];
    assert!(proof.holds() && posts.iter().all(|post| !post.render(&layout).is_ascii()));
    Ok(())
}
