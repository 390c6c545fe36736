//! Gradient descent on games. Each deal is played twice, with every number nudged at random one way and
//! then the other, so each game says a little about all the numbers.

use crate::{
    dice::Dice,
    games::{Contest, Entrant},
    ranges::Range,
};

const ROUNDS: u32 = 40;
/// The nudge in the first round, as a share of each range. It shrinks to half.
const NUDGE: f32 = 0.2;
/// The step for each unit of slope in the first round. It shrinks to nothing, which averages the noise out.
const RATE: f32 = 1.0;

#[derive(Clone, Copy)]
pub(crate) enum Goal {
    Best,
    /// Of winning.
    LogOdds(f32),
}

pub(crate) struct Trial {
    pub(crate) contest: Contest,
    pub(crate) goal: Goal,
    pub(crate) weight: f32,
}

pub(crate) fn log_odds(share: f32) -> f32 {
    let share = share.clamp(0.01, 0.99);
    (share / (1.0 - share)).ln()
}

/// Sets the entrant's numbers for the trials' size of table. It starts from the middle of each range, so
/// the result owes nothing to the numbers that it replaces.
pub(crate) fn descend(
    entrant: Entrant,
    ranges: &[Range],
    trials: &[Trial],
    pairs: u32,
    dice: &mut Dice,
) -> Entrant {
    let players = trials[0].contest.players;
    let at = |point: &[f32], nudges: &[f32], way: f32| {
        let mut entrant = entrant;
        for ((range, along), nudge) in ranges.iter().zip(point).zip(nudges) {
            range.set(entrant.style_mut(players), along + way * nudge);
        }
        entrant
    };
    let mut point = vec![0.5; ranges.len()];
    let mut nudges = vec![0.0; ranges.len()];
    for round in 0..ROUNDS {
        let left = 1.0 - round as f32 / ROUNDS as f32;
        let nudge = NUDGE * (1.0 + left) / 2.0;
        let mut steps = vec![0.0; ranges.len()];
        for Trial { contest, goal, weight } in trials {
            let pull = match *goal {
                Goal::Best => 1.0,
                Goal::LogOdds(goal) => {
                    goal - log_odds(contest.share(&at(&point, &nudges, 0.0), 2 * pairs, dice))
                }
            };
            // Near a fair share, this turns a slope in wins into one in log odds.
            let scale = (players * players) as f32 / (players - 1) as f32;
            let gain = RATE * left * weight * pull * scale / (2.0 * nudge * nudge * pairs as f32);
            for _ in 0..pairs {
                nudges.fill_with(|| if dice.chance(0.5) { nudge } else { -nudge });
                let seed = dice.seed();
                let [forth, back] =
                    [1.0, -1.0].map(|way| f32::from(contest.is_won_by(&at(&point, &nudges, way), seed)));
                steps
                    .iter_mut()
                    .zip(&nudges)
                    .for_each(|(step, nudge)| *step += gain * (forth - back) * nudge);
            }
        }
        point.iter_mut().zip(steps).for_each(|(along, step)| *along = (*along + step).clamp(0.0, 1.0));
    }
    at(&point, &nudges, 0.0)
}
