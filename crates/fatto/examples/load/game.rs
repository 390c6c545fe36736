use anyhow::{Context, Result, bail};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde::Deserialize;
use serde_json::{Value, json, value::RawValue};

use crate::{server::Server, socket::Socket};

const NAMES: [&str; 4] = ["Sara", "Luca", "Giulia", "Matteo"];

/// Four players who make random legal moves, and start again when a game ends.
pub(crate) struct Game {
    players: Vec<Player>,
    rng: ChaCha8Rng,
}

/// What the players ask for in their `hello`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum States {
    Lean,
    Plain,
}

struct Player {
    socket: Socket,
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

impl Game {
    pub(crate) async fn open(server: &Server, states: States, seed: u64) -> Result<Self> {
        let mut game = Game { players: Vec::new(), rng: ChaCha8Rng::seed_from_u64(seed) };
        let mut room = "/api/rooms".to_owned();
        for name in NAMES {
            let path = if game.players.is_empty() { room.clone() } else { format!("{room}/players") };
            let seat = server.request("POST", &path, &json!({ "name": name }).to_string()).await?;
            let seat: Value = serde_json::from_str(&seat)?;
            room = format!("/api/rooms/{}", seat["code"].as_str().context("no code")?);
            let socket = Socket::open(server, &format!("{room}/socket")).await?;
            let player = game.players.push_mut(Player { socket, state: State::default() });
            let hello = json!({ "type": "hello", "token": seat["token"], "lean": states == States::Lean });
            player.socket.send(hello.to_string()).await?;
            player.read().await?;
        }
        // No challenges, which take real seconds, and deadlines that never pass before a table's next move.
        let (rules, options) =
            (json!({"mode": "cartine_only"}), json!({"pace": "slow", "prompt_seconds": 3600}));
        game.players[0]
            .socket
            .send(json!({"type": "configure", "rules": rules, "options": options}).to_string())
            .await?;
        game.play().await?;
        Ok(game)
    }

    pub(crate) async fn show_life(&mut self) -> Result<()> {
        for player in &mut self.players {
            player.socket.show_life().await?;
        }
        Ok(())
    }

    /// Makes a move. Returns how many messages it sent, and how many bytes it received.
    pub(crate) async fn play(&mut self) -> Result<(usize, usize)> {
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

        let (sent, mut bytes) = (messages.len(), 0);
        for (seat, message) in messages {
            self.players[seat].socket.send(message).await?;
        }
        for player in &mut self.players {
            while player.state.prompt == prompt {
                bytes += player.read().await?;
            }
        }
        Ok((sent, bytes))
    }
}

impl Player {
    /// Reads a state, and returns its size.
    async fn read(&mut self) -> Result<usize> {
        let text = self.socket.read().await?;
        self.state = serde_json::from_str(&text)?;
        if self.state.code.is_some() {
            bail!("refused (a table must move at least every 6 seconds): {text}");
        }
        Ok(text.len())
    }
}
