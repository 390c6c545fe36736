//! Our own cards and twists: `data/`, with their words from `languages/CODE/cards/`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{DeckCard, Family, TableCard, twist::Rule};

#[derive(Deserialize)]
struct BuiltIn {
    cards: Vec<DeckCard>,
    twists: Vec<Rule>,
}

#[cfg(not(all(feature = "loaded-deck", target_arch = "wasm32")))]
fn built_in() -> Option<&'static BuiltIn> {
    static EMBEDDED: LazyLock<BuiltIn> = LazyLock::new(|| {
        serde_json::from_str(include_str!(concat!(env!("OUT_DIR"), "/deck.json"))).expect("the tests read it")
    });
    Some(&EMBEDDED)
}

#[cfg(all(feature = "loaded-deck", target_arch = "wasm32"))]
thread_local!(static LOADED: std::cell::Cell<Option<&'static BuiltIn>> = const { std::cell::Cell::new(None) });

#[cfg(all(feature = "loaded-deck", target_arch = "wasm32"))]
fn built_in() -> Option<&'static BuiltIn> {
    LOADED.get()
}

/// Takes a deck that `fatto-wasm-build` wrote. It replaces the last, whose memory is not given back:
/// a page loads another only when it gains a language.
#[cfg(all(feature = "loaded-deck", target_arch = "wasm32"))]
pub fn load_deck(json: &str) -> Result<(), serde_json::Error> {
    serde_json::from_str(json).map(|loaded| LOADED.set(Some(Box::leak(Box::new(loaded)))))
}

/// Every built-in card, by rising id. A page's engine has none until they are loaded.
pub fn deck() -> &'static [DeckCard] {
    built_in().map_or(&[], |all| &all.cards)
}

pub(super) fn twist_rules() -> &'static [Rule] {
    built_in().map_or(&[], |all| &all.twists)
}

/// The deck with the first prompts of each generator as a list, for a client that deals by itself.
/// It has no drawings, which need a room to carry their strokes.
pub fn listed_deck() -> Vec<DeckCard> {
    deck().iter().filter(|card| card.face().handicap.is_none()).map(DeckCard::listed).collect()
}

/// Every built-in card, by rising id, with its first prompt in each language.
pub fn table_cards() -> &'static [TableCard] {
    static CARDS: LazyLock<Vec<TableCard>> = LazyLock::new(|| deck().iter().map(DeckCard::sample).collect());
    &CARDS
}

/// The family of the built-in card with this id. A pack's card has none, and nor has a player's own.
pub fn family_of(id: u16) -> Option<Family> {
    let place = deck().binary_search_by_key(&id, |card| card.face().id).ok()?;
    deck()[place].family
}
