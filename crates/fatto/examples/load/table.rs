use std::time::{Duration, Instant};

use anyhow::Result;

use crate::{
    game::{Game, States},
    server::Server,
    socket::Socket,
};

/// What a server's tables do.
#[derive(Clone, Copy)]
pub(crate) enum Workload {
    Game(States),
    Relay,
}

/// Four sockets in one room.
pub(crate) enum Table {
    Game(Box<Game>),
    Relay { sockets: Vec<Socket>, turn: usize },
}

/// A change that all four were told of. A response window that nobody answers is one move, though it
/// takes an `allow` from each player who is asked.
pub(crate) struct Played {
    /// From the first message sent until the last player has the answer.
    pub(crate) latency: Duration,
    pub(crate) messages_sent: usize,
    pub(crate) bytes_received: usize,
}

impl Table {
    pub(crate) async fn open(server: &Server, workload: Workload, number: u32) -> Result<Table> {
        if let Workload::Game(states) = workload {
            return Ok(Table::Game(Game::open(server, states, number.into()).await?.into()));
        }
        let mut sockets = Vec::new();
        for _ in 0..4 {
            sockets.push(Socket::open(server, &format!("/{number}")).await?);
        }
        Ok(Table::Relay { sockets, turn: 0 })
    }

    pub(crate) async fn show_life(&mut self) -> Result<()> {
        match self {
            Table::Game(game) => game.show_life().await,
            Table::Relay { .. } => Ok(()),
        }
    }

    pub(crate) async fn play(&mut self) -> Result<Played> {
        let start = Instant::now();
        let (messages_sent, bytes_received) = match self {
            Table::Game(game) => game.play().await?,
            Table::Relay { sockets, turn } => {
                *turn = (*turn + 1) % sockets.len();
                sockets[*turn].send("m".repeat(60)).await?;
                let mut bytes = 0;
                for socket in sockets {
                    bytes += socket.read().await?.len();
                }
                (1, bytes)
            }
        };
        Ok(Played { latency: start.elapsed(), messages_sent, bytes_received })
    }
}
