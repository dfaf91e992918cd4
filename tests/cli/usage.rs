//! Mistyped arguments, the language and colour.

use crate::{PUZZLE, Run, command, explain};

#[test]
fn a_mistyped_command_or_file_gets_a_suggestion() {
    explain(&["grdae", PUZZLE]).assert_fails(2, "did you mean 'grade'?");
    explain(&["Cargo.tmol"]).assert_fails(1, "did you mean Cargo.toml?");
    explain(&["grade", "nowhere/at-all.txt"]).assert_fails(1, "no such file");
    explain(&["grade", "src"]).assert_fails(1, "it is a directory");
}

#[test]
fn wrong_usage_exits_with_2() {
    explain(&["--no-such-flag", PUZZLE]).assert_fails(2, "--no-such-flag");
    explain(&["grade", PUZZLE, "--jobs", "0"]).assert_fails(2, "--jobs");
    explain(&["--marks", "partial", "grade", PUZZLE]).assert_fails(2, "before the command 'grade'");
}

#[test]
fn the_flag_sets_the_language_before_or_after_the_command() {
    explain(&["--lang", "zh", "grade", &PUZZLE[1..]]).assert_fails(1, "读到 80 格");
    explain(&["grade", &PUZZLE[1..], "--lang", "zh"]).assert_fails(1, "读到 80 格");
}

#[test]
#[cfg(target_os = "linux")]
fn the_locale_sets_the_default_language() {
    let in_china = |flags: &[&str]| -> Run {
        command()
            .env("LC_ALL", "zh_CN.UTF-8")
            .arg(&PUZZLE[1..])
            .args(flags)
            .output()
            .unwrap()
            .into()
    };
    in_china(&[]).assert_fails(1, "读到 80 格");
    in_china(&["--lang", "en"]).assert_fails(1, "found 80 cells");
}

#[test]
fn colour_needs_a_terminal_or_a_request() {
    let is_colored = |flags: &[&str], variables: &[&str]| {
        let mut command = command();
        command.arg(PUZZLE).args(flags).envs(variables.iter().map(|name| (name, "1")));
        Run::from(command.output().unwrap()).stdout.contains('\x1b')
    };
    assert!(!is_colored(&[], &[]));
    assert!(is_colored(&["--color", "always"], &["NO_COLOR"]));
    assert!(is_colored(&[], &["CLICOLOR_FORCE"]));
    assert!(!is_colored(&[], &["CLICOLOR_FORCE", "NO_COLOR"]));
}
