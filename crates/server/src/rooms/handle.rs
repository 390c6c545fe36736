use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use fatto_room::{ClientId, Input, Refusal, TokenHash};
use fatto_store::Node;
use tokio::sync::{mpsc, oneshot};

use super::Finished;

/// A socket this many messages behind is dropped, and catches up by reconnecting.
const OUTBOX: usize = 256;

/// The way to a room's task, which stays in memory while any of these exists.
#[derive(Clone)]
pub(crate) struct RoomHandle(pub(super) mpsc::Sender<Mail>);

pub(super) type Reply<T> = oneshot::Sender<Result<T, Refusal>>;

/// Large contents are boxed, since every mailbox keeps room for 32 of these.
pub(super) enum Mail {
    /// Answered with the owner if that is another node.
    Locate(Reply<Option<Node>>),
    Attach(ClientId, mpsc::Sender<Outgoing>),
    /// From a socket or a bot.
    Input(Box<Input>),
    /// From an HTTP request.
    Request(Box<Input>, Reply<()>),
    Finished(Box<TokenHash>, Reply<Arc<Finished>>),
    Reload,
    Stop,
}

/// From a room to a socket. When the room drops its sender, the socket is closed.
pub(crate) enum Outgoing {
    Text(String),
    /// A state after a step of the game.
    Step(String),
    /// The socket's `hello` was taken.
    Greeted,
}

impl RoomHandle {
    /// Returns once the input's change is stored.
    pub(crate) async fn request(&self, input: Input) -> Result<(), Refusal> {
        let reply = self.ask(|reply| Mail::Request(Box::new(input), reply)).await;
        reply.unwrap_or(Err(Refusal::StorageUnavailable))
    }

    /// The game that has just ended, for one of its players.
    pub(crate) async fn finished_game(&self, token: TokenHash) -> Result<Arc<Finished>, Refusal> {
        let reply = self.ask(|reply| Mail::Finished(Box::new(token), reply)).await;
        reply.unwrap_or(Err(Refusal::StorageUnavailable))
    }

    /// Adds a socket, which must end with [`Input::Disconnect`].
    pub(crate) async fn attach(&self) -> (ClientId, mpsc::Receiver<Outgoing>) {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        let client = NEXT.fetch_add(1, Ordering::Relaxed);
        let (outbox, outgoing) = mpsc::channel(OUTBOX);
        let _ = self.0.send(Mail::Attach(client, outbox)).await;
        (client, outgoing)
    }

    /// If the task has ended, its sockets learn so from their outboxes.
    pub(crate) async fn post(&self, input: Input) {
        let _ = self.0.send(Mail::Input(Box::new(input))).await;
    }

    /// `None` if the task has ended.
    pub(super) async fn ask<T>(&self, mail: impl FnOnce(Reply<T>) -> Mail) -> Option<Result<T, Refusal>> {
        let (reply, answer) = oneshot::channel();
        self.0.send(mail(reply)).await.ok()?;
        answer.await.ok()
    }
}
