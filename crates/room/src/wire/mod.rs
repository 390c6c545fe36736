//! What clients and the server say to each other. The client's TypeScript is generated from these types.

mod challenge;
mod client;
mod options;
mod refusal;
mod server;

pub use challenge::{ChallengeTask, ChallengeView, Stage, StandIn, Tally};
pub use client::{BotLevel, ClientMessage, Prefs, Reaction};
pub use options::{ChallengeOptions, Options, Pace, Place, Sort};
pub use refusal::Refusal;
pub use server::{Lesson, PackInfo, Player, PlayerId, RoomInfo, ServerMessage, State, Timer, You};
