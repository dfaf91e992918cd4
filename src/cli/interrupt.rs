//! Ends a run cleanly when the user or the system stops it.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{process, thread};

use indicatif::ProgressBar;

use crate::exit;
use crate::output::Output;

/// Lets a write in progress end its line, and deletes an unfinished file.
pub fn handle(output: Arc<Mutex<Output>>, progress_bar: ProgressBar) {
    let stop = move || {
        // A write to a pipe that nobody reads would hold the output for ever.
        thread::spawn(|| {
            thread::sleep(Duration::from_secs(1));
            process::exit(exit::INTERRUPTED)
        });
        let mut output = output.lock().unwrap_or_else(PoisonError::into_inner);
        progress_bar.finish_and_clear();
        output.flush_lines().ok();
        output.discard();
        process::exit(exit::INTERRUPTED)
    };
    keeping_nohup(|| ctrlc::set_handler(stop).ok());
}

/// Installs signal handlers without undoing `nohup`, under which long runs are often started.
#[cfg(unix)]
fn keeping_nohup<T>(install: impl FnOnce() -> T) {
    // SAFETY: ignoring a signal involves no code or memory of ours.
    let ignore_hangup = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    let was_ignored = ignore_hangup() == libc::SIG_IGN;
    install();
    if was_ignored {
        ignore_hangup();
    }
}

#[cfg(not(unix))]
fn keeping_nohup<T>(install: impl FnOnce() -> T) {
    install();
}
