//! The table's part in a night.

use super::Table;
use crate::{
    NightView, PlayerId, Refusal,
    night::{Night, Roadblock},
    play::Play,
    seating::Seating,
};

impl Table {
    pub(crate) fn with_night(self, night: Option<Night>) -> Table {
        Table { night, ..self }
    }

    pub(crate) fn night(&self) -> Option<&Night> {
        self.night.as_ref()
    }

    /// Other settings only hide a night, so that a slip in the lobby loses nothing. The next deal ends it.
    pub(crate) fn night_view(&self, seating: &Seating) -> Option<NightView> {
        let rounds = self.settings.night_rounds()?;
        let night = self.night().filter(|night| night.is_of(rounds))?;
        Some(night.view(rounds, self.play().map(Play::deal), seating))
    }

    pub(crate) fn roadblock(&self) -> Option<&Roadblock> {
        self.night()?.roadblock()
    }

    pub(crate) fn roadblock_mut(&mut self) -> Result<&mut Roadblock, Refusal> {
        self.night.as_mut().and_then(Night::roadblock_mut).ok_or(Refusal::NotNow)
    }

    /// Says whether there was one.
    pub(crate) fn call_off_roadblock(&mut self) -> bool {
        self.night.as_mut().is_some_and(Night::call_off_roadblock)
    }

    pub(crate) fn follow_people(&mut self, now_known_as: impl Fn(PlayerId) -> Option<PlayerId>) {
        if let Some(night) = &mut self.night {
            night.follow_people(now_known_as);
        }
    }

    pub(super) fn require_no_roadblock(&self) -> Result<(), Refusal> {
        if self.roadblock().is_some() { Err(Refusal::GameRunning) } else { Ok(()) }
    }

    /// Someone, and how many seats on from them the next game starts. None if it is drawn.
    pub(super) fn next_start(&self, players: usize) -> Option<(PlayerId, usize)> {
        let in_night = self.settings.night_rounds().and_then(|rounds| {
            self.night().filter(|night| night.can_go_on_to(rounds))?.next_start(players, rounds)
        });
        let chosen = self.settings.options().first.map(|first| (first, 0));
        let in_turn = self.last_starter.filter(|_| self.settings.rotates_start()).map(|last| (last, 1));
        in_night.or(chosen).or(in_turn)
    }

    /// Makes the game that is being dealt a night's next round, or its first, if the settings say so.
    pub(super) fn open_round(&mut self) {
        let earlier = self.night.take();
        self.night = self.settings.night_rounds().map(|rounds| {
            let mut night = earlier
                .filter(|night| night.can_go_on_to(rounds))
                .unwrap_or_else(|| Night::new(rounds, self.games_dealt + 1));
            night.open_round(rounds);
            night
        });
    }
}
