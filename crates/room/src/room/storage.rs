//! What is stored of a room, and how it is read again.

use std::borrow::Cow;

use fatto_challenges::{Pack, ScreenKind};
use fatto_rules::{Game, MAX_PLAYERS, Phase, Record, Rules, Step};
use serde::{Deserialize, Serialize};

use super::{Room, challenge::Challenge};
use crate::{Change, Millis, Options, PlayerId, member::Member, to_json};

/// The version of a snapshot and of its history. Raise it, and migrate in `restore`, when an older
/// reader would misread either.
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    format: u32,
    pub(super) seq: u64,
    pub(super) prompt: u64,
    /// By seat, and then the latecomers.
    pub(super) members: Vec<Member>,
    pub(super) next_player: PlayerId,
    pub(super) host: Option<PlayerId>,
    pub(super) rules: Rules,
    pub(super) options: Options,
    pub(super) locked: bool,
    pub(super) paused: bool,
    pub(super) games_dealt: u32,
    pub(super) game: Option<Game>,
    pub(super) tutorial: bool,
    /// Present exactly in phase `challenge`.
    pub(super) challenge: Option<Challenge>,
    /// The on-screen kinds met lately, oldest first.
    pub(super) recent_kinds: Vec<ScreenKind>,
}

/// A stored history entry is a list of these.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Item<'a> {
    Pack(Cow<'a, Pack>),
    Deal(Box<Cow<'a, Game>>),
    Step(Cow<'a, Step>),
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RestoreError {
    #[error("the room was saved in format {0} by a newer version, and this one reads up to {FORMAT}")]
    NewerFormat(u32),
    #[error("the saved room is damaged: {0}")]
    Damaged(String),
}

impl From<serde_json::Error> for RestoreError {
    fn from(error: serde_json::Error) -> Self {
        // The parser's own message could quote a name or a hand into the log.
        RestoreError::Damaged(format!("unreadable at column {}", error.column()))
    }
}

impl Saved {
    pub(super) fn new() -> Self {
        Saved {
            format: FORMAT,
            seq: 0,
            prompt: 0,
            members: Vec::new(),
            next_player: 0,
            host: None,
            rules: Rules::default(),
            options: Options::default(),
            locked: false,
            paused: false,
            games_dealt: 0,
            game: None,
            tutorial: false,
            challenge: None,
            recent_kinds: Vec::new(),
        }
    }
}

impl Room {
    /// The room as it was last stored, with nobody connected and every deadline starting afresh.
    pub fn restore(
        snapshot: &str,
        history: &[String],
        entropy: [u8; 32],
        now: Millis,
    ) -> Result<Room, RestoreError> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        let Header { format } = serde_json::from_str(snapshot)?;
        if format > FORMAT {
            return Err(RestoreError::NewerFormat(format));
        }

        let mut room = Room { saved: serde_json::from_str(snapshot)?, ..Room::new(entropy, now) };
        for entry in history {
            for item in serde_json::from_str::<Vec<Item>>(entry)? {
                match (item, &mut room.record) {
                    (Item::Pack(pack), _) => room.pack = Some(pack.into_owned()),
                    (Item::Deal(start), record) => {
                        *record = Some(Record { start: start.into_owned(), steps: Vec::new() });
                    }
                    (Item::Step(step), Some(record)) => record.steps.push(step.into_owned()),
                    (Item::Step(_), None) => {
                        return Err(RestoreError::Damaged("a move before the deal".into()));
                    }
                }
            }
        }
        match room.inconsistency() {
            Some(problem) => Err(RestoreError::Damaged(problem.into())),
            None => Ok(room),
        }
    }

    /// Checks what the rest of the room takes for granted.
    fn inconsistency(&self) -> Option<&'static str> {
        let Saved { members, game, challenge, .. } = &self.saved;
        let seats = game.as_ref().map_or(0, |game| game.hands().len());
        let counters =
            [self.saved.seq, self.saved.prompt, self.saved.next_player.into(), self.saved.games_dealt.into()];
        if !(seats..=seats + MAX_PLAYERS).contains(&members.len()) {
            Some("the players do not match the seats")
        } else if counters.iter().any(|&count| count > u64::from(u32::MAX / 2)) {
            Some("a counter is out of range")
        } else if game.is_some() != self.record.is_some() {
            Some("the history does not match the game")
        } else if challenge.is_some() != game.as_ref().is_some_and(|game| game.phase() == Phase::Challenge)
            || challenge.as_ref().is_some_and(|challenge| !challenge.fits(seats))
        {
            Some("the challenge does not match the game")
        } else {
            None
        }
    }

    pub(super) fn change_to_store(&self) -> Change {
        let whole = self.outbox.rewrite_history;
        let mut items = Vec::new();
        if whole {
            items.extend(self.pack.iter().map(|pack| Item::Pack(Cow::Borrowed(pack))));
            items.extend(self.record.iter().map(|record| Item::Deal(Box::new(Cow::Borrowed(&record.start)))));
        }
        let steps = if whole { self.steps() } else { self.last_steps(self.outbox.new_steps) };
        items.extend(steps.iter().map(|step| Item::Step(Cow::Borrowed(step))));
        Change {
            seq: self.saved.seq,
            snapshot: to_json(&self.saved),
            clear_history: whole,
            entry: (!items.is_empty()).then(|| to_json(&items)),
        }
    }

    pub(super) fn steps(&self) -> &[Step] {
        self.record.as_ref().map_or(&[], |record| &record.steps)
    }

    pub(super) fn last_steps(&self, count: usize) -> &[Step] {
        &self.steps()[self.steps().len().saturating_sub(count)..]
    }
}
