use std::{
    thread,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use fatto_rules::Card;
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Address, PATIENCE, Socket};

/// What players keep of a room.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Seats {
    pub(crate) code: String,
    pub(crate) tokens: Vec<String>,
}

/// People at a table, each with a socket, played in step from one thread.
pub(crate) struct Table {
    pub(crate) seats: Seats,
    pub(crate) sockets: Vec<Socket>,
    rng: ChaCha8Rng,
}

/// Settings for a game that never has to wait for a clock.
pub(crate) fn no_challenges() -> Value {
    json!({ "rules": { "mode": "cartine_only" }, "options": { "pace": "slow" } })
}

/// A deck with these counts, and none of any other card but FATTO! and CARTINA.
pub(crate) fn only(counts: Value) -> Value {
    let mut deck = json!({ "fatto": 4, "cartina": 3 });
    for card in Card::ALL {
        let id = card.to_string().to_lowercase().replace('!', "");
        deck[&id] = json!(counts[&id].as_u64().or(deck[&id].as_u64()).unwrap_or(0));
    }
    deck
}

impl Seats {
    pub(crate) fn take(server: &Address, players: usize) -> Self {
        let (code, host) = server.make_room();
        let guests = (1..players).map(|seat| server.join(&code, &format!("Guest {seat}")).field("token"));
        Seats { tokens: [host].into_iter().chain(guests).collect(), code }
    }

    /// The players take the nodes in turn.
    pub(crate) fn connect(&self, nodes: &[&Address]) -> Result<Table> {
        let sockets = self.tokens.iter().zip(nodes.iter().cycle());
        let sockets = sockets.map(|(token, node)| Socket::hello(node, &self.code, Some(token)));
        let mut table = Table {
            seats: self.clone(),
            sockets: sockets.collect::<Result<_>>()?,
            rng: ChaCha8Rng::seed_from_u64(0),
        };
        table.rng = ChaCha8Rng::seed_from_u64(table.seq());
        table.catch_up(table.sockets.len() - 1)?;
        Ok(table)
    }
}

impl Table {
    /// A game of three that has just been dealt. `settings` has `rules`, `options` or both.
    pub(crate) fn deal(nodes: &[&Address], mut settings: Value) -> Result<Self> {
        let mut table = Seats::take(nodes[0], 3).connect(nodes)?;
        settings["type"] = json!("configure");
        table.act(0, &settings)?;
        table.act(0, &json!({ "type": "start" }))?;
        Ok(table)
    }

    /// Sends a message that must be taken, and brings everyone up to date.
    pub(crate) fn act(&mut self, seat: usize, message: &Value) -> Result<()> {
        let errors = self.sockets[seat].ask(message)?;
        ensure!(errors.is_empty(), "{message} was refused: {errors:?}");
        self.catch_up(seat)
    }

    pub(crate) fn state(&self) -> &Value {
        &self.sockets[0].state
    }

    pub(crate) fn seq(&self) -> u64 {
        self.sockets.iter().filter_map(|socket| socket.state["seq"].as_u64()).max().unwrap_or(0)
    }

    pub(crate) fn phase(&self) -> &str {
        self.state()["view"]["phase"].as_str().unwrap_or("lobby")
    }

    pub(crate) fn turn(&self) -> usize {
        self.state()["view"]["turn"].as_u64().unwrap_or(0) as usize
    }

    pub(crate) fn play_until(&mut self, done: impl Fn(&Table) -> bool) -> Result<()> {
        let start = Instant::now();
        while !done(self) {
            ensure!(start.elapsed() < PATIENCE, "the game is stuck at {}", self.state());
            self.step()?;
        }
        Ok(())
    }

    pub(crate) fn play_to_the_end(&mut self) -> Result<()> {
        self.play_until(|table| table.phase() == "over")?;
        let view = &self.state()["view"];
        let ending = &self.state()["room"]["ending"];
        let is_round = self.state()["room"]["rules"]["first_out_loses"] == true;
        let (named, place) = if is_round { (&view["loser"], 1) } else { (&view["winner"], 0) };
        ensure!(view["alive"][named.as_u64().unwrap_or(99) as usize] == !is_round, "no result in {view}");
        ensure!(ending["order"][place][0] == *named && ending["moments"].is_array(), "it ends in {ending}");
        Ok(())
    }

