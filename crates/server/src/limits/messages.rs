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
            | Hold { .. }
            | StartChallenge { .. }
            | SwapChallenge { .. }
            | EndChallenge { .. }
            | Vote { .. }
            | Answer { .. }
            | MoveFor { .. }
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn what_moves_earn_cannot_be_spent_on_deals_or_settings() {
        let mut allowance = MessageAllowance::full();
        let mut taken_of_300 = |text: &str, steps_between| {
            let input = fatto_host::read_message(1, text).unwrap();
            let take = |_| allowance.take_frame(steps_between).and_then(|()| allowance.take_input(&input));
            (0..300).map(take).filter(Result::is_ok).count()
        };
        let (deal, lock) = (r#"{"type":"start"}"#, r#"{"type":"lock","locked":true}"#);
        let draw = r#"{"type":"move","prompt":1,"move":{"type":"draw"}}"#;

        assert_eq!([taken_of_300(lock, 1), taken_of_300(deal, 1), taken_of_300(draw, 1)], [100, 0, 300]);
        tokio::time::advance(Duration::from_secs(1)).await;
        assert_eq!([taken_of_300(deal, 1), taken_of_300(draw, 0)], [20, 99]);
    }
}
