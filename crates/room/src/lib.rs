//! One FATTO! room as a pure state machine: lobby, seats, prompts, deadlines, votes and wire messages.

mod io;
mod wire;

pub use io::{BotTask, Change, ClientId, Input, Millis, Output, TokenHash};
pub use wire::*;

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("our types have string keys and no failing serialisers")
}
