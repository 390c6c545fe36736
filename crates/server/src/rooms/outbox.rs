//! The sending half of a socket. Its room writes straight to it, so that a state wakes no other task,
//! and only what the kernel has no room for is kept.
//!
//! No message is ever skipped, since a lean client builds each state on the last. A socket that falls
//! too far behind is cut off instead.

use std::{
    io, mem,
    pin::Pin,
    sync::{Arc, Mutex},
    task::{Context, Poll, Waker, ready},
    time::Duration,
};

use tokio::{io::AsyncWrite, net::tcp::OwnedWriteHalf, time::Instant};
use tokio_tungstenite::tungstenite::protocol::frame::{
    FrameHeader,
    coding::{Data, OpCode},
};

use crate::{limits::OUTBOX_BYTES, lock::lock};

/// No more is read until the room has answered, so a socket can neither fill the room's mailbox nor, by
/// asking faster than it reads, its own outbox.
const MOST_UNANSWERED: u8 = 2;

const LONGEST_FRAME_HEADER: usize = 10;

/// The room's end. Once it is dropped, the socket sends what it was given and closes.
pub(crate) struct Outbox(Arc<Mutex<Shared>>);

/// The socket's own end. Dropping it closes the connection.
pub(crate) struct Sender(Arc<Mutex<Shared>>);

/// Lets the WebSocket library put its control frames between the room's messages.
pub(crate) struct FrameWriter(Arc<Mutex<Shared>>);

/// The socket has fallen too far behind, and has been cut off.
#[derive(Debug)]
pub(crate) struct Overflow;

#[derive(Debug, PartialEq)]
pub(crate) enum Ended {
    /// The room has let the socket go.
    Dismissed,
    /// Nothing more can be sent.
    CutOff,
}

struct Shared {
    /// `None` once it is cut off.
    stream: Option<OwnedWriteHalf>,
    backlog: Option<Box<Backlog>>,
    /// Whether the room's messages are still taken.
    is_in_room: bool,
    is_greeted: bool,
    unanswered: u8,
    /// The steps of the game that it has been sent since it last asked.
    steps: u32,
    /// Of the socket's task.
    waker: Waker,
}

struct Backlog {
    bytes: Vec<u8>,
    since: Instant,
}

pub(crate) fn open(stream: OwnedWriteHalf) -> (Outbox, Sender) {
    let shared = Arc::new(Mutex::new(Shared {
        stream: Some(stream),
        backlog: None,
        is_in_room: true,
        is_greeted: false,
        unanswered: 0,
        steps: 0,
        waker: Waker::noop().clone(),
    }));
    (Outbox(shared.clone()), Sender(shared))
}

impl Outbox {
    pub(super) fn send(&self, text: &str) -> Result<(), Overflow> {
        let mut shared = lock(&self.0);
        if shared.is_in_room { shared.write(&frame(text)) } else { Ok(()) }
    }

    /// Its next state follows a step of the game.
    pub(super) fn note_step(&self) {
        let mut shared = lock(&self.0);
        shared.steps = shared.steps.saturating_add(1);
    }

    pub(super) fn note_greeted(&self) {
        lock(&self.0).is_greeted = true;
    }

    /// One of the socket's messages has had its answers.
    pub(super) fn note_answered(&self) {
        let mut shared = lock(&self.0);
        if shared.unanswered == MOST_UNANSWERED {
            shared.waker.wake_by_ref();
        }
        shared.unanswered -= 1;
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        let mut shared = lock(&self.0);
        shared.is_in_room = false;
        shared.waker.wake_by_ref();
    }
}

impl Sender {
    pub(crate) fn frame_writer(&self) -> FrameWriter {
        FrameWriter(self.0.clone())
    }

    /// A failure shows in the next poll.
    pub(crate) fn send(&self, text: &str) {
        let _ = lock(&self.0).write(&frame(text));
    }

    /// Sends the backlog. Ready when the socket may be read: one that does not read is not read either.
    pub(crate) fn poll_readable(&self, context: &mut Context<'_>) -> Poll<Result<(), Ended>> {
        let mut shared = lock(&self.0);
        ready!(shared.poll_flush(context))?;
        match (shared.is_in_room, shared.unanswered) {
            (false, _) => Poll::Ready(Err(Ended::Dismissed)),
            (true, MOST_UNANSWERED) => Poll::Pending,
            (true, _) => Poll::Ready(Ok(())),
        }
    }

    pub(crate) fn poll_flush(&self, context: &mut Context<'_>) -> Poll<Result<(), Ended>> {
        lock(&self.0).poll_flush(context)
    }

    /// Before posting a message to the room.
    pub(crate) fn expect_answer(&self) {
        lock(&self.0).unanswered += 1;
    }

    /// Takes no more of the room's messages, so that none follows the last words.
    pub(crate) fn leave_room(&self) {
        lock(&self.0).is_in_room = false;
    }

    pub(crate) fn take_steps(&self) -> u32 {
        mem::take(&mut lock(&self.0).steps)
    }

    pub(crate) fn is_greeted(&self) -> bool {
        lock(&self.0).is_greeted
    }

    pub(crate) fn behind_for(&self) -> Duration {
        lock(&self.0).backlog.as_ref().map_or(Duration::ZERO, |backlog| backlog.since.elapsed())
    }
}

impl Drop for Sender {
    fn drop(&mut self) {
        lock(&self.0).cut_off();
    }
}

