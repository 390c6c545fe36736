//! What the characters say. It follows from what a spectator has seen and from nothing else, so it gives
//! nothing away, takes none of the room's chance, and is worked out again instead of being stored.

use fatto_rules::{PublicEvent, Seat, Seats, SeenEvent, Step};

use crate::{Character, Remark, Topic};

/// How many lines a character has on each topic.
const LINES: u8 = 3;
/// The turns that begin between two remarks, but for a character's last words.
const QUIET_TURNS: u8 = 6;

/// The talk of one game.
#[derive(Default)]
pub(crate) struct Chatter {
    /// How many steps have been heard.
    heard: usize,
    /// A hash of the turns so far, in place of chance.
    whim: u32,
    /// How many turns must yet begin.
    hush: u8,
    out: Seats,
    /// By character, so that two of the same repeat nothing either.
    said: Vec<(Character, Topic, u8)>,
}

impl Chatter {
    pub(crate) fn of_game(number: u32) -> Chatter {
        Chatter { whim: number, ..Chatter::default() }
    }

    /// Catches up with the game's `steps`, and returns the last remark on those after the first `told`.
    pub(crate) fn follow(
        &mut self,
        steps: &[Step],
        told: usize,
        cast: impl Iterator<Item = (Seat, Character)> + Clone,
    ) -> Option<Remark> {
        let first = std::mem::replace(&mut self.heard, steps.len());
        cast.clone().next()?;
        let mut latest = None;
        for (index, step) in steps.iter().enumerate().skip(first) {
            for event in &step.events {
                latest = self.hear(&event.seen_by(None), cast.clone()).filter(|_| index >= told).or(latest);
            }
        }
        latest
    }

    fn hear(&mut self, event: &SeenEvent, cast: impl Iterator<Item = (Seat, Character)>) -> Option<Remark> {
        match *event {
            SeenEvent::Public(PublicEvent::TurnBegan { .. }) => self.hush = self.hush.saturating_sub(1),
            SeenEvent::Public(PublicEvent::Played { play, .. }) => _ = self.stir(play.card as u8),
            SeenEvent::Public(PublicEvent::Out { seat, .. }) => self.out = self.out.with(seat),
            _ => {}
        }
        let mut keenest: Option<(u32, Character, Remark)> = None;
        for (seat, character) in cast {
            let Some((topic, one_in)) = occasion(event, seat, character) else { continue };
            let urge = self.stir(seat);
            let is_last_word = matches!(topic, Topic::Out | Topic::Won);
            let may_speak = is_last_word || (self.hush == 0 && !self.out.contains(seat));
            if !may_speak || !urge.is_multiple_of(one_in) || keenest.is_some_and(|(most, ..)| most > urge) {
                continue;
            }
            let start = (self.stir(0) % u32::from(LINES)) as u8;
            let mut lines = (start..start + LINES).map(|line| line % LINES);
            if let Some(line) = lines.find(|&line| !self.said.contains(&(character, topic, line))) {
                keenest = Some((urge, character, Remark { seat, topic, line }));
            }
        }
        let (_, character, remark) = keenest?;
        self.said.push((character, remark.topic, remark.line));
        self.hush = QUIET_TURNS;
        Some(remark)
    }

    fn stir(&mut self, public: u8) -> u32 {
        self.whim = (self.whim.rotate_left(13) ^ u32::from(public)).wrapping_add(1).wrapping_mul(0x9e37_79b1);
        self.whim >> 16
    }
}

/// What `event` gives the character in seat `own` to talk about, and on one such occasion in how many it does.
fn occasion(event: &SeenEvent, own: Seat, character: Character) -> Option<(Topic, u32)> {
    use {Character::*, PublicEvent::*, SeenEvent::*};
    Some(match (character, event) {
        (_, &Public(Won { seat })) if seat == own => (Topic::Won, 1),
        (_, &Public(Out { seat, .. })) if seat == own => (Topic::Out, 1),
        (_, &Public(DrewFatto { seat })) if seat == own => (Topic::Fatto, 2),
        (_, Public(DrewFatto { .. })) => (Topic::Gloat, 3),
        (_, &(Public(Attacked { target: seat, .. }) | Moved { from: seat, .. })) if seat == own => {
            (Topic::Hit, 2)
        }
        (Ciccio, Public(Played { play, .. })) if play.seat == own => (Topic::Habit, 3),
        (Nonna | Prof, &Drew { seat, .. }) if seat == own => (Topic::Habit, 6),
        (Tino, &Hid { seat, .. }) | (Gazza, &Moved { to: seat, .. }) | (Lola, &Peeked { seat, .. })
            if seat == own =>
        {
            (Topic::Habit, 1)
        }
        _ => return None,
    })
}
