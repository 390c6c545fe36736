//! A person or a bot in a room.

use serde::{Deserialize, Serialize};

use crate::{BotLevel, Millis, PlayerId, Prefs, Refusal, TokenHash};

const MAX_NAME_CHARS: u8 = 32;
const MISSES_BEFORE_IDLE: u8 = 2;
/// As many as the client has drawings for.
pub(crate) const AVATARS: u8 = 12;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Member {
    pub(crate) id: PlayerId,
    pub(crate) name: String,
    pub(crate) avatar: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) bot: Option<BotLevel>,
    /// None for a bot, and for a person who was removed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) token: Option<Token>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) prefs: Prefs,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) wins: u32,
    /// Deadlines missed since their last move.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) missed: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) autopilot: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) gone: bool,
    #[serde(skip)]
    pub(crate) presence: Presence,
    #[serde(skip)]
    pub(crate) may_react_at: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Token(#[serde(with = "hex")] pub(crate) TokenHash);

/// A dropped connection is usually a reload, so a person is written off by degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Presence {
    Online,
    /// Still waited for as a witness.
    Dropped(Millis),
    /// Still the host, if they are.
    Absent(Millis),
    #[default]
    LongAbsent,
}

impl Presence {
    const WITNESS_GRACE_MS: Millis = 6_000;
    const HOST_GRACE_MS: Millis = 15_000;

    /// What it becomes if the person stays away, and when.
    pub(crate) fn next(self) -> Option<(Millis, Presence)> {
        match self {
            Presence::Dropped(since) => Some((since + Self::WITNESS_GRACE_MS, Presence::Absent(since))),
            Presence::Absent(since) => Some((since + Self::HOST_GRACE_MS, Presence::LongAbsent)),
            Presence::Online | Presence::LongAbsent => None,
        }
    }
}

impl Member {
    pub(crate) fn new(id: PlayerId, name: String, avatar: u8) -> Self {
        Member {
            id,
            name,
            avatar,
            bot: None,
            token: None,
            prefs: Prefs::default(),
            wins: 0,
            missed: 0,
            autopilot: false,
            gone: false,
            presence: Presence::default(),
            may_react_at: 0,
        }
    }

    /// A person who has not left.
    pub(crate) fn is_guest(&self) -> bool {
        self.bot.is_none() && !self.gone
    }

    /// Their screen may be on, but they are not looking at it.
    pub(crate) fn is_idle(&self) -> bool {
        self.missed >= MISSES_BEFORE_IDLE
    }

    pub(crate) fn is_online(&self) -> bool {
        self.presence == Presence::Online
    }

    /// Whether they can be counted on to watch a challenge.
    pub(crate) fn is_present(&self) -> bool {
        self.is_guest() && !self.autopilot && matches!(self.presence, Presence::Online | Presence::Dropped(_))
    }

    pub(crate) fn is_played_by_bot(&self) -> bool {
        !self.is_guest() || self.autopilot
    }
}

/// The name as typed, less what would disturb the text around it.
pub(crate) fn checked_name(typed: &str) -> Result<String, Refusal> {
    let turns_text_round = |c| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let is_blank = |c: char| {
        c.is_whitespace()
            || matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{3164}' | '\u{FEFF}')
    };
    let name = typed.replace(turns_text_round, "").replace(char::is_control, " ");
    let name = name.trim();
    if name.chars().all(is_blank) || name.chars().count() > MAX_NAME_CHARS.into() {
        return Err(Refusal::BadName { max: MAX_NAME_CHARS });
    }
    Ok(name.to_owned())
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
