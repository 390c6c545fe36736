//! A room of several languages, and players who have ruled word games out.

use std::collections::BTreeSet;

use fatto_challenges::{Language, TableCard, Twist, Vocabulary};
use serde_json::{Value, json};

use crate::{
    challenges::challenged,
    fresh::{card, challenge, lobby, set_prefs, task},
    table::Table,
};

/// A partner dictates five foods.
const ORDER: u16 = 9;

fn reading(language: &str) -> Value {
    json!({ "language": language })
}

fn without_word_games() -> Value {
    json!({ "without": { "words": true } })
}

fn seat_all(table: &mut Table, prefs: &[Value]) {
    (0..).zip(prefs).for_each(|(seat, prefs)| set_prefs(table, seat, prefs.clone()));
}

fn dealt(table: &Table) -> TableCard {
    serde_json::from_value(table.disk.saved()["challenge"]["task"]["table"]["dealt"].take()).unwrap()
}

/// The cards that seat 0 draws among these people, each with its partners.
fn draws(prefs: &[Value]) -> Vec<(TableCard, Vec<u8>)> {
    let mut table = lobby(prefs.len() as u8, 0, &[], json!({ "place": "room" }));
    seat_all(&mut table, prefs);
    let draw = |_| {
        let partners = serde_json::from_value(challenge(&mut table)["partners"].take()).unwrap();
        (dealt(&table), partners)
    };
    (0..40).map(draw).collect()
}

fn vocabularies(prefs: &[Value]) -> [bool; 3] {
    let draws = draws(prefs);
    [None, Some(Vocabulary::Shared), Some(Vocabulary::Game)]
        .map(|vocabulary| draws.iter().any(|(card, _)| card.vocabulary == vocabulary))
}

fn partners_in(vocabulary: Option<Vocabulary>, draws: &[(TableCard, Vec<u8>)]) -> Vec<u8> {
    let of_those = draws.iter().filter(|(card, _)| card.vocabulary == vocabulary);
    BTreeSet::from_iter(of_those.flat_map(|(_, partners)| partners.clone())).into_iter().collect()
}

#[test]
fn someone_alone_in_their_language_gets_only_cards_that_need_none() {
    assert_eq!(vocabularies(&["en", "it", "it"].map(reading)), [true, false, false]);
    // A language that we lack reads English.
    assert_eq!(vocabularies(&["en", "it", "ja"].map(reading)), [true; 3]);
}

#[test]
fn words_are_played_with_partners_of_the_same_language_and_the_rest_with_anyone() {
    let draws = draws(&["it", "en", "it", "en"].map(reading));
    assert_eq!(partners_in(Some(Vocabulary::Game), &draws), [2]);
    assert_eq!(partners_in(Some(Vocabulary::Shared), &draws), [2]);
    assert!(partners_in(None, &draws).iter().any(|partner| [1, 3].contains(partner)));
    assert!(draws.iter().all(|(card, partners)| partners.len() == usize::from(card.partners)));
}

#[test]
fn the_judge_who_understands_must_also_hear() {
    let deaf = json!({ "language": "it", "no_hearing": true });
    let draws = draws(&[reading("it"), deaf, reading("en")]);
    let is_said = |card: &TableCard| json!(card.demands).to_string().contains("speech");
    assert!(draws.iter().any(|(card, _)| is_said(card)));
    assert!(draws.iter().all(|(card, _)| card.vocabulary.is_none() || !is_said(card)));
}

#[test]
fn word_games_can_be_ruled_out_as_player_and_as_partner() {
    assert_eq!(vocabularies(&[without_word_games(), json!({}), json!({})]), [true, true, false]);
    let draws = draws(&[json!({}), without_word_games(), json!({})]);
    assert_eq!(partners_in(Some(Vocabulary::Game), &draws), [2]);
}

#[test]
fn twists_follow_the_same_rules() {
    let vocabularies = |prefs: &[Value]| {
        let mut table = lobby(prefs.len() as u8, 0, &[], json!({}));
        seat_all(&mut table, prefs);
        let mut met = Vec::new();
        for _ in 0..25 {
            challenge(&mut table);
            // The level counts from the swap on.
            let mut saved = table.disk.saved();
            saved["game"]["challenges_passed"][0] = json!(4);
            table.disk.snapshot = saved.to_string();
            table.restart();
            table.ok(0, json!({ "type": "swap_challenge" }));
            let twists = table.disk.saved()["challenge"]["task"]["table"]["twists"].take();
            met.extend(serde_json::from_value::<Vec<Twist>>(twists).unwrap());
        }
        [Vocabulary::Shared, Vocabulary::Game].map(|it| met.iter().any(|twist| twist.vocabulary == Some(it)))
    };
    assert_eq!(vocabularies(&["it", "it"].map(reading)), [true, true]);
    assert_eq!(vocabularies(&["it", "en"].map(reading)), [false, false]);
    assert_eq!(vocabularies(&[without_word_games(), json!({})]), [true, false]);
}

#[test]
fn a_card_keeps_its_language_and_finds_another_partner_or_gives_way() {
    let mut table = challenged(json!({ "card": ORDER }), |_| ());
    let text = task(&table, 0)["text"].take();
    set_prefs(&mut table, 0, reading("en"));
    table.restart();
    assert_eq!((dealt(&table).id, dealt(&table).dealt_in), (ORDER, Some(Language::IT)));

    set_prefs(&mut table, 0, reading("it"));
    for _ in 1..4 {
        assert_eq!(task(&table, 0)["text"], text);
        let partner = task(&table, 0)["partners"][0].as_u64().unwrap();
        set_prefs(&mut table, partner, reading("en"));
    }
    assert_eq!(dealt(&table).vocabulary, None);
}

#[test]
fn a_pack_is_for_everyone() {
    let pack = [card("Dictate five foods to {1}", json!({ "partners": 1 }))];
    let mut table = lobby(2, 0, &pack, json!({}));
    seat_all(&mut table, &[without_word_games(), reading("en")]);
    assert_eq!(challenge(&mut table)["partners"], json!([1]));
}
