//! Bots, the simulator and game review for FATTO!.

mod bot;
mod knowledge;
mod policy;
pub mod review;

pub use bot::{Bot, Effort, UnknownBot};
pub use knowledge::Knowledge;
