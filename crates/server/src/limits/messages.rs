//! How fast one socket may talk.

use std::time::Duration;

use fatto_room::{ClientMessage, Input};

use super::rate::{Bucket, Rate};

const MESSAGES: Rate = Rate::new(100, Duration::from_millis(50));
/// Each step of a game earns its sockets this many more, so that no speed of honest play is too fast.
const MESSAGES_FOR_A_STEP: u32 = 4;
/// A socket that goes on despite this many refusals is closed.
const REFUSALS: Rate = Rate::new(2000, Duration::from_millis(50));

pub(crate) struct MessageAllowance {
    /// Of any kind. Steps of the game earn more.
    messages: Bucket,
    /// All but play, so that no mixture of moves, deals and settings earns its own keep.
    arrangements: Bucket,
    refusals: Bucket,
}

pub(crate) enum TooFast {
    Refuse,
    Close,
}

impl MessageAllowance {
    pub(crate) fn full() -> Self {
        let full = Bucket::full();
        MessageAllowance { messages: full, arrangements: full, refusals: full }
    }

    /// For any frame, before it is parsed. `steps` have been made since the last one.
    pub(crate) fn take_frame(&mut self, steps: u32) -> Result<(), TooFast> {
        self.messages.refund(MESSAGES, steps.saturating_mul(MESSAGES_FOR_A_STEP));
        if self.messages.take(MESSAGES) { Ok(()) } else { Err(self.refusal()) }
    }

    /// For what that frame turned out to ask.
    pub(crate) fn take_input(&mut self, input: &Input) -> Result<(), TooFast> {
        if is_play(input) || self.arrangements.take(MESSAGES) { Ok(()) } else { Err(self.refusal()) }
    }

    fn refusal(&mut self) -> TooFast {
        if self.refusals.take(REFUSALS) { TooFast::Refuse } else { TooFast::Close }
    }
}

/// Whether a fast game can need many of these.
fn is_play(input: &Input) -> bool {
    use ClientMessage::*;
    let Input::Message { message, .. } = input else { return false };
    matches!(
        message,
        Ping | Move { .. }
            | StartChallenge { .. }
            | EndChallenge { .. }
            | Vote { .. }
            | Answer { .. }
            | MoveFor { .. }
    )
}
