//! Times the real binary on one thread, beside any peers that the environment names.
//!
//! `SKFR=path/to/skfr FORGE=path/to/sukaku-forge-rate cargo bench`

use std::error::Error;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const ROUNDS: usize = 3;

struct Contender {
    name: &'static str,
    program: String,
    arguments: &'static str,
}

fn contenders(set: &str) -> Vec<Contender> {
    let peers = [("SKFR", "skfr", "--input=set"), ("FORGE", "sukaku-forge", "--allow-uniqueness")];
    let peers = peers.into_iter().filter_map(|(variable, name, arguments)| {
        Some(Contender { name, program: std::env::var(variable).ok()?, arguments })
    });
    let ours = [
        ("rating", "grade set.txt --format serate --jobs 1"),
        ("whole grade", "grade set.txt --format json --jobs 1"),
        ("whole grade, 2 threads", "grade set.txt --format json --jobs 2"),
        ("walkthrough", "set.txt --jobs 1"),
    ];
    let program = env!("CARGO_BIN_EXE_explain");
    let ours = ours.map(|(name, arguments)| Contender { name, program: program.into(), arguments });
    // Walkthroughs of the hard set would take minutes, and no peer has any to compare.
    peers.chain(ours).filter(|it| set == "random" || it.name != "walkthrough").collect()
}

fn time(contender: &Contender, folder: &Path) -> Result<Duration, Box<dyn Error>> {
    let mut command = Command::new(&contender.program);
    command.args(contender.arguments.split(' ')).current_dir(folder);
    command.stdin(File::open(folder.join("set.txt"))?).stdout(Stdio::null()).stderr(Stdio::null());
    let start = Instant::now();
    let status = command.status().map_err(|error| format!("{}: {error}", contender.program))?;
    if !status.success() {
        return Err(format!("{} failed: {status}", contender.name).into());
    }
    Ok(start.elapsed())
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    for set in ["random", "hard"] {
        let contenders = contenders(set);
        let puzzles = fs::read_to_string(format!("fixtures/bench/{set}.txt"))?;
        fs::write(folder.path().join("set.txt"), &puzzles)?;
        // Taking turns spreads any drift in the machine's speed over all of them.
        let mut times = vec![Vec::new(); contenders.len()];
        for _ in 0..ROUNDS {
            for (contender, times) in contenders.iter().zip(&mut times) {
                times.push(time(contender, folder.path())?);
            }
        }
        println!("{set}: {} puzzles, median of {ROUNDS} runs", puzzles.lines().count());
        for (contender, times) in contenders.iter().zip(&mut times) {
            times.sort();
            println!("  {:24}{:8.3} s", contender.name, times[ROUNDS / 2].as_secs_f64());
        }
    }
    Ok(())
}
