//! A decision of a finished game, played again.

use fatto_rules::{Game, Move, Phase, Record, Seat};
use serde::{Deserialize, Serialize};

/// The game's own record begins with `first`'s steps, so that the log and the bots remember them. It does not
/// replay, since the deck was then shuffled.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Retry {
    /// The game as it was first played, which stays the one to review and to try again.
    pub(crate) first: Record,
    /// How many steps the two share.
    pub(crate) shared: usize,
}

impl Retry {
    /// Finds the game in which `seat` could make `choice`, after `step` steps as a review counts them. A review
    /// leaves out steps without events, so the number alone may name two decisions.
    pub(super) fn at(first: &Record, step: u32, seat: Seat, choice: Move) -> Option<(Retry, Game)> {
        let (mut game, mut counted) = (first.start.clone(), 0);
        for (shared, made) in first.steps.iter().enumerate() {
            if counted == step && game.phase() != Phase::Challenge && game.check(seat, choice).is_ok() {
                return Some((Retry { first: first.clone(), shared }, game));
            }
            let mut events = Vec::new();
            match made.choice {
                Move::Allow if game.phase() == Phase::Response => game.close_window(&mut events),
                _ => game.apply(made.seat, made.choice, &mut events).ok()?,
            }
            counted += u32::from(!events.is_empty());
            if counted > step || events != made.events {
                break;
            }
        }
        None
    }
}
