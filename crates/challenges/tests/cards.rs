//! The built-in table challenges, as data.

use std::collections::HashSet;

use fatto_challenges::{Language, Localized, Medium, TableCard, table_cards};

fn texts(card: &TableCard) -> impl Iterator<Item = &Localized> {
    [&card.title, &card.text, &card.pass].into_iter().chain(&card.answer).chain(&card.secret)
}

fn count(holds: impl Fn(&TableCard) -> bool) -> usize {
    table_cards().iter().filter(|card| holds(card)).count()
}

#[test]
fn there_are_enough_for_every_kind_of_table() {
    assert!(table_cards().len() >= 60);
    assert!(count(|card| card.min_players == 3) >= 15);
    assert!(count(|card| card.needs == Medium::Voice && card.min_players == 2 && !card.physical) >= 25);
    assert!(count(|card| card.needs == Medium::Video) > 0 && count(|card| card.needs == Medium::Room) > 0);
}

#[test]
fn ids_rise_and_stay_below_those_of_packs() {
    assert!(table_cards().is_sorted_by(|one, next| one.id < next.id));
    assert_eq!(count(|card| !(1..1000).contains(&card.id)), 0);
}

#[test]
fn every_text_is_there_in_every_language_and_fits_a_card() {
    for &language in Language::ALL {
        let mut seen = HashSet::new();
        for card in table_cards() {
            assert!(seen.insert(card.title.get(language)), "card {} repeats a title", card.id);
            assert!(seen.insert(card.text.get(language)), "card {} repeats a text", card.id);
            for text in texts(card).map(|text| text.get(language)) {
                assert!((1..=220).contains(&text.chars().count()) && text == text.trim(), "{text:?}");
            }
        }
    }
    assert_eq!(count(|card| card.text.it == card.text.en || card.pass.it == card.pass.en), 0);
}

#[test]
fn the_text_names_exactly_the_partners_that_the_room_will_pick() {
    for (card, language) in
        table_cards().iter().flat_map(|card| Language::ALL.iter().map(move |&each| (card, each)))
    {
        let places = &["{1}", "{2}"][..card.partners.into()];
        assert!(places.iter().all(|place| card.text.get(language).contains(place)), "card {}", card.id);
        assert!(!card.title.get(language).contains('{'), "card {}", card.id);
        for text in texts(card) {
            let rest =
                places.iter().fold(text.get(language).to_owned(), |text, place| text.replace(place, ""));
            assert!(!rest.contains(['{', '}']), "card {}: {rest}", card.id);
        }
    }
}

#[test]
fn tags_agree_with_each_other() {
    for card in table_cards() {
        assert_eq!(card.min_players, if card.partners == 2 { 3 } else { 2 }, "card {}", card.id);
        assert!((10..=60).contains(&card.seconds), "card {}", card.id);
        assert!(!(card.physical && card.needs == Medium::Voice), "card {} cannot be judged by ear", card.id);
        assert!(card.answer.is_none() || card.secret.is_none(), "card {}", card.id);
    }
}
