//! Files, pipes and collections.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::{PUZZLE, command, explain, piped};

#[test]
fn every_bad_file_gets_its_exit_code_and_words() {
    let table = include_str!("../../fixtures/inputs/bad/expected.tsv");
    for row in table.lines().skip(1) {
        let [file, code, words, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let path = format!("fixtures/inputs/bad/{file}");
        let run = explain(&[&path]);
        let said = format!("{}{}", run.stderr, run.stdout).replace(&path, "").to_lowercase();
        assert_eq!(run.code.to_string(), code, "{file}: {run:?}");
        assert!(
            words.split('|').all(|word| said.contains(&word.to_lowercase())),
            "{file}: {run:?}"
        );
    }
}

#[test]
fn a_puzzle_may_be_an_argument_a_dash_or_piped() {
    let from_text = explain(&["grade", PUZZLE]);
    assert_eq!((from_text.code, from_text.stderr.as_str()), (0, ""));
    assert_eq!(piped(&["grade", "-"], PUZZLE), from_text);
    assert_eq!(piped(&["grade"], PUZZLE), from_text);
}

#[test]
fn a_puzzle_that_starts_with_dashes_is_not_a_flag() {
    let dashed = include_str!("../../fixtures/inputs/good/line_dash.txt").trim();
    let run = explain(&["grade", dashed, "--format", "json"]);
    assert_eq!(run.json()[0]["puzzle"], dashed.replace('-', "."));
}

#[test]
fn pencil_marks_are_rated_as_they_stand() {
    let run = explain(&["grade", "fixtures/inputs/marks-kept.txt", "--format", "serate"]);
    assert!(run.stdout.ends_with(" ED=5.6/5.6/3.2\n"), "{run:?}");
}

#[test]
fn partial_marks_and_named_givens_reach_the_reader() {
    let notes = "fixtures/inputs/bad/pm_true_candidate_removed.txt";
    explain(&["grade", notes]).assert_fails(1, "--marks partial");
    assert_eq!(explain(&["grade", notes, "--marks", "partial"]).code, 0);

    let played = PUZZLE.replacen("53.", "531", 1);
    explain(&["grade", &played, "--givens", PUZZLE])
        .assert_fails(1, "the 1 placed in r1c3 is wrong");
}

#[test]
fn a_bad_puzzle_is_reported_in_its_place_and_the_others_are_done() {
    let path = "fixtures/inputs/bad/collection_one_bad_line.sdm";
    let run = explain(&["grade", path, "--format", "json"]);
    run.assert_fails(1, &format!("{path}, line 2: found 80 cells"));
    let [first, second, third] = &run.json()[..] else { panic!("{run:?}") };
    assert!(first["solution"].is_string() && third["solution"].is_string());
    assert_eq!((&second["line"], &second["error"]["kind"]), (&2.into(), &"cell-count".into()));
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let good = include_str!("../../fixtures/inputs/good/collection.sdm");
    let input = format!("{good}{}\n", &PUZZLE[1..]).repeat(20);
    let with_jobs = |jobs| piped(&["grade", "--format", "serate", "--jobs", jobs], &input);
    let alone = with_jobs("1");
    assert_eq!((alone.stdout.lines().count(), alone.stderr.matches("80 cells").count()), (100, 20));
    assert_eq!(with_jobs("7"), alone);
}

#[test]
fn each_result_comes_before_the_next_puzzle_is_written() {
    let mut command = command();
    command.args(["grade", "--format", "serate"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut results = BufReader::new(child.stdout.take().unwrap()).lines();
    for ending in ["\n", "\r", "\r\n"] {
        write!(input, "{PUZZLE}{ending}").unwrap();
        assert!(results.next().unwrap().unwrap().starts_with(PUZZLE));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let run =
        piped(&["--color", "always"], format!("\x1b]0;title\x07 \x1b[2J{}\u{9b}", &PUZZLE[1..]));
    let missing = explain(&["--color", "always", "\x1b[2Jmissing\x07"]);
    for said in [run.stderr, missing.stderr] {
        assert!(said.contains("error") && !said.contains("\x1b[2J"), "{said:?}");
        assert!(!said.contains(['\x07', '\u{9b}']), "{said:?}");
    }
}