    /// Someone does something at random. Outside a game, the host deals. Challenges are failed, since
    /// each takes real time.
    pub(crate) fn step(&mut self) -> Result<()> {
        let next = match self.phase() {
            "lobby" | "over" => {
                let host = self.sockets.iter().position(|socket| socket.state["you"]["host"] == true);
                host.map(|host| (host, json!({ "type": "start" })))
            }
            "challenge" => self.next_in_challenge(),
            _ => self.sockets.iter().enumerate().find_map(|(seat, socket)| {
                Some((seat, socket.moving(socket.legal().choose(&mut self.rng)?)))
            }),
        };
        let Some((seat, message)) = next else {
            thread::sleep(Duration::from_millis(50));
            return self.refresh();
        };
        let errors = self.sockets[seat].ask(&message)?;
        // On a loaded machine a deadline can get there first, which the next prompt proves. Anything else
        // panics, so that a test which expects its sockets to be cut cannot take it for that.
        let is_late = errors == ["stale_prompt"] && self.sockets[seat].state["prompt"] != message["prompt"];
        assert!(errors.is_empty() || is_late, "{message} was refused: {errors:?}");
        if self.phase() == "challenge" { self.refresh() } else { self.catch_up(seat) }
    }

    /// Reads all that has been said to anyone, whether or not it was a stored change.
    pub(crate) fn refresh(&mut self) -> Result<()> {
        for socket in &mut self.sockets {
            let errors = socket.drain()?;
            assert!(errors.is_empty(), "errors that nothing asked for: {errors:?}");
        }
        self.catch_up(self.sockets.len() - 1)
    }

    fn next_in_challenge(&self) -> Option<(usize, Value)> {
        let (challenge, player) = (&self.state()["challenge"], self.turn());
        let task = &challenge["task"];
        let has_voted =
            |seat: &usize| task["voted"].as_array().is_some_and(|voted| voted.contains(&json!(seat)));
        let judge = (0..self.sockets.len()).find(|seat| *seat != player && !has_voted(seat));
        let (seat, mut message) = match challenge["stage"].as_str()? {
            "ready" => (player, json!({ "type": "start_challenge" })),
            "voting" => (judge?, json!({ "type": "vote", "passed": false })),
            "countdown" | "running" if task["type"] == "table" => {
                (judge?, json!({ "type": "end_challenge" }))
            }
            "running" if task["shown"]["frame"].is_null() => {
                let step = task["shown"]["entries"].as_array()?.len();
                (player, json!({ "type": "answer", "step": step, "value": u16::MAX }))
            }
            _ => return None,
        };
        message["prompt"] = self.state()["prompt"].clone();
        Some((seat, message))
    }

    fn catch_up(&mut self, with: usize) -> Result<()> {
        let seq = self.sockets[with].state["seq"].as_u64();
        self.sockets.iter_mut().try_for_each(|socket| socket.until(|state| state["seq"].as_u64() >= seq))
    }

    /// Checks that this table, connected anew, has all that `before` was ever told.
    #[track_caller]
    pub(crate) fn assert_resumes(&self, before: &Table) {
        for (now, then) in self.sockets.iter().zip(&before.sockets) {
            let seq = |socket: &Socket| socket.state["seq"].as_u64();
            assert!(seq(now) >= seq(then), "a change was lost:\n{}\n{}", then.state, now.state);
            if seq(now) == seq(then) {
                for part in ["prompt", "seat", "view"] {
                    assert_eq!(now.state[part], then.state[part]);
                }
                // A long game's log is sent from some point on.
                assert!(then.log.ends_with(&now.log) && now.log.is_empty() == then.log.is_empty());
            }
            let is_same_game = now.state["room"]["game"] == then.state["room"]["game"];
            if let Some(last) = then.log.last().filter(|_| is_same_game) {
                assert!(now.log.contains(last), "the history lacks {last}");
            }
        }
    }
}
