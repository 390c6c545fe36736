use fatto_challenges::{Exclusions, Language, Seen, TracePoint};
use fatto_rules::{Move, Rules, Seat};
use serde::{Deserialize, Serialize};

use super::{CallKind, Character, ClaimId, Options, PlayerId, Refusal};

/// Twice what any message needs.
const MAX_NESTING: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientMessage {
    /// Always first. Without a token: a spectator.
    Hello {
        #[cfg_attr(feature = "ts", ts(optional))]
        token: Option<String>,
        /// A token that holds a seat, or can take one back. That seat moves to `token`, which may be a new one.
        #[cfg_attr(feature = "ts", ts(optional))]
        from: Option<String>,
        #[cfg_attr(feature = "ts", ts(optional))]
        prefs: Option<Prefs>,
        /// Whether states after the first leave out what has not changed.
        #[cfg_attr(feature = "ts", ts(optional))]
        lean: Option<bool>,
        /// A page's `PROTOCOL`. An older one gets `page_outdated`. Programs leave it out.
        #[cfg_attr(feature = "ts", ts(optional))]
        protocol: Option<u32>,
    },
    Ping,
    Move {
        #[cfg_attr(feature = "ts", ts(type = "number"))]
        prompt: u64,
        #[serde(rename = "move")]
        choice: Move,
    },
    /// From a seat that a response window still asks, whatever its cards: stops the clock until it answers.
    Hold {
        #[cfg_attr(feature = "ts", ts(type = "number"))]
        prompt: u64,
    },
    /// One of `ahead.legal`, to be made if nobody answers the card. Null takes it back.
    ChooseAhead {
        #[cfg_attr(feature = "ts", ts(type = "number"))]
        prompt: u64,
        #[serde(rename = "move")]
        choice: Option<Move>,
    },
    /// On one phone, in phase `turn`: no bot moves while people are `looking` at their hands.
    LookFirst {
        #[cfg_attr(feature = "ts", ts(type = "number"))]
        prompt: u64,
        looking: bool,
    },
    /// Starts the challenge: by its player, or for a table challenge by a judge too. In a roadblock, the
    /// next racer on a shared phone has it in hand.
    StartChallenge {
        #[cfg_attr(feature = "ts", ts(type = "number"))]
        prompt: u64,
    },
    /// A judge ends a table challenge early, and the vote opens.
    EndChallenge {
        #[cfg_attr(feature = "ts", ts(type = "number"))]
        prompt: u64,
    },
    /// The player trades a table card for another, once a game: see `can_swap`.
    SwapChallenge {
        #[cfg_attr(feature = "ts", ts(type = "number"))]
        prompt: u64,
    },
    /// Replaces the judge's earlier vote, until the last is in.
    Vote {
        #[cfg_attr(feature = "ts", ts(type = "number"))]
        prompt: u64,
        passed: bool,
    },
    /// One value of an on-screen challenge's answer; `step` counts the values before it.
    Answer {
        #[cfg_attr(feature = "ts", ts(type = "number"))]
        prompt: u64,
        step: u8,
        value: u16,
        /// In a roadblock: the time since this device showed the puzzle, believed as far as delay can explain.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "ts", ts(optional))]
        ms: Option<u32>,
    },
    /// More of what the player's fingers do in a challenge; `from` counts the points before these.
    Trace {
        #[cfg_attr(feature = "ts", ts(type = "number"))]
        prompt: u64,
        from: u16,
        points: Vec<TracePoint>,
    },
    React {
        reaction: Reaction,
    },
    /// Changes what is given of one's own name, avatar and preferences.
    Profile {
        #[cfg_attr(feature = "ts", ts(optional))]
        name: Option<String>,
        #[cfg_attr(feature = "ts", ts(optional))]
        avatar: Option<u8>,
        #[cfg_attr(feature = "ts", ts(optional))]
        prefs: Option<Prefs>,
    },
    /// In a game, a bot plays the seat until `take_back`. Otherwise the seat is given up.
    Leave,
    TakeBack,

    // The rest are the host's.
    /// Replaces the rules, the options or both. A field left out of either gets its default.
    Configure {
        #[cfg_attr(feature = "ts", ts(optional))]
        rules: Option<Rules>,
        #[cfg_attr(feature = "ts", ts(optional))]
        options: Option<Options>,
    },
    AddBot {
        #[serde(default)]
        bot: BotLevel,
        /// It plays in its own way, whatever `bot` says.
        #[cfg_attr(feature = "ts", ts(optional))]
        character: Option<Character>,
    },
    Remove {
        player: PlayerId,
    },
    /// Lists every player once, in the new order of seats.
    Reorder {
        players: Vec<PlayerId>,
    },
    Lock {
        locked: bool,
    },
    /// The table challenges that were seen in other rooms, as their states gave them. This one prefers the rest.
    Seen {
        #[cfg_attr(feature = "ts", ts(type = "string"))]
        cards: Seen,
    },
    /// The owner gives the room away.
    MakeHost {
        player: PlayerId,
    },
    /// Deals: from the lobby, after a game, or once only bots are still in.
    Start,
    /// Deals the guided hand to a host who is alone in the lobby.
    StartTutorial,
    /// After a game against bots alone, goes back to a decision in it: the `step` and the move `made` of a review.
    Retry {
        step: u32,
        #[serde(rename = "move")]
        choice: Move,
    },
    /// Back to the lobby, whenever `start` would deal again.
    Lobby,
    /// Another player may end a pause too: see `resume_in_ms`.
    Pause {
        paused: bool,
    },
    /// A bot answers this prompt now for someone offline, or slow: see `move_for_in_ms`.
    MoveFor {
        #[cfg_attr(feature = "ts", ts(type = "number"))]
        prompt: u64,
        player: PlayerId,
    },
    /// Once only bots are still in, they finish the game at once.
    Skip,
    /// Abandons the game and returns to the lobby. Nobody wins it.
    EndGame,
    /// Hands an offline seat to whoever has claimed it, or declines.
    AnswerClaim {
        claim: ClaimId,
        granted: bool,
    },
    /// Takes all of a player's own challenges out of the deck, also during a game.
    ClearCards {
        player: PlayerId,
    },

    // Any player's, outside a running game.
    /// Adds a challenge of one's own. Writing the same text again only sets its time.
    WriteCard {
        text: String,
        seconds: u16,
    },
    /// Takes one back, by its id in the state's `own_cards`.
    EraseCard {
        card: u16,
    },

    /// Removes one of the state's `drawings`: one's own, or for the host any.
    DiscardDrawing {
        #[cfg_attr(feature = "ts", ts(type = "number"))]
        drawing: u64,
    },
    /// Any player can let the room's `forfeit` go.
    WaveOff,

    // From the sidelines.
    /// Someone who is out calls who goes out next, or who wins: see the state's `calls`.
    Call {
        kind: CallKind,
        seat: Seat,
    },
    /// Someone who is out trades another's table card for a new one, once a game: see `can_meddle`.
    Meddle {
        #[cfg_attr(feature = "ts", ts(type = "number"))]
        prompt: u64,
    },
    /// Like `answer`, from anyone but the challenge's player. It is judged in `glory`, once they are done.
    AnswerAlongside {
        #[cfg_attr(feature = "ts", ts(type = "number"))]
        prompt: u64,
        step: u8,
        value: u16,
    },

    /// From a spectator: this socket is the room's television, until it closes.
    Tv,

    /// A `move` that could not be read. Its prompt is still checked first.
    #[doc(hidden)]
    #[serde(skip)]
    UnreadableMove {
        prompt: u64,
        refusal: Refusal,
    },
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Envelope {
    Move { prompt: serde_json::Number },
}

impl ClientMessage {
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        // serde would also take a list of the fields' values.
        if !text.trim_start().starts_with('{') {
            return Err(Refusal::bad_request("a message is one JSON object"));
        }
        if nesting(text) > MAX_NESTING {
            return Err(Refusal::bad_request(format_args!("a message nests at most {MAX_NESTING} deep")));
        }
        serde_json::from_str(text).map_err(Refusal::bad_request).or_else(|refusal| {
            let Ok(Envelope::Move { prompt }) = serde_json::from_str(text) else { return Err(refusal) };
            Ok(Self::UnreadableMove { prompt: prompt.as_u64().unwrap_or(u64::MAX), refusal })
        })
    }

    /// The decision that it answers, if it answers one.
    pub(crate) fn prompt(&self) -> Option<u64> {
        match *self {
            Self::Move { prompt, .. }
            | Self::UnreadableMove { prompt, .. }
            | Self::Hold { prompt }
            | Self::ChooseAhead { prompt, .. }
            | Self::LookFirst { prompt, .. }
            | Self::StartChallenge { prompt }
            | Self::EndChallenge { prompt }
            | Self::SwapChallenge { prompt }
            | Self::Vote { prompt, .. }
            | Self::Answer { prompt, .. }
            | Self::Trace { prompt, .. }
            | Self::Meddle { prompt }
            | Self::AnswerAlongside { prompt, .. }
            | Self::MoveFor { prompt, .. } => Some(prompt),
            _ => None,
        }
    }
}

fn nesting(json: &str) -> usize {
    let (mut depth, mut deepest, mut in_string) = (0usize, 0, false);
    let mut bytes = json.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'"' => in_string = !in_string,
            b'{' | b'[' if !in_string => depth += 1,
            b'}' | b']' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum BotLevel {
    Random,
    Easy,
    #[default]
    Medium,
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    Laugh,
    Shock,
    Clap,
    Evil,
    Cry,
    Sleepy,
    /// An owl that wishes a FATTO! on whoever is to draw. It changes nothing in the game.
    Jinx,
}

/// What a player chooses for themselves. Nobody else is told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(default)]
pub struct Prefs {
    /// Of their challenges' words. A card that rests on words is played among those who have the same.
    pub language: Language,
    /// Like all that is ruled out, this holds for a partner's part too.
    pub no_physical: bool,
    /// Rules out the table challenges in which one has to hear.
    pub no_hearing: bool,
    /// Rules out those in which one has to speak.
    pub no_speech: bool,
    /// Rules out on-screen challenges and, for `sight`, `colour` and `words`, table challenges too.
    pub without: Exclusions,
    /// How many fingers at once their device can send as a `trace`. Without any, nothing asks for one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub fingers: Option<u8>,
}
