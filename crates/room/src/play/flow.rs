//! Whether the game's clock runs, and for whom it waits.

use fatto_rules::{Phase, Seat};

use super::{Play, Surroundings};
use crate::{
    Millis, Refusal,
    challenge::Challenge,
    seating::Seating,
    timing::{Company, Timing, with_hand_over},
};

/// How long someone online may think before the host can move for them.
const THINKING_MS: u32 = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flow {
    Running,
    PausedSince(Millis),
    /// For as long as only bots are in.
    Skipping,
}

impl Play {
    pub(crate) fn paused_since(&self) -> Option<Millis> {
        if let Flow::PausedSince(since) = self.flow { Some(since) } else { None }
    }

    pub(crate) fn has_only_bots(&self, seating: &Seating) -> bool {
        self.is_running() && self.deal.game().alive().iter().all(|seat| !seating.at(seat).is_staying_person())
    }

    pub(crate) fn is_skipping(&self, seating: &Seating) -> bool {
        self.flow == Flow::Skipping && self.has_only_bots(seating)
    }

    pub(crate) fn pause(&mut self, paused: bool, now: Millis) -> Result<(), Refusal> {
        if !self.is_running() {
            return Err(Refusal::NotNow);
        }
        if paused != self.paused_since().is_some() {
            self.flow = if paused { Flow::PausedSince(now) } else { Flow::Running };
        }
        Ok(())
    }

    pub(crate) fn skip(&mut self, seating: &Seating) -> Result<(), Refusal> {
        if !self.has_only_bots(seating) {
            return Err(Refusal::NotNow);
        }
        self.flow = Flow::Skipping;
        Ok(())
    }

    /// How long until `seat` can be hurried, if it is waited for at all.
    pub(crate) fn hurry_in_ms(&self, seat: Seat, around: Surroundings) -> Option<u32> {
        let occupant = around.seating.at(seat);
        // The engine's list, which hides who has allowed.
        let is_asked = self.deal.game().waiting_for().contains(seat)
            && occupant.is_staying_person()
            && self.deal.game().phase() != Phase::Pick;
        let wait =
            if occupant.is_online() { with_hand_over(THINKING_MS, occupant.shares_phone()) } else { 0 };
        (is_asked && self.challenge.as_ref().is_none_or(Challenge::is_ready))
            .then(|| Millis::from(wait).saturating_sub(self.prompt.clock().elapsed(around.now)) as u32)
    }

    pub(crate) fn hurry(&mut self, seat: Seat, around: Surroundings) -> Result<(), Refusal> {
        self.require_unpaused()?;
        if self.hurry_in_ms(seat, around) != Some(0) {
            return Err(Refusal::NotNow);
        }
        self.prompt.hurry(seat);
        Ok(())
    }

    /// While the people on one phone see their hands, no bot takes its turn.
    pub(super) fn look_first(&mut self, looking: bool, seating: &Seating) -> Result<(), Refusal> {
        if !seating.is_one_phone() || self.deal.game().phase() != Phase::Turn {
            return Err(Refusal::NotNow);
        }
        self.prompt.set_looking(looking);
        Ok(())
    }

    /// Follows what has changed among the people.
    pub(crate) fn settle(&mut self, is_watched: bool, around: Surroundings) {
        let has_deadlines = self.timing(around).has_deadlines;
        let game = self.deal.game();
        // Whoever has had no deadline must not find it already past.
        if has_deadlines && game.waiting_for().iter().any(|seat| self.without_deadlines.contains(seat)) {
            self.prompt.clock_mut().reset(around.now);
        }
        self.without_deadlines = game
            .alive()
            .iter()
            .filter(|&seat| !has_deadlines && around.seating.at(seat).is_staying_person())
            .collect();
        let decides = |&seat: &Seat| {
            let is_bots = around.seating.at(seat).is_played_by_bot() || self.prompt.is_hurried(seat);
            !is_bots && self.prompt.chosen_by(seat).is_none()
        };
        let undecided = self.awaited().iter().filter(decides).collect();
        let is_looking = self.prompt.is_looking() && around.seating.is_one_phone();
        let is_running = is_watched && self.paused_since().is_none() && !is_looking;
        self.prompt.set_running(is_running, undecided, has_deadlines, around.now);
        let context = self.challenge_context(around);
        self.challenge.iter_mut().for_each(|challenge| challenge.settle(&context));
    }

    pub(super) fn require_unpaused(&self) -> Result<(), Refusal> {
        if self.paused_since().is_some() { Err(Refusal::Paused) } else { Ok(()) }
    }

    pub(super) fn timing(&self, around: Surroundings) -> Timing {
        let company = if self.is_skipping(around.seating) {
            Company::Skipping
        } else if self.deal.is_tutorial() || around.seating.staying_people() == 1 {
            Company::Solo
        } else {
            Company::Friends
        };
        Timing::new(around.settings.options(), company, around.seating.is_one_phone())
    }
}
