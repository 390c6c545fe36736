use fatto_challenges::{Seen, TracePoint};
use fatto_rules::{CardCounts, Move, Rules, Seat, SeenEvent, SetupError, View};
use serde::Serialize;
use serde_json::value::RawValue;

use super::{
    BotLevel, CallScore, ChallengeView, Character, Claim, Drawing, Ending, Forfeit, NightView, Options,
    OwnCalls, OwnCard, Reaction, Refusal, Remark, RoadblockView, ScreenReason, SeatMove, Trap,
};
use crate::Millis;

/// Names a player for as long as they are in the room, whichever seat they have.
pub type PlayerId = u32;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage<'a> {
    State(&'a State<'a>),
    Error {
        #[serde(flatten)]
        refusal: &'a Refusal,
        message: String,
    },
    Reaction {
        player: PlayerId,
        reaction: Reaction,
    },
    /// The points of the player's trace that this socket has not had: those after the first `from`.
    Trace {
        #[cfg_attr(feature = "ts", ts(type = "number"))]
        prompt: u64,
        from: usize,
        points: &'a [TracePoint],
    },
    Pong,
}

impl<'a> ServerMessage<'a> {
    pub fn error(refusal: &'a Refusal) -> Self {
        ServerMessage::Error { refusal, message: refusal.to_string() }
    }

    pub fn to_json(&self) -> String {
        crate::to_json(self, if matches!(self, Self::State(_)) { 2048 } else { 128 })
    }
}

/// All that one viewer needs to draw the room.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct State<'a> {
    #[cfg_attr(feature = "ts", ts(type = "number"))]
    pub seq: u64,
    #[cfg_attr(feature = "ts", ts(type = "number"))]
    pub prompt: u64,
    pub legal: Vec<Move>,
    /// What happened since the last state.
    pub events: Vec<SeenEvent>,
    #[serde(flatten)]
    pub lasting: Lasting,
    #[serde(flatten)]
    pub passing: Passing<'a>,
    // The same for every viewer, so it is written once.
    #[cfg_attr(feature = "ts", ts(as = "RoomInfo<'static>"))]
    pub room: &'a RawValue,
}

/// The part of a state that carries over: a lean state leaves out what is unchanged.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Lasting {
    /// Null for a spectator, and for a latecomer until the next game.
    pub seat: Option<Seat>,
    /// Null for a spectator.
    pub you: Option<You>,
    /// Null in the lobby.
    pub view: Option<View>,
    /// This viewer's own deadline if they have one, or else the table's.
    pub timer: Option<Timer>,
    /// In phase `challenge`.
    pub challenge: Option<Box<ChallengeView>>,
    /// In the guided hand, where `legal` holds only the move being taught.
    pub lesson: Option<Lesson>,
}

/// The part that belongs to one state: what is left out, there is none of.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Passing<'a> {
    /// What a character says to those events.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub remark: Option<Remark>,
    /// With an `out` event: the hidden FATTO! behind it. While the game goes on, only for a hider who knew already.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub trap: Option<Trap>,
    /// In the answer to `hello`: the game's latest events, oldest first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub log: Option<Vec<SeenEvent>>,
    /// For a player, between challenges, after `hello` and when it has changed: the table challenges that
    /// the room has seen, to be brought to another in `seen`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional, type = "string"))]
    pub seen: Option<&'a Seen>,
    /// Outside a running game, after `hello` and when they have changed: the evening's drawings, oldest first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(as = "Option<Vec<Drawing>>", optional))]
    pub drawings: Option<&'a [Drawing]>,
    /// For a player who has drawn a FATTO!: the level that their challenge would have.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub level_ahead: Option<u8>,
    /// In a pause, for a player who is not the host: how long until they too may end it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub resume_in_ms: Option<u32>,
    /// For the host, while another person is waited for: how long until `move_for` is taken for those online.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub move_for_in_ms: Option<u32>,
    /// Who has stopped the response window with `hold`. Of several: this viewer, or else the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub held_by: Option<Seat>,
    /// That hold's deadline, if people on other phones are waiting.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub hold_timer: Option<Timer>,
    /// For whoever moves next if nobody answers the card, where they can foresee that turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub ahead: Option<Ahead>,
    /// Outside a running game: the challenges that this player has written, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub own_cards: Option<Vec<OwnCard>>,
    /// For someone who is out, while the game runs.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub calls: Option<OwnCalls>,
    /// In a night's stage `roadblock`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub roadblock: Option<Box<RoadblockView>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct You {
    pub id: PlayerId,
    pub host: bool,
    /// The deadlines that they have missed in a row. After two, anything that they send clears it.
    pub missed: u8,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Ahead {
    /// The moves that `choose_ahead` takes.
    pub legal: Vec<Move>,
    /// It stays until it is made, a moment into the turn.
    pub chosen: Option<Move>,
}

