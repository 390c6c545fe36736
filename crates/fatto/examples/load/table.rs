use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde::Deserialize;
use serde_json::{Value, json, value::RawValue};
use tokio::net::TcpStream;
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

use crate::server::Server;

const NAMES: [&str; 4] = ["Sara", "Luca", "Giulia", "Matteo"];

/// Four players who make random legal moves, and start again when a game ends.
pub(crate) struct Table {
    players: Vec<Player>,
    rng: ChaCha8Rng,
}

/// A stored change that all four were told of. A response window that nobody answers is one move,
/// though it takes an `allow` from each player who is asked.
pub(crate) struct Played {
    /// From the first message sent until the last player has the new state.
    pub(crate) latency: Duration,
    pub(crate) sent: usize,
    pub(crate) bytes: usize,
}

struct Player {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    state: State,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct State {
    prompt: u64,
    legal: Vec<Box<RawValue>>,
    /// Present in an error instead.
    code: Option<String>,
}

impl Table {
    pub(crate) async fn open(server: &Server, seed: u64) -> Result<Self> {
        let mut table = Table { players: Vec::new(), rng: ChaCha8Rng::seed_from_u64(seed) };
        let mut room = "/api/rooms".to_owned();
        for name in NAMES {
            let path = if table.players.is_empty() { room.clone() } else { format!("{room}/players") };
            let seat = server.request("POST", &path, &json!({ "name": name }).to_string()).await?;
            let seat: Value = serde_json::from_str(&seat)?;
            room = format!("/api/rooms/{}", seat["code"].as_str().context("no code")?);
            let url = format!("ws://{}{room}/socket", server.address);
            let config = WebSocketConfig::default().read_buffer_size(4096);
            let (socket, _) = connect_async_with_config(url, Some(config), true).await?;
            let player = table.players.push_mut(Player { socket, state: State::default() });
            player.send(json!({ "type": "hello", "token": seat["token"] }).to_string()).await?;
            player.read().await?;
        }
        // No challenges, which take real seconds, and deadlines that never pass before a table's next move.
        let (rules, options) =
            (json!({"mode": "cartine_only"}), json!({"pace": "slow", "prompt_seconds": 3600}));
        table.players[0]
            .send(json!({"type": "configure", "rules": rules, "options": options}).to_string())
            .await?;
        table.play().await?;
        Ok(table)
    }

    pub(crate) async fn show_life(&mut self) -> Result<()> {
        for player in &mut self.players {
            player.socket.send(Message::Pong(Default::default())).await?;
        }
        Ok(())
    }

    pub(crate) async fn play(&mut self) -> Result<Played> {
        let prompt = self.players[0].state.prompt;
        let mut messages = Vec::new();
        for (seat, player) in self.players.iter().enumerate() {
            let Some(choice) = player.state.legal.choose(&mut self.rng) else { continue };
            let is_allow = choice.get().contains("allow");
            // The others stay silent when someone responds, so that no message arrives stale.
            if !is_allow {
                messages.clear();
            }
            messages.push((seat, format!(r#"{{"type":"move","prompt":{prompt},"move":{choice}}}"#)));
            if !is_allow {
                break;
            }
        }
        if messages.is_empty() {
            messages.push((0, json!({ "type": "start" }).to_string()));
        }

        let (start, sent, mut bytes) = (Instant::now(), messages.len(), 0);
        for (seat, message) in messages {
            self.players[seat].send(message).await?;
        }
        for player in &mut self.players {
            while player.state.prompt == prompt {
                bytes += player.read().await?;
            }
        }
        Ok(Played { latency: start.elapsed(), sent, bytes })
    }
}

impl Player {
    async fn send(&mut self, message: String) -> Result<()> {
        Ok(self.socket.send(Message::text(message)).await?)
    }

    /// Reads a state, and returns its size.
    async fn read(&mut self) -> Result<usize> {
        loop {
            let Message::Text(text) = self.socket.next().await.context("the socket closed")?? else {
                continue;
            };
            self.state = serde_json::from_str(&text)?;
            if self.state.code.is_some() {
                bail!("refused (a table must move at least every 6 seconds): {text}");
            }
            return Ok(text.len());
        }
    }
}
