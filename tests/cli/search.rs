//! `explain backtrack` and `explain queens`

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::{PUZZLE, command, explain, piped};

/// Its first row solves to 987654321, which plain backtracking tries last.
const ANTI_BRUTE_FORCE: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

#[test]
fn backtracking_ends_with_the_totals_and_the_solution() {
    let run = explain(&["backtrack", PUZZLE, "--notation", "a1"]);
    assert_eq!(run.code, 0);
    for words in ["A3: 1 fits.", "37,652", "| 5 3 4 | 6 7 8 | 9 1 2 |"] {
        assert!(run.stdout.contains(words), "{run:?}");
    }
}

#[test]
fn reaching_the_limit_is_said_and_exits_with_3() {
    let run = explain(&["backtrack", ANTI_BRUTE_FORCE, "--limit", "1000"]);
    assert!(run.code == 3 && run.stdout.contains("limit of 1,000 tries"), "{run:?}");
}

#[test]
fn a_collection_gets_one_object_a_puzzle() {
    let input = format!("{PUZZLE}\n{}\n{ANTI_BRUTE_FORCE}\n", &PUZZLE[1..]);
    let run = piped(&["backtrack", "--format", "json", "--limit", "50000"], input);
    let [solved, bad, stopped] = &run.json()[..] else { panic!("{run:?}") };
    assert_eq!([&solved["outcome"], &stopped["outcome"]], ["solved", "limit"]);
    assert_eq!((run.code, &bad["line"]), (1, &2.into()));
}

#[test]
fn every_move_streams_until_the_reader_has_seen_enough() {
    for format in ["text", "json"] {
        let mut child = command()
            .args(["queens", "12", "--detail", "full", "--format", format])
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert_eq!(lines.take(3).map(Result::unwrap).count(), 3);
        assert_eq!(child.wait().unwrap().code(), Some(0));
    }
}

#[test]
fn queens_are_counted_and_listed() {
    assert!(explain(&["queens", "8"]).stdout.starts_with("8 queens · 92 solutions\n"));
    assert!(explain(&["queens", "6", "--all", "--lang", "zh"]).stdout.contains("第4个解"));
    let record = &explain(&["queens", "4", "--all", "--format", "json"]).json()[0];
    assert_eq!(record["solutions"][1], serde_json::json!(["..Q.", "Q...", "...Q", ".Q.."]));
}

#[test]
fn a_board_past_the_limit_is_refused() {
    explain(&["queens", "15"]).assert_fails(2, "from 1 to 14");
    explain(&["queens", "0", "--lang", "zh"]).assert_fails(2, "1 到 14");
}
