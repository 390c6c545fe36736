//! The engine that the page runs in a worker: a room with its bots, and the review.
//!
//! It takes and gives JSON text, and is told the time and its entropy. A refusal is thrown as its JSON.

mod wire;

use std::collections::VecDeque;

use fatto_challenges::DailyLog;
use fatto_host::{Decision, Effects, Hosted, Review, hash_token, read_message, read_sent_pack};
use fatto_room::{Input, Millis, Refusal, Room, ServerMessage};
use wasm_bindgen::prelude::wasm_bindgen;

pub use wire::{EngineReply, EngineRequest};

#[wasm_bindgen]
pub struct LocalRoom {
    hosted: Hosted,
    waiting: VecDeque<Decision>,
}

#[wasm_bindgen]
impl LocalRoom {
    #[wasm_bindgen(constructor)]
    pub fn new(entropy: &[u8], now: f64) -> Result<LocalRoom, String> {
        Ok(LocalRoom::of(Room::new(seed(entropy)?, now as Millis)))
    }

    pub fn restore(
        snapshot: &str,
        history: Vec<String>,
        entropy: &[u8],
        now: f64,
    ) -> Result<LocalRoom, String> {
        let room = Room::resume(snapshot, &history, seed(entropy)?, now as Millis);
        room.map(LocalRoom::of).map_err(|error| json(Refusal::from(error)))
    }

    /// Takes an [`EngineRequest`] and gives an [`EngineReply`].
    pub fn handle(&mut self, request: &str, now: f64) -> Result<String, String> {
        let request = serde_json::from_str(request).map_err(Refusal::bad_request).map_err(json)?;
        let Effects { change, messages, close, decisions } =
            self.apply(request, now as Millis).map_err(json)?;
        self.waiting.extend(decisions);
        let (deadline, thinking) = (self.hosted.room().next_deadline(), !self.waiting.is_empty());
        Ok(json(EngineReply { change: change.map(Into::into), messages, close, deadline, thinking }))
    }

    /// The finished game, as a saved game. This takes seconds.
    pub fn review(&self, token: &str) -> Result<String, String> {
        let game = self.hosted.room().finished_game(&hash_token(token)).map_err(json)?;
        Ok(Review::of(&game).work_out())
    }
}

impl LocalRoom {
    fn of(room: Room) -> LocalRoom {
        LocalRoom { hosted: Hosted::new(room), waiting: VecDeque::new() }
    }

    fn apply(&mut self, request: EngineRequest, now: Millis) -> Result<Effects, Refusal> {
        let input = match request {
            EngineRequest::Join { person, token } => person.seat(&token),
            EngineRequest::SetPack { token, pack } => {
                let pack = pack.map(|pack| read_sent_pack(json(pack).as_bytes())).transpose()?;
                Input::SetPack { token: hash_token(&token), pack }
            }
            EngineRequest::Message { client, text } => {
                let effects = read_message(client, &text).and_then(|input| self.hosted.handle(input, now));
                return Ok(effects.unwrap_or_else(|refusal| Effects {
                    messages: vec![(client, ServerMessage::error(&refusal).to_json())],
                    ..Effects::default()
                }));
            }
            EngineRequest::Disconnect { client } => Input::Disconnect { client },
            EngineRequest::Tick => Input::Tick,
            EngineRequest::Think => {
                self.waiting.pop_front().map_or(Input::Tick, |decision| decision.decide(1))
            }
        };
        self.hosted.handle(input, now)
    }
}

/// The saved game, from the `deferred` of a host's review. This takes seconds.
#[wasm_bindgen(js_name = workOut)]
pub fn work_out(deferred: &str) -> Result<String, String> {
    let review: Review = serde_json::from_str(deferred).map_err(Refusal::bad_request).map_err(json)?;
    Ok(review.work_out())
}

/// What `POST /api/daily` answers.
#[wasm_bindgen]
pub fn daily(log: &str) -> Result<String, String> {
    let log: DailyLog = serde_json::from_str(log).map_err(Refusal::bad_request).map_err(json)?;
    Ok(json(log.judge()))
}

/// Takes `cards.CODE.json`, or several of them merged. It is no part of the engine so that a game against bots need not wait for it.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen(js_name = loadDeck)]
pub fn load_deck(files: &str) -> Result<(), String> {
    fatto_challenges::load_deck(files).map_err(Refusal::bad_request).map_err(json)
}

fn seed(entropy: &[u8]) -> Result<[u8; 32], String> {
    entropy.try_into().map_err(|_| json(Refusal::bad_request("entropy is 32 bytes")))
}

fn json(value: impl serde::Serialize) -> String {
    serde_json::to_string(&value).expect("our types have string keys and no failing serialisers")
}
