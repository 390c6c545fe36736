//! The events that [`Clues`] are read from, kept only for as long as they count.

use std::collections::VecDeque;

use fatto_rules::{Card, MAX_PLAYERS, PublicEvent, Seat, SeenEvent, View};

use super::{Clues, is_dodge};

/// How many events back a player remembers.
const REMEMBERED: u32 = 400;

#[derive(Clone, Copy, Debug)]
enum Entry {
    TurnBegan { owed: u16 },
    SafeDraw,
    Peeked(Seat),
    Hid(Seat),
    Dodged(Seat, Card),
}

/// Events are numbered from 1.
#[derive(Clone, Debug, Default)]
pub(crate) struct ClueLog {
    events: u32,
    /// Since the top of the deck was last made unknown, each with the number of its event.
    entries: VecDeque<(u32, Entry)>,
    /// By seat, the event in which it last drew a FATTO!, or 0.
    drew_fatto: [u32; MAX_PLAYERS],
}

impl ClueLog {
    pub(crate) fn note(&mut self, event: &SeenEvent) {
        self.events += 1;
        if self.entries.front().is_some_and(|&(number, _)| !self.remembers(number)) {
            self.entries.pop_front();
        }
        let entry = match *event {
            SeenEvent::Drew { .. } => Entry::SafeDraw,
            SeenEvent::Peeked { seat, .. } => Entry::Peeked(seat),
            SeenEvent::Hid { seat, .. } => Entry::Hid(seat),
            SeenEvent::Public(PublicEvent::TurnBegan { owed, .. }) => Entry::TurnBegan { owed },
            SeenEvent::Public(PublicEvent::Played { play, revealed: false }) if is_dodge(play.card) => {
                Entry::Dodged(play.seat, play.card)
            }
            SeenEvent::Shuffled { .. } => return self.forget_deck(),
            SeenEvent::Public(PublicEvent::DrewFatto { seat }) => {
                self.drew_fatto[usize::from(seat)] = self.events;
                return self.forget_deck();
            }
            _ => return,
        };
        self.entries.push_back((self.events, entry));
    }

    /// Any viewer's view and events will do, since clues are only what all can see.
    pub(crate) fn read(&self, view: &View) -> Clues {
        let mut clues = Clues::new(view);
        for (seat, _) in (0..).zip(self.drew_fatto).filter(|&(_, number)| self.remembers(number)) {
            clues.fatto_draw(seat);
        }
        let mut turns_owed = 1;
        for &(_, entry) in &self.entries {
            match entry {
                Entry::TurnBegan { owed } => turns_owed = owed,
                Entry::SafeDraw => clues.safe_draw(),
                Entry::Peeked(seat) => clues.effect(seat, Card::Previsione),
                Entry::Hid(seat) => clues.hide(seat, turns_owed),
                Entry::Dodged(seat, card) => clues.play(seat, card),
            }
        }
        clues
    }

    fn remembers(&self, number: u32) -> bool {
        number > self.events.saturating_sub(REMEMBERED)
    }

    /// The turns owed still count: they say where a FATTO! will be hidden.
    fn forget_deck(&mut self) {
        let turn = self.entries.iter().copied().rfind(|(_, entry)| matches!(entry, Entry::TurnBegan { .. }));
        self.entries.clear();
        self.entries.extend(turn);
    }
}

#[cfg(test)]
mod tests {
    use fatto_rules::{Game, Seats, Setup};

    use super::*;

    #[test]
    fn old_clues_are_forgotten_and_take_no_room() {
        let view = Game::deal(&Setup::new(2), 1.into()).unwrap().view(Some(0));
        let mut log = ClueLog::default();
        log.note(&SeenEvent::Public(PublicEvent::DrewFatto { seat: 1 }));
        log.note(&SeenEvent::Hid { seat: 1, depth: None });
        let mut after_draws = |draws| {
            (0..draws).for_each(|_| log.note(&SeenEvent::Drew { seat: 0, card: None }));
            let clues = log.read(&view);
            (clues.without_cartina, clues.hider)
        };
        assert_eq!(after_draws(REMEMBERED - 2), (Seats::only(1), Some(1)));
        assert_eq!(after_draws(1), (Seats::NONE, Some(1)));
        assert_eq!(after_draws(1), (Seats::NONE, None));
        after_draws(10 * REMEMBERED);
        assert_eq!(log.entries.len(), REMEMBERED as usize);
    }
}
