//! Sets the numbers of the rules of thumb by playing games. The same seed gives the same numbers.
//!
//! `cargo run --release -p fatto-bots --example tune -- [--seed S] [CHARACTER… | hard]`
//!
//! The characters' numbers are written to `src/character/tuned.rs`. Those of `hard` are only printed.

mod descent;
mod games;
mod ranges;
mod table;
#[cfg(test)]
mod tests;

/// The library's own files, so that it need not make its numbers public.
#[path = "../../src"]
#[allow(unused, unreachable_pub)]
mod library {
    pub(crate) mod character {
        pub(crate) mod habits;
        pub(crate) mod tuned;
    }
    pub(crate) mod clues;
    pub(crate) mod dice;
    pub(crate) mod knowledge;
    pub(crate) mod playout;
    pub(crate) mod policy;
    pub(crate) mod style;
    pub(crate) mod viewpoint;
}

use std::{array, env, error::Error, fs};

use fatto_bots::Character;
use fatto_rules::Mode;

use self::{
    descent::{Goal, Trial, log_odds},
    dice::Dice,
    games::{Contest, Entrant, Rivals},
    knowledge::Knowledge,
    library::{character::tuned, *},
};

/// Weakest first. La Prof, above them, searches.
const RUNGS: [Character; 5] =
    [Character::Ciccio, Character::Nonna, Character::Tino, Character::Gazza, Character::Lola];
/// The sizes of table that have numbers of their own. Duels come first, since every game ends in one.
const TABLES: [usize; 2] = [2, 4];
const MODES: [Mode; 3] = [Mode::Standard, Mode::ChallengesOnly, Mode::CartineOnly];
/// By mode and table, how far a character is below the next, in log odds: 0.6 is to lose 65% of duels.
/// Without CARTINE a game is short and skill counts for less, so there is no room for such steps.
const STEPS: [[f32; 2]; 3] = [[0.6, 0.35], [0.42, 0.25], [0.6, 0.35]];
/// Pairs of games for each trial in each round. To find the best takes more than to hit a mark.
const PAIRS_FOR_BEST: u32 = 5000;
const PAIRS_FOR_MARK: u32 = 400;
const GAMES_TO_MEASURE: u32 = 5000;
const TUNED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/character/tuned.rs");

/// By rung and mode.
type Ladder = [[Entrant; 3]; 5];

fn main() -> Result<(), Box<dyn Error>> {
    let mut ids: Vec<String> = env::args().skip(1).collect();
    let seed = match ids.iter().position(|arg| arg == "--seed") {
        Some(place) => {
            ids.remove(place);
            (place < ids.len()).then(|| ids.remove(place)).ok_or("--seed needs a number")?.parse()?
        }
        None => 1,
    };
    if ids == ["hard"] {
        tune_hard(seed);
        return Ok(());
    }
    if let Some(id) = ids.iter().find(|id| RUNGS.iter().all(|character| character.id() != *id)) {
        let known = RUNGS.map(Character::id).join(", ");
        return Err(format!("cannot tune `{id}`: name `hard` alone, or any of {known}").into());
    }

    let mut ladder = ladder_in_use();
    for (rung, character) in RUNGS.into_iter().enumerate().rev() {
        if !ids.is_empty() && !ids.iter().any(|id| id == character.id()) {
            continue;
        }
        let dice = &mut Dice::new(Dice::new(seed).seed().wrapping_add(rung as u64));
        ladder[rung] = match ladder.get(rung + 1) {
            Some(above) => array::from_fn(|mode| step_below(ladder[rung][mode], above[mode], mode, dice)),
            None => [strongest(ladder[rung][0], dice); 3],
        };
    }
    fs::write(TUNED, table::source(&ladder))?;
    println!("Wrote {TUNED}");
    Ok(())
}

fn ladder_in_use() -> Ladder {
    RUNGS.map(|character| {
        MODES.map(|mode| Entrant {
            character: Some(character),
            styles: TABLES.map(|players| tuned::style(character, mode, players)),
        })
    })
}

/// As strong as its ranges allow, with the same numbers in every mode.
fn strongest(entrant: Entrant, dice: &mut Dice) -> Entrant {
    TABLES.into_iter().fold(entrant, |entrant, players| {
        let trials = [
            (Rivals::Strangers, Mode::Standard, 0.5),
            (Rivals::Strangers, Mode::ChallengesOnly, 0.15),
            (Rivals::Strangers, Mode::CartineOnly, 0.15),
            (Rivals::Like(Entrant::expert()), Mode::Standard, 0.5),
        ];
        let trials = trials.map(|(rivals, mode, weight)| Trial {
            contest: Contest { rivals, players, mode },
            goal: Goal::Best,
            weight,
        });
        tune(entrant, &trials, PAIRS_FOR_BEST, dice)
    })
}

fn step_below(entrant: Entrant, above: Entrant, mode: usize, dice: &mut Dice) -> Entrant {
    TABLES.into_iter().zip(STEPS[mode]).fold(entrant, |entrant, (players, step)| {
        let against = |rivals| Contest { rivals, players, mode: MODES[mode] };
        let trial = |rivals, share_if_equal, weight| Trial {
            contest: against(rivals),
            goal: Goal::LogOdds(log_odds(share_if_equal) - step),
            weight,
        };
        let fair = 1.0 / players as f32;
        let against_strangers = against(Rivals::Strangers).share(&above, GAMES_TO_MEASURE, dice);
        // Losing to the one above is not enough: that might be its one weakness.
        let mut trials =
            vec![trial(Rivals::Like(above), fair, 1.0), trial(Rivals::Strangers, against_strangers, 0.4)];
        if players > 2 {
            // Three of a kind can all pick on one seat, which one of them alone does not show.
            trials.push(trial(Rivals::Lone(above), 1.0 - fair, 1.0));
        }
        tune(entrant, &trials, PAIRS_FOR_MARK, dice)
    })
}

/// Prints how the result does in games that had no part in finding it.
fn tune(entrant: Entrant, trials: &[Trial], pairs: u32, dice: &mut Dice) -> Entrant {
    let found = descent::descend(entrant, &ranges::of(entrant.character), trials, pairs, dice);
    for Trial { contest, .. } in trials {
        println!("{found} {contest}: {:.1}%", 100.0 * contest.share(&found, GAMES_TO_MEASURE, dice));
    }
    found
}

fn tune_hard(seed: u64) {
    let dice = &mut Dice::new(seed);
    let found = strongest(Entrant::expert(), dice);
    for players in TABLES {
        let contest = Contest { rivals: Rivals::Strangers, players, mode: Mode::Standard };
        let share = contest.share(&Entrant::expert(), GAMES_TO_MEASURE, dice);
        println!("With the numbers in use, hard's playout {contest}: {:.1}%", 100.0 * share);
    }
    for (name, style) in ["EXPERT_OF_TWO", "EXPERT_OF_MANY"].into_iter().zip(found.styles) {
        println!("const {name}: Style = {style:#?};");
    }
}
