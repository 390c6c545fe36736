//! Lean states: what has changed since the state that a client holds.

use fatto_challenges::Seen;
use fatto_rules::{Card, Move, Seat, SeenEvent, View};
use serde::{Serialize, Serializer, ser::SerializeMap};
use serde_json::value::RawValue;

use crate::{ChallengeView, Lesson, OwnCalls, OwnCard, Remark, State, Timer, You, to_json};

/// The fields of a client's last state that carry over to the next. `room` does too, but is the same for all.
pub(crate) struct Held {
    seat: Option<Seat>,
    you: Option<You>,
    view: Option<View>,
    timer: Option<Timer>,
    challenge: Option<Box<ChallengeView>>,
    lesson: Option<Lesson>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "state")]
struct LeanState<'a> {
    seq: u64,
    prompt: u64,
    legal: &'a [Move],
    // These belong to one state, and never carry over.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    events: &'a [SeenEvent],
    #[serde(skip_serializing_if = "Option::is_none")]
    remark: Option<Remark>,
    #[serde(skip_serializing_if = "Option::is_none")]
    resume_in_ms: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    move_for_in_ms: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    held_by: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hold_timer: Option<Timer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seen: Option<&'a Seen>,
    #[serde(skip_serializing_if = "Option::is_none")]
    own_cards: Option<Vec<OwnCard>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    calls: Option<OwnCalls>,
    #[serde(flatten)]
    changes: Changes<'a>,
}

struct Changes<'a> {
    old: &'a Held,
    new: &'a Held,
    room: Option<&'a RawValue>,
}

struct ViewChanges<'a> {
    old: &'a View,
    new: &'a View,
}

impl Held {
    pub(crate) fn of(state: State) -> Held {
        let State { seat, you, view, timer, challenge, lesson, .. } = state;
        Held { seat, you, view, timer, challenge: challenge.map(Box::new), lesson }
    }

    /// The message that turns what the client holds into `state`.
    pub(crate) fn update(&mut self, mut state: State, is_room_new: bool) -> String {
        let State { seq, prompt, resume_in_ms, move_for_in_ms, held_by, hold_timer, seen, room, .. } = state;
        let (legal, events) = (std::mem::take(&mut state.legal), std::mem::take(&mut state.events));
        let (own_cards, calls, remark) = (state.own_cards.take(), state.calls, state.remark);
        let old = std::mem::replace(self, Held::of(state));
        let changes = Changes { old: &old, new: self, room: is_room_new.then_some(room) };
        let state = LeanState {
            seq,
            prompt,
            legal: &legal,
            events: &events,
            remark,
            resume_in_ms,
            move_for_in_ms,
            held_by,
            hold_timer,
            seen,
            own_cards,
            calls,
            changes,
        };
        to_json(&state, 512)
    }
}

/// Writes each of the fields that differs between `old` and `new`.
macro_rules! write_changed {
    ($map:ident, $pair:ident: $($field:ident)+) => {
        $(if $pair.old.$field != $pair.new.$field {
            $map.serialize_entry(stringify!($field), &$pair.new.$field)?;
        })+
    };
}

impl Serialize for Changes<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        write_changed!(map, self: seat you timer challenge lesson);
        match self.old.view.as_ref().zip(self.new.view.as_ref()) {
            Some((old, new)) if old == new => {}
            Some((old, new)) if new.discard.starts_with(&old.discard) => {
                map.serialize_entry("view_changes", &ViewChanges { old, new })?;
            }
            _ => {
                write_changed!(map, self: view);
            }
        }
        if let Some(room) = self.room {
            map.serialize_entry("room", room)?;
        }
        map.end()
    }
}

impl Serialize for ViewChanges<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        write_changed!(map, self:
            seat phase turn owed attacked alive hand hand_sizes deck_size winner loser known_deck asked chain
            choice unplayable risk challenges_passed cards_in_game dealt_cartine
        );
        let discarded: &[Card] = &self.new.discard[self.old.discard.len()..];
        if !discarded.is_empty() {
            map.serialize_entry("discarded", discarded)?;
        }
        map.end()
    }
}
