//! Bots, the simulator and game review for FATTO!.

mod beginner;
mod belief;
mod bot;
mod dice;
mod hunch;
mod knowledge;
mod playout;
mod policy;
pub mod review;
mod search;
mod sight;
pub mod sim;
mod style;

pub use bot::{Bot, Effort, UnknownBot};
pub use knowledge::Knowledge;
