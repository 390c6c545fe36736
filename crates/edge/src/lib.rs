//! What the Worker and its Durable Objects decide. `edge/src` carries it out.
//!
//! Each call takes and gives the JSON of the types in `edge/src/wire.ts`, and is told the time and its chance.

mod front;
mod object;
mod reply;
#[cfg(test)]
mod typescript;
mod visitor;

use fatto_host::http::{HASHED_FILES, SECURITY_HEADERS};
use fatto_room::Millis;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::wasm_bindgen;

/// Takes `cards.json`. It is called as the Worker starts, whose time no request is charged for.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen]
pub fn prepare(cards: &str) {
    fatto_challenges::load_deck(cards).expect("the cards were built with this module");
    front::write_listings();
}

/// The file `_headers`, by which Cloudflare serves the client's files without the Worker.
#[wasm_bindgen(js_name = headersFile)]
pub fn headers_file() -> String {
    let common = SECURITY_HEADERS.map(|(name, value)| format!("  {name}: {value}\n")).concat();
    let (folder, caching) = HASHED_FILES;
    format!("/*\n{common}/{folder}*\n  cache-control: {caching}\n")
}

/// From a `Head` to a `Plan`.
#[wasm_bindgen]
pub fn plan(head: &str) -> String {
    json(&front::plan(parse(head)))
}

/// The `Reply` with the text of the page that was planned.
#[wasm_bindgen]
pub fn page(text: &str, head: &str) -> String {
    json(&front::page(text, &parse(head)))
}

/// The `Reply` to a daily run's log.
#[wasm_bindgen]
pub fn daily(body: &[u8]) -> String {
    json(&front::daily(body))
}

/// From the text of what was thrown to a `Trouble`.
#[wasm_bindgen]
pub fn trouble(error: &str, may_be_done: bool) -> String {
    json(&reply::Trouble::of(error, may_be_done))
}

/// From what a visitor's object has stored and an `Errand` to a `Verdict`.
#[wasm_bindgen]
pub fn visit(stored: Option<String>, errand: &str, now: f64) -> String {
    json(&visitor::visit(stored.as_deref(), parse(errand), now as Millis))
}

#[wasm_bindgen]
pub struct EdgeRoom(object::Object);

#[wasm_bindgen]
impl EdgeRoom {
    /// Takes a `Setup`.
    #[wasm_bindgen(constructor)]
    pub fn new(setup: &str, now: f64) -> EdgeRoom {
        EdgeRoom(object::Object::wake(parse(setup), now as Millis))
    }

    /// From an `Occasion`, and a request's body, to an `Outcome`.
    pub fn handle(&mut self, occasion: &str, body: &[u8], now: f64) -> String {
        json(&self.0.handle(parse(occasion), body, now as Millis))
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> T {
    // The parser's own message could quote a token into the log.
    serde_json::from_str(text)
        .unwrap_or_else(|_| panic!("the Worker sends the types that were generated for it"))
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our types have string keys and no failing serialisers")
}
