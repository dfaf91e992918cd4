//! The manual, the help and the files made from it.

use crate::explain;

/// `TRYCMD=overwrite cargo test --test cli manual` rewrites them.
#[test]
fn the_printed_examples_are_true() {
    let cases = trycmd::TestCases::new();
    cases.env("LC_ALL", "C.UTF-8").env("LANGUAGE", "").case("README*.md").case("docs/*.md").run();
}

pub fn commands() -> Vec<String> {
    let help = explain(&["--help"]).stdout;
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let rows = listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    rows.filter_map(|row| row.split_whitespace().next())
        .filter(|&name| name != "help")
        .map(String::from)
        .collect()
}

#[test]
fn every_command_has_an_example_a_manual_page_and_completions() {
    let (commands, script) = (commands(), explain(&["completions", "bash"]).stdout);
    assert!(commands.len() > 10, "{commands:?}");
    for command in &commands {
        let help = explain(&[command, "--help"]).stdout;
        let example = help.split_once("Example").map(|(_, rest)| rest);
        assert!(
            example.is_some_and(|text| text.contains(&format!("explain {command}"))),
            "{command}"
        );
        assert!(explain(&["man", command]).stdout.contains(".SH SYNOPSIS"), "{command}");
        assert!(script.contains(command), "{command}");
    }
    assert!(explain(&["man"]).stdout.contains(".TH explain 1"));
    explain(&["man", "solve"]).assert_fails(2, "solve");
}
