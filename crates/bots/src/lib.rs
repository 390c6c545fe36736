//! Bots, the simulator and game review for FATTO!.

mod beginner;
mod belief;
mod bot;
mod character;
mod clues;
mod dice;
mod knowledge;
mod memory;
mod playout;
mod policy;
pub mod review;
mod search;
pub mod sim;
mod style;
mod viewpoint;

pub use bot::{Bot, Effort, UnknownBot};
pub use character::Character;
pub use knowledge::Knowledge;
pub use memory::Memory;
