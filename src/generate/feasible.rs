//! Refuses a request that no puzzle can meet, before any search.

use super::error::GenerateError;
use super::request::GenerateOptions;
use super::symmetry::Symmetry;
use super::{bundled, drill};
use crate::board::FEWEST_GIVENS;
use crate::catalogue::{Level, Technique};

pub(super) const MOST_CLUES: usize = 80;
/// In tenths: the effort of a puzzle with the highest rating and never a single on offer.
pub(super) const MOST_EFFORT: u32 = 1850;

pub(super) fn check(request: &GenerateOptions) -> Result<(), GenerateError> {
    let &GenerateOptions { level, technique, pearl, .. } = request;
    match (level, technique) {
        _ if [technique, request.drill].contains(&Some(Technique::Guess)) => {
            return Err(GenerateError::Guess);
        }
        (Some(Level::Easy), _) if pearl => return Err(GenerateError::EasyPearl),
        (_, Some(technique)) if bundled::is_exotic(technique) => {
            return Err(GenerateError::Exotic { technique });
        }
        (Some(level), Some(technique)) if technique.level() > level => {
            return Err(GenerateError::TechniqueAboveLevel { technique, level });
        }
        _ => {}
    }
    match request.drill {
        Some(technique) => check_drill(request, technique),
        None => check_ranges(request).and_then(|()| check_pairs(request)),
    }
}

fn check_drill(request: &GenerateOptions, technique: Technique) -> Result<(), GenerateError> {
    match request.terms()[..] {
        _ if bundled::is_exotic(technique) => Err(GenerateError::Exotic { technique }),
        _ if technique.level() > drill::HIGHEST_LEVEL => Err(GenerateError::NoDrill { technique }),
        [(option, _), _, ..] => Err(GenerateError::DrillWithOption { option }),
        _ => Ok(()),
    }
}

fn check_ranges(request: &GenerateOptions) -> Result<(), GenerateError> {
    if let Some(asked) = request.clues.map(|clues| clues.whole_numbers()) {
        let mut counts = (FEWEST_GIVENS..=MOST_CLUES).filter(|count| asked.contains(count));
        let comes_in_fours = matches!(request.symmetry, Symmetry::Rotate90 | Symmetry::Full);
        if counts.clone().next().is_none() {
            return Err(GenerateError::NoSuchClues);
        } else if comes_in_fours && counts.all(|count| count % 4 > 1) {
            return Err(GenerateError::CluesNotInFours);
        }
    }
    if request.rating.is_some_and(|asked| !ratings().any(|rating| asked.contains(rating))) {
        return Err(GenerateError::NoSuchRating);
    }
    if request.effort.is_some_and(|asked| asked.least > asked.most.min(MOST_EFFORT)) {
        return Err(GenerateError::NoSuchEffort);
    }
    Ok(())
}

/// The ratings that the Sudoku Explainer scale has, in tenths.
fn ratings() -> impl Iterator<Item = u32> {
    let simple = [10, 12, 15, 17, 19, 20, 23, 25, 26, 28, 30, 32, 34, 36, 38, 40, 42];
    simple.into_iter().chain(44..=54).chain(56..=62).chain(65..=119)
}

/// Some options ask for at least a difficulty, and some for at most one.
fn check_pairs(request: &GenerateOptions) -> Result<(), GenerateError> {
    let of_level = |level| Technique::all().filter(move |technique| technique.level() == level);
    let first_of = |level| of_level(level).next();
    let last_of = |level| of_level(level).next_back();
    // Singles rate up to 2.3, and locked candidates and subsets from 1.7 to 5.4. Nothing else rates
    // below the X-Wing's 3.2, and only hidden singles in boxes and full houses below 1.5.
    let rating_needs = request.rating.and_then(|rating| match rating.least {
        0..=15 => None,
        16..=23 => Some(Technique::NakedSingle),
        24..=54 => first_of(Level::Medium),
        _ => first_of(Level::Hard),
    });
    let rating_allows = request.rating.and_then(|rating| match rating.most {
        0..=16 => Some(Technique::HiddenSingle),
        17..=31 => last_of(Level::Medium),
        _ => None,
    });
    if request.beginner && request.rating.is_some_and(|rating| rating.least > 12) {
        return Err(GenerateError::Conflict { one: "--rating", other: "--beginner" });
    }
    let floors = [
        ("--level", request.level.and_then(first_of)),
        ("--technique", request.technique),
        ("--pearl", first_of(Level::Medium).filter(|_| request.pearl)),
        ("--rating", rating_needs),
    ];
    let ceilings = [
        ("--level", request.level.and_then(last_of)),
        ("--up-to", request.up_to),
        ("--beginner", request.beginner.then_some(Technique::HiddenSingle)),
        ("--rating", rating_allows),
    ];
    for ((one, floor), (other, ceiling)) in itertools::iproduct!(floors, ceilings) {
        if floor.zip(ceiling).is_some_and(|(floor, ceiling)| floor > ceiling) {
            return Err(GenerateError::Conflict { one, other });
        }
    }
    Ok(())
}
