//! Remote pairs. Cells with the same two candidates that see each other take opposite digits, so
//! along a path of them the digits alternate. Ends that are an odd number of steps apart hold both.
//!
//! ```text
//! xy . . | xy  .  .
//! .  . . | .   xy .     a cell that sees both ends loses x and y
//! -------+---------
//! -  . . | .   xy .
//! ```

use std::collections::VecDeque;

use super::search::{Flow, GO_ON, Search};
use crate::deduction::{Pattern, RemotePair};

pub(super) fn find(search: &mut Search) -> Flow {
    let board = search.board;
    let bivalues = board.cells_with(2);
    for start in bivalues {
        let digits = board.digits(start);
        let mut unseen = bivalues.filter(|cell| board.digits(cell) == digits).without(start);
        if unseen.len() < 3 {
            continue;
        }
        let mut paths = VecDeque::from([(start, vec![start])]);
        while let Some((end, path)) = paths.pop_front() {
            for next in unseen & end.peers() {
                unseen.remove(next);
                paths.push_back((next, [&path[..], &[next]].concat()));
            }
            if path.len() >= 4 && path.len() % 2 == 0 && start < end {
                search.offer(Pattern::RemotePair(RemotePair { digits, path }))?;
            }
        }
    }
    GO_ON
}