/// Time is sent as time left, since a phone's clock may be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Timer {
    pub left_ms: u32,
    pub total_ms: u32,
    /// False while the game is paused, or the window is held.
    pub running: bool,
}

impl Timer {
    pub(crate) fn after(elapsed: Millis, total_ms: u32) -> Self {
        Timer { left_ms: Millis::from(total_ms).saturating_sub(elapsed) as u32, total_ms, running: true }
    }
}

#[derive(Debug, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct RoomInfo<'a> {
    /// By seat. During a game, those beyond the view's seats are latecomers.
    pub players: Vec<Player<'a>>,
    /// Outside a running game: the last nine who played this evening and have gone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "ts", ts(as = "Option<Vec<Player>>", optional))]
    pub departed: Vec<Player<'a>>,
    /// The owner, or a temporary host while the owner is away.
    pub host: Option<PlayerId>,
    /// Whoever made the room or was given it.
    pub owner: Option<PlayerId>,
    /// For the host to answer.
    pub claims: Vec<Claim>,
    /// Counts the games dealt in this room.
    pub game: u32,
    pub rules: &'a Rules,
    pub options: &'a Options,
    pub pack: Option<PackInfo<'a>>,
    /// Outside a running game: why `start` would be refused.
    pub problem: Option<SetupError>,
    /// In the lobby: the cards that `start` would deal, hands and deck together.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(
        feature = "ts",
        ts(as = "Option<std::collections::BTreeMap<fatto_rules::Card, u16>>", optional)
    )]
    pub to_deal: Option<CardCounts>,
    /// Outside a running game: why a pack that is played alone would give these players no table challenge.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub pack_problem: Option<ScreenReason>,
    pub locked: bool,
    /// Every seat of the next game is taken.
    pub full: bool,
    pub paused: bool,
    /// One person among bots, who has no deadlines.
    pub solo: bool,
    /// Two or more people, all on one phone. Only a window and a started challenge have deadlines.
    pub one_phone: bool,
    /// The game runs and only bots are still in, so the host may `skip`, `start` or go to the `lobby`.
    pub only_bots: bool,
    pub skipping: bool,
    /// Present if the game on the table counts for nothing: a moment tried again, or the first game put back.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub retry: Option<bool>,
    /// In phase `over`, for each person who made a call.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "ts", ts(as = "Option<Vec<CallScore>>", optional))]
    pub call_scores: Vec<CallScore>,
    /// A spectator who has sent `tv` is connected.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "ts", ts(as = "Option<bool>", optional))]
    pub tv: bool,
    /// In phase `over`, but not after the guided hand or a retry that was played out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub ending: Option<&'a Ending>,
    /// From a night's first deal until the lobby after its end.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub night: Option<NightView>,
    /// After a game or a night among several people, until it is waved off.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub forfeit: Option<Forfeit>,
}

#[derive(Debug, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct Player<'a> {
    pub id: PlayerId,
    pub name: &'a str,
    /// From 2 on, for a name that looks like an earlier player's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub namesake: Option<u8>,
    pub avatar: u8,
    pub bot: Option<BotLevel>,
    /// It plays in its own way, whatever `bot` says.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub character: Option<Character>,
    pub wins: u32,
    /// How often they were the first one out, if ever.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub marks: Option<u32>,
    /// How many games and rounds they have played to the end, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub played: Option<u32>,
    /// How many players they have outlasted in those, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub points: Option<u32>,
    /// True for a bot.
    pub online: bool,
    /// A bot is playing this person's seat.
    pub autopilot: bool,
    /// Left or was removed, and will have no seat in the next game.
    pub gone: bool,
    /// The same number for all who share a phone.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub phone: Option<u32>,
    /// The last time that their seat changed device.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub moved: Option<&'a SeatMove>,
    /// How many challenges they have written, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub own_cards: Option<u8>,
}

#[derive(Debug, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct PackInfo<'a> {
    pub name: &'a str,
    pub challenges: u16,
}

/// What the guided hand is teaching. A lesson lasts until the learner's next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Lesson {
    /// Draw a card to end the turn.
    Draw,
    /// Play PREVISIONE, which shows a FATTO! on top.
    Peek,
    /// Play PASSA to dodge it.
    Dodge,
    /// STOP the coach's BASTARDA. The coach then draws the FATTO!, spends a CARTINA and hides it.
    Stop,
    /// Draw, and find the FATTO!.
    Unlucky,
    /// Play the CARTINA.
    Rescue,
    /// Hide the FATTO! on top. The coach draws it, and passes a first challenge but not a second.
    Hide,
    /// With no CARTINA left, take a challenge.
    Challenge,
    /// The hand is won.
    Done,
}
