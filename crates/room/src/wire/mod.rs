//! What clients and the server say to each other. The client's TypeScript is generated from these types.

mod challenge;
mod character;
mod client;
mod door;
mod ending;
mod options;
mod refusal;
mod server;
mod sidelines;

/// The released name of [`ScreenReason`].
pub use challenge::ScreenReason as StandIn;
pub use challenge::{ChallengeTask, ChallengeView, OwnCard, ScreenReason, Stage, Tally};
pub use character::{Character, Remark, Topic};
pub use client::{BotLevel, ClientMessage, Prefs, Reaction};
pub use door::{Claim, ClaimId, Door, OfflineSeat};
pub use ending::{Award, Deed, Ending, Feat};
pub use options::{ChallengeOptions, Options, Pace, Place, Sort};
pub use refusal::Refusal;
pub use server::{Lesson, PackInfo, Player, PlayerId, RoomInfo, ServerMessage, State, Timer, You};
pub use sidelines::{CallKind, CallScore, CallSlot, Glory, MadeCall, OwnCalls, OwnTry, Stake};
