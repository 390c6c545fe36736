//! The queue from a room to one socket, bounded in bytes.
//!
//! It never skips a message, since a lean client builds each state on the last. When it cannot hold
//! one more, it ends, and so does its socket.

use std::{
    collections::VecDeque,
    future::poll_fn,
    sync::{Arc, Mutex},
    task::{Poll, Waker},
};

use crate::{limits::OUTBOX_BYTES, lock::lock};

pub(crate) enum Outgoing {
    Text(String),
    /// A state after a step of the game.
    Step(String),
    /// The socket's `hello` was taken.
    Greeted,
    /// One of the socket's messages has had its answers.
    Heard,
}

/// The room's end. Once it is dropped, the socket sends what it was given and closes.
pub(super) struct Outbox(Arc<Mutex<Queue>>);

/// The socket's end.
pub(crate) struct Deliveries(Arc<Mutex<Queue>>);

/// The socket has fallen too far behind, and nothing more is delivered.
#[derive(Debug)]
pub(super) struct Overflow;

#[derive(Default)]
struct Queue {
    messages: VecDeque<Outgoing>,
    bytes: usize,
    has_ended: bool,
    reader: Option<Waker>,
}

pub(super) fn open() -> (Outbox, Deliveries) {
    let queue = Arc::<Mutex<Queue>>::default();
    (Outbox(queue.clone()), Deliveries(queue))
}

impl Outgoing {
    fn bytes(&self) -> usize {
        size_of::<Self>()
            + match self {
                Outgoing::Text(text) | Outgoing::Step(text) => text.capacity(),
                Outgoing::Greeted | Outgoing::Heard => 0,
            }
    }
}

impl Outbox {
    pub(super) fn push(&self, mut message: Outgoing) -> Result<(), Overflow> {
        let mut queue = lock(&self.0);
        // Worth its cost only for a message that will have to wait.
        if let Outgoing::Text(text) | Outgoing::Step(text) = &mut message
            && queue.bytes > OUTBOX_BYTES / 16
        {
            text.shrink_to_fit();
        }
        queue.wake_reader();
        // What is waiting is measured, so that no one message is too large.
        if queue.has_ended || queue.bytes > OUTBOX_BYTES {
            (queue.messages, queue.has_ended) = (VecDeque::new(), true);
            return Err(Overflow);
        }
        queue.bytes += message.bytes();
        queue.messages.push_back(message);
        Ok(())
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        let mut queue = lock(&self.0);
        queue.has_ended = true;
        queue.wake_reader();
    }
}

impl Deliveries {
    /// `None` once the socket is to be closed.
    pub(crate) fn next(&mut self) -> impl Future<Output = Option<Outgoing>> {
        poll_fn(|context| {
            let mut queue = lock(&self.0);
            let message = queue.messages.pop_front();
            match &message {
                Some(message) => queue.bytes -= message.bytes(),
                None if queue.has_ended => {}
                None => {
                    queue.reader = Some(context.waker().clone());
                    return Poll::Pending;
                }
            }
            Poll::Ready(message)
        })
    }
}

impl Queue {
    fn wake_reader(&mut self) {
        if let Some(reader) = self.reader.take() {
            reader.wake();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(bytes: usize) -> Outgoing {
        Outgoing::Text("x".repeat(bytes))
    }

    #[tokio::test]
    async fn it_is_bounded_in_bytes_and_delivers_nothing_after_a_gap() {
        for size in [100, 10_000, 2 * OUTBOX_BYTES] {
            let (outbox, mut deliveries) = open();
            let taken = (0..).take_while(|_| outbox.push(text(size)).is_ok()).count();
            assert!((OUTBOX_BYTES / 2..=OUTBOX_BYTES + size).contains(&(taken * size)), "{taken} of {size}");
            assert!(outbox.push(text(1)).is_err());
            assert!(deliveries.next().await.is_none());
        }
    }

    #[tokio::test]
    async fn a_reader_that_keeps_up_gets_everything_and_the_last_words() {
        let (outbox, mut deliveries) = open();
        for _ in 0..10 {
            outbox.push(text(OUTBOX_BYTES)).unwrap();
            assert!(deliveries.next().await.is_some());
        }
        outbox.push(text(1)).unwrap();
        drop(outbox);
        assert!(deliveries.next().await.is_some() && deliveries.next().await.is_none());
    }
}
