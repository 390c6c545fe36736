use std::sync::Arc;

use fatto_room::{ClientId, Input, Prefs, Refusal, ServerMessage, TokenHash};
use tokio::sync::mpsc::{self, error::TrySendError};

use super::Outgoing;
use crate::app::App;

/// The sockets of one room.
pub(super) struct Audience {
    app: Arc<App>,
    /// By rising id, which is the order of arrival.
    sockets: Vec<Socket>,
}

struct Socket {
    client: ClientId,
    outbox: mpsc::Sender<Outgoing>,
    /// Kept to say again to a room that has been reloaded.
    hello: Option<(Option<TokenHash>, Option<Prefs>)>,
}

impl Audience {
    pub(super) fn new(app: Arc<App>) -> Self {
        Audience { app, sockets: Vec::new() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.sockets.is_empty()
    }

    pub(super) fn has(&self, client: ClientId) -> bool {
        self.place(client).is_ok()
    }

    pub(super) fn add(&mut self, client: ClientId, outbox: mpsc::Sender<Outgoing>) {
        if let Err(place) = self.place(client) {
            self.sockets.insert(place, Socket { client, outbox, hello: None });
        }
    }

    /// The socket closes once it has sent what it was given.
    pub(super) fn remove(&mut self, client: ClientId) {
        if let Ok(place) = self.place(client) {
            self.sockets.remove(place);
        }
    }

    pub(super) fn greet(&mut self, client: ClientId, token: Option<TokenHash>, prefs: Option<Prefs>) {
        if let Ok(place) = self.place(client) {
            self.sockets[place].hello = Some((token, prefs));
            self.send(client, Outgoing::Greeted);
        }
    }

    pub(super) fn hellos(&self) -> Vec<Input> {
        let hello = |socket: &Socket| {
            socket.hello.map(|(token, prefs)| Input::Hello { client: socket.client, token, prefs })
        };
        self.sockets.iter().filter_map(hello).collect()
    }

    /// A room never waits for a socket.
    pub(super) fn send(&mut self, client: ClientId, message: Outgoing) {
        let Ok(place) = self.place(client) else { return };
        if let Err(TrySendError::Full(_)) = self.sockets[place].outbox.try_send(message) {
            self.app.metrics.slow_sockets.inc();
            self.sockets.remove(place);
        }
    }

    pub(super) fn refuse(&mut self, client: ClientId, refusal: &Refusal) {
        self.app.metrics.refused(refusal);
        self.send(client, Outgoing::Text(ServerMessage::error(refusal).to_json()));
    }

    pub(super) fn refuse_all(&mut self, refusal: &Refusal) {
        for client in self.sockets.iter().map(|socket| socket.client).collect::<Vec<_>>() {
            self.refuse(client, refusal);
        }
    }

    fn place(&self, client: ClientId) -> Result<usize, usize> {
        self.sockets.binary_search_by_key(&client, |socket| socket.client)
    }
}
