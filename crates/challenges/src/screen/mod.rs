//! On-screen challenges, which the server generates and judges.

mod attempt;
pub(crate) mod kinds;
mod puzzle;

pub use attempt::{Attempt, InputError, ScreenInput, Shown, Solution};
pub use kinds::{Exclusions, Scene, ScreenKind};
pub use puzzle::{Frame, Puzzle};
