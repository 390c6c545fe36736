//! Table challenges, on-screen challenges and challenge packs for FATTO!.
//!
//! The crate is pure: time and chance are passed in.
//!
//! ```
//! use fatto_challenges::{Attempt, Language, ScreenInput, ScreenKind};
//! use rand::SeedableRng;
//!
//! let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(7);
//! let mut attempt = Attempt::deal(ScreenKind::Weekday, 0, Language::IT, &mut rng);
//! let value = attempt.solution().answer[0];
//! attempt.answer(ScreenInput { step: 0, value }, 4_000)?;
//! assert_eq!(attempt.outcome(4_000), Some(true));
//! # Ok::<(), fatto_challenges::InputError>(())
//! ```

mod language;
pub mod level;
mod pack;
mod screen;
mod table;
mod trace;

pub use language::{Language, Localized};
pub use pack::{Pack, PackCard, PackChoice, PackError};
pub use screen::{
    Attempt, Course, DailyLog, DailyPuzzle, DailyRound, DailyRun, Exclusions, Frame, InputError, Puzzle,
    Rhythm, Scene, ScreenInput, ScreenKind, Shown, Solution,
};
#[cfg(all(feature = "loaded-deck", target_arch = "wasm32"))]
pub use table::load_deck;
pub use table::{
    DeckCard, Demand, Family, Handicap, Medium, MetTwists, Seen, TableCard, Twist, Veil, Vocabulary, deck,
    family_of, listed_deck, table_cards,
};
pub use trace::TracePoint;
