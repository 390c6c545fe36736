//! What goes into a room and what comes out.

use fatto_challenges::Pack;
use fatto_rules::{Move, Seat, SeenEvent, View};

use crate::{BotLevel, ClientMessage, Prefs};

/// Milliseconds on any clock that never runs backwards.
pub type Millis = u64;

/// Names one socket. The server chooses it.
pub type ClientId = u64;

/// The SHA-256 of a seat's token. A room never sees the token itself.
pub type TokenHash = [u8; 32];

#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Input {
    /// Seats a person. The first one hosts.
    Join {
        name: String,
        avatar: Option<u8>,
        token: TokenHash,
    },
    /// The host sets or clears the room's own challenges.
    SetPack {
        token: TokenHash,
        pack: Option<Pack>,
    },
    /// A socket said `hello`. It may do so again, as someone else.
    Hello {
        client: ClientId,
        token: Option<TokenHash>,
        prefs: Option<Prefs>,
    },
    /// Any other message. Before `hello` it is refused.
    Message {
        client: ClientId,
        message: ClientMessage,
    },
    Disconnect {
        client: ClientId,
    },
    /// The answer to a [`BotTask`]. A late one does nothing.
    BotMove {
        prompt: u64,
        seat: Seat,
        choice: Move,
    },
    /// Time has passed: see [`Room::next_deadline`](crate::Room::next_deadline).
    Tick,
}

/// What the server must do, in this order. If `change` cannot be stored, nothing else may be done,
/// and the room must be dropped and loaded again.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Output {
    pub change: Option<Change>,
    /// JSON texts.
    pub messages: Vec<(ClientId, String)>,
    /// Sockets that the room has forgotten, to close once their messages are sent.
    pub close: Vec<ClientId>,
    pub bots: Vec<BotTask>,
}

/// To be stored in one transaction.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Change {
    pub seq: u64,
    /// Versioned JSON that replaces the last snapshot.
    pub snapshot: String,
    /// Whether the stored history is deleted before `entry` is added.
    pub clear_history: bool,
    /// JSON to add to the room's history.
    pub entry: Option<String>,
}

/// A decision for a bot, with all that its seat knows and no more.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BotTask {
    pub prompt: u64,
    pub seat: Seat,
    pub level: BotLevel,
    pub view: View,
    /// Since the deal.
    pub events: Vec<SeenEvent>,
    /// At least two.
    pub legal: Vec<Move>,
    pub seed: u64,
}
