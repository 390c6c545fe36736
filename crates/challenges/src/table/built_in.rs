//! Our own cards, which are in `data/`.

use std::sync::LazyLock;

use super::{DeckCard, Family, TableCard};

#[cfg(all(feature = "loaded-deck", target_arch = "wasm32"))]
static LOADED: std::sync::OnceLock<Vec<DeckCard>> = std::sync::OnceLock::new();

/// Every built-in card, by rising id.
#[cfg(not(all(feature = "loaded-deck", target_arch = "wasm32")))]
pub fn deck() -> &'static [DeckCard] {
    static CARDS: LazyLock<Vec<DeckCard>> = LazyLock::new(|| {
        let files = [
            include_str!("../../data/words.json"),
            include_str!("../../data/numbers.json"),
            include_str!("../../data/memory.json"),
            include_str!("../../data/talk.json"),
            include_str!("../../data/group.json"),
            include_str!("../../data/video.json"),
            include_str!("../../data/room.json"),
        ];
        in_order(files.map(|file| serde_json::from_str(file).expect("the tests read these files")).into())
    });
    &CARDS
}

/// Every built-in card, by rising id, once they have been loaded.
#[cfg(all(feature = "loaded-deck", target_arch = "wasm32"))]
pub fn deck() -> &'static [DeckCard] {
    LOADED.get().map_or(&[], Vec::as_slice)
}

/// Takes a JSON list of the files in `data/`. Only the first call counts.
#[cfg(all(feature = "loaded-deck", target_arch = "wasm32"))]
pub fn load_deck(files: &str) -> Result<(), serde_json::Error> {
    let cards = in_order(serde_json::from_str(files)?);
    LOADED.get_or_init(|| cards);
    Ok(())
}

/// The deck with the first prompts of each generator as a list, for a client that deals by itself.
pub fn listed_deck() -> Vec<DeckCard> {
    deck().iter().map(DeckCard::listed).collect()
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

fn in_order(files: Vec<Vec<DeckCard>>) -> Vec<DeckCard> {
    let mut cards = files.concat();
    cards.sort_unstable_by_key(|card| card.face().id);
    cards
}
