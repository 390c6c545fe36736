use std::{net::IpAddr, sync::Arc};

use fatto_room::{ClientId, Input, Refusal, ServerMessage};

use super::outbox::{Outbox, Outgoing};
use crate::metrics::Metrics;

/// The sockets of one room.
pub(super) struct Audience {
    metrics: Arc<Metrics>,
    /// By rising id, which is the order of arrival.
    sockets: Vec<Socket>,
}

struct Socket {
    client: ClientId,
    address: IpAddr,
    outbox: Outbox,
    /// Kept to say again to a room that has been reloaded.
    hello: Option<Input>,
}

impl Audience {
    pub(super) fn new(metrics: Arc<Metrics>) -> Self {
        Audience { metrics, sockets: Vec::new() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.sockets.is_empty()
    }

    /// `None` once the socket has been removed.
    pub(super) fn address(&self, client: ClientId) -> Option<IpAddr> {
        self.place(client).ok().map(|place| self.sockets[place].address)
    }

    pub(super) fn add(&mut self, client: ClientId, address: IpAddr, outbox: Outbox) {
        if let Err(place) = self.place(client) {
            self.sockets.insert(place, Socket { client, address, outbox, hello: None });
        }
    }

    /// The socket closes once it has sent what it was given.
    pub(super) fn remove(&mut self, client: ClientId) {
        if let Ok(place) = self.place(client) {
            self.sockets.remove(place);
        }
    }

    pub(super) fn greet(&mut self, client: ClientId, hello: Input) {
        if let Ok(place) = self.place(client) {
            self.sockets[place].hello = Some(hello);
            self.send(client, Outgoing::Greeted);
        }
    }

    pub(super) fn hellos(&self) -> Vec<Input> {
        self.sockets.iter().filter_map(|socket| socket.hello.clone()).collect()
    }

    /// A room never waits for a socket.
    pub(super) fn send(&mut self, client: ClientId, message: Outgoing) {
        let Ok(place) = self.place(client) else { return };
        if self.sockets[place].outbox.push(message).is_err() {
            self.metrics.slow_sockets.inc();
            self.sockets.remove(place);
        }
    }

    pub(super) fn refuse(&mut self, client: ClientId, refusal: &Refusal) {
        self.metrics.refused(refusal);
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
