//! What clients and the server say to each other. The client's TypeScript is generated from these types.

mod challenge;
mod character;
mod client;
mod door;
mod ending;
mod night;
mod options;
mod refusal;
mod server;
mod sidelines;

pub use challenge::{ChallengeTask, ChallengeView, Drawing, OwnCard, ScreenReason, Stage, Tally, TwistView};
pub use character::{Remark, Topic};
pub use client::{BotLevel, ClientMessage, Prefs, Reaction};
pub(crate) use door::{Claim, MoveCause, SeatMove};
pub use door::{ClaimId, Door, OfflineSeat};
pub(crate) use ending::{Award, Blow, Deed, Ending, Escape, Feat, Forfeit, Moment, Prank};
pub use ending::{Fate, Trap};
pub use fatto_bots::Character;
pub(crate) use night::{Gained, NightMoment, NightPoints, NightStage, NightView};
pub use night::{Racer, RacerStatus, RoadblockStage, RoadblockView};
pub use options::{ChallengeOptions, NightOptions, Options, Pace, Place, Sort};
pub use refusal::{Limit, Refusal};
pub use server::{Ahead, Lasting, Lesson, Passing, PlayerId, ServerMessage, State, Timer, You};
pub(crate) use server::{PackInfo, Player, RoomInfo};
pub use sidelines::{CallKind, CallScore, CallSlot, Glory, MadeCall, OwnCalls, OwnTry, Stake};
