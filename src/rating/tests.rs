use super::step::Record;
use super::tuned::Rater;
use super::*;

/// Solves with both raters, which must reach the same positions and take the same advanced steps.
pub(crate) fn assert_twins_agree(puzzle: &Puzzle, depth: Depth) {
    let (mut board, mut rater) =
        (puzzle.start.clone(), Rater::new(&puzzle.start, &puzzle.solution));
    let (mut plain_record, mut tuned_record) = (Record::EMPTY, Record::EMPTY);
    rater.exhaust_basics(&mut tuned_record);
    while !board.is_solved() {
        let step = plain::next_step(&board, depth);
        if step.is_none_or(|step| step.rating > Rating::XYZ_WING) {
            assert_eq!(*rater.board(), board, "{}", puzzle.start.grid());
            assert_eq!(rater.take_advanced_step(depth), step, "{}", puzzle.start.grid());
            step.inspect(|step| tuned_record.note(step));
            rater.exhaust_basics(&mut tuned_record);
        }
        let Some(step) = step else { break };
        plain_record.note(&step);
        plain::apply(&mut board, &step);
    }
    assert_eq!(tuned_record.solved(), plain_record.solved(), "{}", puzzle.start.grid());
}

#[test]
fn the_twins_agree_on_a_puzzle_with_chains() {
    let text = "...3..7........2.1..1.....4..7..5....8.6..1259...84..77....6.8...8.7....526......";
    assert_twins_agree(&text.parse().unwrap(), Depth::Exact);
}
