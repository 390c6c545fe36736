//! One FATTO! room as a pure state machine: lobby, seats, prompts, deadlines, votes and wire messages.
//!
//! A [`Room`] has no clock and no I/O. It is given an [`Input`] and the time, and says what to store,
//! what to send and what to ask of a bot.
//!
//! ```
//! use fatto_room::{ClientMessage, Input, Room};
//!
//! let (token, client) = ([1; 32], 7);
//! let mut room = Room::new([0; 32], 0);
//! room.handle(Input::Join { name: "Sara".into(), avatar: None, token, beside: None }, 0)?;
//! room.handle(Input::Hello { client, token: Some(token), from: None, prefs: None, lean: false }, 10)?;
//!
//! let message = ClientMessage::parse(r#"{"type":"add_bot","bot":"easy"}"#)?;
//! let output = room.handle(Input::Message { client, message }, 20)?;
//! assert!(output.change.is_some(), "store this first");
//! assert_eq!(output.messages.len(), 1, "then send these");
//! # Ok::<(), fatto_room::Refusal>(())
//! ```

mod broadcast;
mod challenge;
mod chatter;
mod draws;
mod ending;
mod gallery;
mod io;
mod lean;
pub mod limits;
mod memo;
mod night;
mod own_cards;
mod people;
mod play;
mod room;
mod seating;
mod settings;
mod states;
mod stopwatch;
mod stored;
mod table;
mod timing;
mod typed;
mod wire;

pub use io::{BotTask, Change, ClientId, Input, Millis, Output, TokenHash, check_chosen_token};
pub use room::{FinishedGame, Room};
pub use stored::RestoreError;
pub use wire::*;

/// Room for `likely_bytes` saves growing the buffer.
fn to_json(value: &impl serde::Serialize, likely_bytes: usize) -> String {
    let mut json = Vec::with_capacity(likely_bytes);
    serde_json::to_writer(&mut json, value).expect("our types have string keys and no failing serialisers");
    String::from_utf8(json).expect("JSON is UTF-8")
}