impl AsyncWrite for FrameWriter {
    /// Takes all or nothing, so that frames stay whole.
    fn poll_write(self: Pin<&mut Self>, _: &mut Context<'_>, frames: &[u8]) -> Poll<io::Result<usize>> {
        let written = lock(&self.0).write(frames);
        Poll::Ready(written.map(|()| frames.len()).map_err(|Overflow| io::ErrorKind::BrokenPipe.into()))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}

impl Shared {
    fn write(&mut self, bytes: &[u8]) -> Result<(), Overflow> {
        let Some(stream) = &self.stream else { return Ok(()) };
        match &mut self.backlog {
            // What is waiting is measured, so that no one message is too large.
            Some(backlog) if backlog.bytes.len() > OUTBOX_BYTES => {
                self.cut_off();
                return Err(Overflow);
            }
            Some(backlog) => {
                backlog.bytes.reserve_exact(bytes.len());
                backlog.bytes.extend_from_slice(bytes);
            }
            // An error comes again when the socket's task sends the backlog.
            None => match &bytes[stream.try_write(bytes).unwrap_or(0)..] {
                [] => {}
                rest => {
                    self.backlog = Some(Box::new(Backlog { bytes: rest.to_vec(), since: Instant::now() }));
                    self.waker.wake_by_ref();
                }
            },
        }
        Ok(())
    }

    fn poll_flush(&mut self, context: &mut Context<'_>) -> Poll<Result<(), Ended>> {
        self.waker.clone_from(context.waker());
        while let Some((stream, backlog)) = self.stream.as_mut().zip(self.backlog.as_mut()) {
            match ready!(Pin::new(stream).poll_write(context, &backlog.bytes)) {
                Ok(0) | Err(_) => self.cut_off(),
                Ok(sent) if sent == backlog.bytes.len() => self.backlog = None,
                Ok(sent) => drop(backlog.bytes.drain(..sent)),
            }
        }
        Poll::Ready(if self.stream.is_some() { Ok(()) } else { Err(Ended::CutOff) })
    }

    fn cut_off(&mut self) {
        (self.stream, self.backlog) = (None, None);
        self.waker.wake_by_ref();
    }
}

fn frame(text: &str) -> Vec<u8> {
    let mut frame = Vec::with_capacity(LONGEST_FRAME_HEADER + text.len());
    let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
    header.format(text.len() as u64, &mut frame).expect("writing to memory cannot fail");
    frame.extend_from_slice(text.as_bytes());
    frame
}

#[cfg(test)]
mod tests {
    use std::future::poll_fn;

    use futures_util::StreamExt;
    use tokio::net::{TcpSocket, TcpStream};
    use tokio_tungstenite::{WebSocketStream, tungstenite::protocol::Role};

    use super::*;

    /// With the kernel's buffers as small as they can be.
    async fn connect() -> (Outbox, Sender, WebSocketStream<TcpStream>) {
        let [server, client] = [(); 2].map(|()| TcpSocket::new_v4().unwrap());
        server.set_send_buffer_size(4096).and(client.set_recv_buffer_size(4096)).unwrap();
        server.bind(([127, 0, 0, 1], 0).into()).unwrap();
        let listener = server.listen(1).unwrap();
        let client = client.connect(listener.local_addr().unwrap()).await.unwrap();
        let (outbox, sender) = open(listener.accept().await.unwrap().0.into_split().1);
        (outbox, sender, WebSocketStream::from_raw_socket(client, Role::Client, None).await)
    }

    fn numbered(number: usize, size: usize) -> String {
        format!("{number}{}", " ".repeat(size))
    }

    /// Checks that what arrives until the connection ends has no gap, and returns how much that is.
    async fn read_all(mut client: WebSocketStream<TcpStream>, size: usize) -> usize {
        let mut count = 0;
        while let Some(Ok(message)) = client.next().await {
            assert!(message.to_text().unwrap() == numbered(count, size));
            count += 1;
        }
        count
    }

    #[tokio::test]
    async fn it_is_bounded_in_bytes_and_sends_nothing_after_a_gap() {
        for size in [100, 10_000, 2 * OUTBOX_BYTES] {
            let (outbox, sender, client) = connect().await;
            let taken = (0..).take_while(|&number| outbox.send(&numbered(number, size)).is_ok()).count();
            assert!((OUTBOX_BYTES / 2..=OUTBOX_BYTES * 3 / 2 + size).contains(&(taken * size)), "{taken}");
            let _ = outbox.send("too late");
            assert_eq!(poll_fn(|context| sender.poll_readable(context)).await, Err(Ended::CutOff));
            assert!(read_all(client, size).await < taken);
        }
    }

    #[tokio::test]
    async fn a_backlog_is_sent_whole_and_in_order_also_after_the_room_has_gone() {
        let (outbox, sender, client) = connect().await;
        let reader = tokio::spawn(read_all(client, 30_000));
        for number in 0..12 {
            if number % 4 == 0 {
                poll_fn(|context| sender.poll_readable(context)).await.unwrap();
            }
            outbox.send(&numbered(number, 30_000)).unwrap();
        }
        drop(outbox);
        assert_eq!(poll_fn(|context| sender.poll_readable(context)).await, Err(Ended::Dismissed));
        drop(sender);
        assert_eq!(reader.await.unwrap(), 12);
    }
}
