//! What happens by itself, and when. Nothing is queued: each deadline is worked out from the state,
//! so none can be left behind by a change.

use std::ops::Range;

use fatto_rules::{Game, Move, Phase, Seat};

use super::{Room, bots::Thought, challenge::ChallengeDue};
use crate::{Millis, Pace, Timer, member::Presence};

/// A bot that takes longer than this gets the default move, so a lost answer stalls nothing.
const BOT_PATIENCE_MS: u32 = 10_000;
const AUTO_ALLOW_MS: Range<u32> = 500..1_900;

/// The lengths of time that a pace stands for.
struct Tempo {
    bystander_ms: u32,
    target_ms: u32,
    /// A lone player's chance to STOP a card that is not against them.
    beat_ms: u32,
    /// Scales the delays that only let people follow the game.
    percent: u32,
}

impl Pace {
    fn tempo(self) -> Tempo {
        match self {
            Pace::Slow => Tempo { bystander_ms: 6_000, target_ms: 15_000, beat_ms: 4_000, percent: 150 },
            Pace::Normal => Tempo { bystander_ms: 3_000, target_ms: 8_000, beat_ms: 2_200, percent: 100 },
            Pace::Fast => Tempo { bystander_ms: 2_000, target_ms: 5_000, beat_ms: 1_400, percent: 45 },
        }
    }
}

#[derive(Clone, Copy)]
enum Due {
    Presence(usize, Presence),
    BotMove(Seat, Move),
    Deadline(Seat),
    Challenge(ChallengeDue),
}

impl Room {
    /// When to send [`Input::Tick`](crate::Input::Tick). With nobody connected there is no such time,
    /// but for a started challenge.
    pub fn next_deadline(&self) -> Option<Millis> {
        self.next_due().map(|(at, _)| at)
    }

    pub(super) fn catch_up(&mut self) {
        loop {
            self.ask_bots();
            match self.next_due() {
                Some((at, due)) if at <= self.now => match due {
                    Due::Presence(place, presence) => {
                        self.saved.members[place].presence = presence;
                        self.outbox.tell_all |= self.saved.challenge.is_some();
                    }
                    Due::BotMove(seat, choice) => self.make_move(seat, choice, true),
                    Due::Deadline(seat) => self.let_deadline_pass(seat),
                    Due::Challenge(due) => self.advance_challenge(due),
                },
                _ => return,
            }
        }
    }

    fn next_due(&self) -> Option<(Millis, Due)> {
        let watched = if self.clients.is_empty() { &[][..] } else { &self.saved.members };
        let absences = watched.iter().enumerate().filter_map(|(place, member)| {
            member.presence.next().map(|(at, presence)| (at, Due::Presence(place, presence)))
        });
        let moves = self.awaited().iter().filter_map(|seat| {
            let (after, due) = self.due_for(self.saved.game.as_ref()?, seat)?;
            Some((self.prompt.clock.when(after)?, due))
        });
        let challenge = self.challenge_due().map(|(at, due)| (at, Due::Challenge(due)));
        absences.chain(moves).chain(challenge).min_by_key(|&(at, _)| at)
    }

    fn due_for(&self, game: &Game, seat: Seat) -> Option<(u32, Due)> {
        if self.is_bots_to_answer(seat) {
            return Some(match self.prompt.thoughts[usize::from(seat)] {
                Thought::Decided(choice) => (self.bot_delay(game.phase(), seat), Due::BotMove(seat, choice)),
                Thought::Thinking(since) => (since.saturating_add(BOT_PATIENCE_MS), Due::Deadline(seat)),
                Thought::NotAsked => return None,
            });
        }
        let answered_for = self.member(seat).prefs.auto_allow && self.legal_moves(seat) == [Move::Allow];
        let early = answered_for.then(|| self.random_delay(seat, AUTO_ALLOW_MS));
        let after = self.time_allowed(game, seat).into_iter().chain(early).min()?;
        Some((after, Due::Deadline(seat)))
    }

    /// The time that a person is given. With others at the table it never depends on their hand.
    fn time_allowed(&self, game: &Game, seat: Seat) -> Option<u32> {
        let Some(chain) = game.chain() else { return self.prompt_ms() };
        let (tempo, is_target) = (self.saved.options.pace.tempo(), chain.against == Some(seat));
        if !self.is_solo() {
            Some(if is_target { tempo.target_ms } else { tempo.bystander_ms })
        } else if self.legal_moves(seat) == [Move::Allow] {
            Some(self.paced(1_100))
        } else {
            (!is_target).then_some(tempo.beat_ms)
        }
    }

    /// The deadline of every prompt but a response window.
    pub(super) fn prompt_ms(&self) -> Option<u32> {
        self.saved.options.prompt_seconds.filter(|_| !self.is_solo()).map(|seconds| u32::from(seconds) * 1000)
    }

    fn bot_delay(&self, phase: Phase, seat: Seat) -> u32 {
        let range = match phase {
            _ if self.prompt.handed_to_bot.contains(seat) => return 0,
            Phase::Response => 650..1_050,
            // A FATTO! has just been drawn, which deserves its moment.
            Phase::Rescue => 2_000..2_400,
            _ => 1_000..1_500,
        };
        // A learner also has the coach's words to read.
        let reading = if self.saved.tutorial && phase != Phase::Response { 700 } else { 0 };
        self.paced(self.random_delay(seat, range) + reading)
    }

    fn random_delay(&self, seat: Seat, range: Range<u32>) -> u32 {
        range.start + self.prompt.luck[usize::from(seat)] as u32 % (range.end - range.start)
    }

    /// A delay that is there for people to follow the game.
    pub(super) fn paced(&self, ms: u32) -> u32 {
        if self.is_skipping() { 0 } else { ms * self.saved.options.pace.tempo().percent / 100 }
    }

    /// A viewer's own deadline, or else the last one at the table, whoever may have allowed.
    pub(super) fn timer_for(&self, viewer: Option<Seat>) -> Option<Timer> {
        let game = self.running_game()?;
        if game.phase() == Phase::Challenge {
            return self.challenge_timer();
        }
        let people = game.waiting_for().iter().filter(|&seat| !self.member(seat).is_played_by_bot());
        let total_ms = match viewer.filter(|&seat| self.awaited().contains(seat)) {
            Some(seat) if !self.member(seat).is_played_by_bot() => self.time_allowed(game, seat)?,
            // A lone player's time does depend on their hand.
            _ if self.is_solo() => return None,
            _ => people.filter_map(|seat| self.time_allowed(game, seat)).max()?,
        };
        Some(self.prompt_timer(total_ms))
    }

    pub(super) fn prompt_timer(&self, total_ms: u32) -> Timer {
        let clock = &self.prompt.clock;
        Timer { running: clock.is_running(), ..Timer::after(clock.elapsed(self.now), total_ms) }
    }
}
