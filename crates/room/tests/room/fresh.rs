//! What a room draws: cards that fit, and none that it or its host has seen.

use std::collections::{BTreeSet, HashSet};

use fatto_challenges::{DeckCard, Language, Localized, Pack, deck, level};
use fatto_room::{Input, Room};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::table::{SPECTATOR, Table, token};

pub(crate) fn card(text: &str, extra: Value) -> Value {
    let mut card = json!({ "text": text, "seconds": 20, "min_players": 2 });
    card.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    card
}

fn set_pack(table: &mut Table, cards: &[Value]) {
    let pack: Pack = serde_json::from_value(json!({ "challenges": cards })).unwrap();
    table.handle(Input::SetPack { token: token(0), pack: Some(pack) }).unwrap();
}

/// A lobby whose first player draws a FATTO! before long. With `pack`, that is played alone.
pub(crate) fn lobby(people: u8, bots: u8, pack: &[Value], mut challenges: Value) -> Table {
    let mut table = Table::lobby(people, bots);
    table.connect(SPECTATOR);
    if !pack.is_empty() {
        set_pack(&mut table, pack);
    }
    (challenges["sort"], challenges["pack_alone"]) = (json!("table"), json!(true));
    let options = json!({ "first": 0, "challenges": challenges });
    table.ok(0, json!({ "type": "configure", "options": options }));
    table
}

/// Deals a game, stacks a FATTO! on its deck, and gives the task of seat 0.
pub(crate) fn challenge(table: &mut Table) -> Value {
    table.ok(0, json!({ "type": "end_game" }));
    table.ok(0, json!({ "type": "start" }));
    let mut saved = table.disk.saved();
    let cards = saved["game"]["deck"].as_array_mut().unwrap();
    let fatto = cards.iter().position(|card| card[0] == "fatto").unwrap();
    let top = cards.len() - 1;
    cards.swap(top, fatto);
    table.disk.snapshot = saved.to_string();
    table.restart();
    table.play(0, json!({ "type": "draw" }));
    table.play(0, json!({ "type": "challenge" }));
    task(table, 0)
}

pub(crate) fn task(table: &Table, client: u64) -> Value {
    table.state(client)["challenge"]["task"].take()
}

/// As a room of Italian and English readers is sent it.
fn sent(text: &Localized) -> Value {
    json!(text.for_readers(|_| false))
}

fn texts(table: &mut Table, draws: usize) -> Vec<String> {
    (0..draws).map(|_| challenge(table)["text"]["it"].as_str().unwrap().to_owned()).collect()
}

fn distinct(texts: &[String]) -> usize {
    texts.iter().collect::<HashSet<_>>().len()
}

pub(crate) fn set_prefs(table: &mut Table, client: u64, prefs: Value) {
    table.ok(client, json!({ "type": "profile", "prefs": prefs }));
}

/// What the client was last told of the cards that the room has seen.
fn last_seen(table: &Table, client: u64) -> Option<String> {
    let mut states =
        table.received[&client].iter().rev().map(|text| serde_json::from_str::<Value>(text).unwrap());
    states.find_map(|state| Some(state["seen"].as_str()?.to_owned()))
}

/// Plays a game of five in which all draw and take every challenge. Gives each card's id and whole prompt.
fn play_a_game(table: &mut Table, rng: &mut ChaCha8Rng) -> Vec<(Value, String)> {
    let mut drawn = Vec::new();
    table.ok(0, json!({ "type": "start" }));
    loop {
        let state = table.state(0);
        let turn = state["view"]["turn"].as_u64().unwrap();
        match state["view"]["phase"].as_str().unwrap() {
            "over" => return drawn,
            "turn" => table.play(turn, json!({ "type": "draw" })),
            "rescue" => table.play(turn, json!({ "type": "challenge" })),
            "hide" => table.play(turn, json!({ "type": "hide", "depth": 0 })),
            _ if state["challenge"]["task"]["type"] == "screen" => {
                table.ok(turn, json!({ "type": "start_challenge" }));
                table.wait(30_000);
            }
            _ => {
                let judges = (0..5).filter(|&seat| seat != turn);
                let judge = judges.clone().next().unwrap();
                table.ok(turn, json!({ "type": "start_challenge" }));
                table.wait(3_000);
                let (own, judged) = (task(table, turn), task(table, judge));
                let prompt = json!([own["text"], own["pass"], own["secret"], judged["answer"]]);
                drawn.push((own["title"].clone(), prompt.to_string()));
                table.ok(judge, json!({ "type": "end_challenge" }));
                let level = state["challenge"]["level"].as_u64().unwrap() as u8;
                let passed = rng.random_bool(level::bot_pass_chance(level));
                judges.for_each(|judge| table.ok(judge, json!({ "type": "vote", "passed": passed })));
                table.wait(3_500);
            }
        }
    }
}

/// Every challenge is at the table, which is half as many again as by default.
fn ten_evenings(place: &str) {
    let (mut rng, mut browser, mut prompts) = (ChaCha8Rng::seed_from_u64(1), String::new(), Vec::new());
    for evening in 0..10 {
        let mut table = Table::lobby(0, 0);
        table.room = Room::new([evening; 32], 0);
        (0..5).for_each(|_| table.join("Sara").unwrap());
        (0..5).for_each(|client| set_prefs(&mut table, client, json!({ "fingers": 1 })));
        table.ok(0, json!({ "type": "seen", "cards": browser }));
        let options = json!({ "challenges": { "sort": "table", "place": place } });
        table.ok(0, json!({ "type": "configure", "options": options }));
        let mut titles = HashSet::new();
        for _ in 0..4 {
            for (title, prompt) in play_a_game(&mut table, &mut rng) {
                assert!(titles.insert(title.to_string()), "{title} came twice on evening {evening}");
                assert!(!prompts.contains(&prompt), "{prompt} came again on evening {evening}");
                prompts.push(prompt);
            }
        }
        browser = last_seen(&table, 0).unwrap();
    }
    println!("{place}: {} prompts, remembered in {} bytes", prompts.len(), browser.len());
    assert!(prompts.len() >= 400);
}

#[test]
fn ten_evenings_in_one_room_repeat_no_prompt_and_no_card_within_an_evening() {
    ten_evenings("room");
}

#[test]
fn ten_evenings_on_a_voice_call_repeat_no_prompt_and_no_card_within_an_evening() {
    ten_evenings("voice");
}

#[test]
fn a_pack_is_used_up_across_games_and_restarts_and_then_the_oldest_comes_first() {
    let pack = ["A", "B", "C", "D", "E"].map(|text| card(text, json!({})));
    let mut table = lobby(2, 0, &pack, json!({}));
    let drawn = texts(&mut table, 10);
    assert_eq!((distinct(&drawn[..5]), &drawn[..5]), (5, &drawn[5..]));

    table.ok(0, json!({ "type": "end_game" }));
    set_pack(&mut table, &["X", &drawn[0], "Y"].map(|text| card(text, json!({}))));
    let mut next = texts(&mut table, 3);
    next[..2].sort();
    assert_eq!(next, ["X", "Y", &drawn[0]], "a card is known by its words, not by its place");
}

#[test]
fn no_variant_comes_again_before_the_others() {
    let pack = [card("Di' {a}", json!({ "variants": ["a", "b", "c", "d", "e"] }))];
    let drawn = texts(&mut lobby(2, 0, &pack, json!({})), 10);
    assert_eq!([&drawn[..5], &drawn[5..]].map(distinct), [5, 5]);
}

#[test]
fn only_the_host_brings_seen_cards_and_only_a_readable_list() {
    let mut table = lobby(2, 0, &[], json!({}));
    let too_many: Vec<String> = (0..801).map(|key| format!("{key:x}")).collect();
    for cards in ["nope", "1 1", "1.2.3.4", "1..2", "100000000", &too_many.join(" ")] {
        assert_eq!(table.send(0, json!({ "type": "seen", "cards": cards })), "bad_request", "{cards}");
    }
    assert_eq!(table.send(1, json!({ "type": "seen", "cards": "1" })), "not_host");

    let (last, others) = deck().split_last().unwrap();
    let ids: Vec<String> = others.iter().map(|card| format!("{:x}.1", card.face().id)).collect();
    (0..2).for_each(|_| table.join("Luca").unwrap());
    set_prefs(&mut table, 0, json!({ "fingers": 1 }));
    table.ok(0, json!({ "type": "seen", "cards": ids.join(" ") }));
    assert_eq!(last_seen(&table, 1), Some(ids.join(" ")));
    assert_eq!(challenge(&mut table)["title"], sent(&last.face().title));
}

#[test]
fn a_prompt_is_in_no_state_until_its_clock_runs_and_in_the_memory_only_afterwards() {
    let extra = json!({ "variants": ["uno|UNO", "due|DUE"], "answer": "{b}", "veiled": true });
    let mut table = lobby(2, 0, &[card("Di' {a}", extra)], json!({}));
    assert_eq!(challenge(&mut table)["text"]["it"], "Di' …");
    table.restart();
    table.ok(0, json!({ "type": "start_challenge" }));
    table.wait(2_999);
    let sent = table.received.values().flatten().map(|text| text.to_lowercase()).collect::<String>();
    assert!(!sent.contains("uno") && !sent.contains("due"));

    table.wait(1);
    let (text, answer) = (task(&table, 0)["text"]["it"].take(), task(&table, 1)["answer"]["it"].take());
    assert_eq!(text, format!("Di' {}", answer.as_str().unwrap().to_lowercase()));
    assert_eq!(table.state(0)["challenge"]["veiled_text"]["it"], "Di' …");
    assert_eq!(last_seen(&table, 0).unwrap(), "");
    table.ok(0, json!({ "type": "end_game" }));
    assert_ne!(last_seen(&table, 1).unwrap(), "");
    assert_eq!(last_seen(&table, SPECTATOR), None);
}

#[test]
fn all_get_the_players_task_in_their_own_instructions_and_it_stays_as_drawn() {
    let mut table = lobby(4, 0, &[], json!({}));
    let is_worded = |card: &&DeckCard| {
        let [it, en] = [Language::IT, Language::EN].map(|language| card.deal(0, language));
        it.text != en.text && it.veil.is_none()
    };
    let wanted = deck().iter().find(is_worded).unwrap();
    let others = deck().iter().filter(|&card| card != wanted).map(|card| format!("{:x}", card.face().id));
    table.ok(0, json!({ "type": "seen", "cards": others.collect::<Vec<_>>().join(" ") }));
    [0, 2].into_iter().for_each(|client| set_prefs(&mut table, client, json!({ "language": "en" })));
    let text = challenge(&mut table)["text"].take();
    assert!((0..wanted.prompts()).any(|prompt| sent(&wanted.deal(prompt, Language::EN).text) == text));
    set_prefs(&mut table, 0, json!({ "language": "it" }));
    table.restart();
    assert_eq!(
        [0, 1, SPECTATOR].map(|client| task(&table, client)["text"].take()),
        [(); 3].map(|()| text.clone())
    );
}

/// It tries each language that the build has, and one that it has not.
#[test]
fn a_language_beside_italian_and_english_is_sent_only_while_it_is_read() {
    let mut table = lobby(2, 0, &[], json!({}));
    challenge(&mut table);
    let mut saved = table.disk.saved();
    saved["challenge"]["task"]["table"]["dealt"]["title"]["x-gone"] = json!("Gone");
    saved["members"][1]["prefs"] = json!({ "language": "x-gone" });
    table.disk.snapshot = saved.to_string();
    table.restart();
    let extra = |table: &Table, client| {
        let mut title = task(table, client)["title"].as_object().unwrap().clone();
        assert!(title.remove("it").is_some() && title.remove("en").is_some());
        title.keys().cloned().collect::<String>()
    };
    assert_eq!([0, 1, SPECTATOR].map(|client| extra(&table, client)), [""; 3]);

    for language in Language::all() {
        let code = if [Language::IT, Language::EN].contains(&language) { "" } else { language.code() };
        set_prefs(&mut table, 1, json!({ "language": language }));
        assert_eq!([0, 1].map(|client| extra(&table, client)), [code; 2]);
        set_prefs(&mut table, 1, json!({ "language": "en" }));
        set_prefs(&mut table, SPECTATOR, json!({ "language": language }));
        assert_eq!([0, SPECTATOR].map(|client| extra(&table, client)), ["", code]);
    }
}

#[test]
fn a_card_is_drawn_that_the_player_and_a_partner_have_not_ruled_out() {
    let opt_outs = [
        ("physical", json!({ "no_physical": true })),
        ("sight", json!({ "without": { "sight": true } })),
        ("hearing", json!({ "no_hearing": true })),
        ("speech", json!({ "no_speech": true })),
    ];
    for (demand, prefs) in opt_outs {
        let pack = [
            card("Player", json!({ "demands": [demand] })),
            card("Partner", json!({ "partners": 1, "partner_demands": [demand] })),
        ];
        for (client, left) in [(0, "Partner"), (1, "Player")] {
            let mut table = lobby(2, 0, &pack, json!({}));
            set_prefs(&mut table, client, prefs.clone());
            assert_eq!(texts(&mut table, 2), [left, left], "{demand}");
            set_prefs(&mut table, 1 - client, prefs.clone());
            assert_eq!(challenge(&mut table)["stand_in"], "ruled_out", "{demand}");
        }
        let mut table = lobby(3, 0, &pack[1..], json!({}));
        set_prefs(&mut table, 1, prefs.clone());
        assert!((0..4).all(|_| challenge(&mut table)["partners"] == json!([2])), "{demand}");
    }
}

#[test]
fn some_judge_can_hear_what_is_said() {
    let pack = [card("Say", json!({ "demands": ["speech"] })), card("Show", json!({}))];
    let mut table = lobby(2, 0, &pack, json!({}));
    set_prefs(&mut table, 1, json!({ "no_hearing": true }));
    assert_eq!(texts(&mut table, 2), ["Show", "Show"]);
}

#[test]
fn the_cards_fit_the_place_the_host_and_the_people() {
    let pack = [
        card("Voice", json!({})),
        card("Video", json!({ "needs": "video" })),
        card("Room", json!({ "needs": "room", "physical": true })),
        card("Crowd", json!({ "min_players": 3 })),
    ];
    let moving = [card("Still", json!({})), card("Hop", json!({ "demands": ["physical"] }))];
    assert_eq!(texts(&mut lobby(2, 0, &moving, json!({ "physical": false })), 2), ["Still"; 2]);
    let drawn = |people, bots, challenges| {
        let texts: BTreeSet<String> =
            texts(&mut lobby(people, bots, &pack, challenges), 5).into_iter().collect();
        Vec::from_iter(texts).join(" ")
    };
    assert_eq!(drawn(3, 0, json!({})), "Crowd Room Video Voice");
    assert_eq!(drawn(2, 2, json!({})), "Room Video Voice");
    assert_eq!(drawn(2, 0, json!({ "physical": false })), "Video Voice");
    assert_eq!(drawn(2, 0, json!({ "place": "video" })), "Video Voice");
    assert_eq!(drawn(3, 0, json!({ "place": "voice" })), "Crowd Voice");
}

#[test]
fn the_lobby_and_the_screen_say_why_a_pack_gives_no_card() {
    let causes = [
        (2, json!({ "partners": 2 }), "pack_needs_people"),
        (1, json!({}), "pack_needs_people"),
        (3, json!({ "needs": "room" }), "no_card_fits"),
    ];
    for (people, extra, cause) in causes {
        let pack = [card("One", extra), card("For the set-up", json!({ "needs": "video" }))];
        let mut table = lobby(people, 2, &pack, json!({ "place": "voice" }));
        assert_eq!(table.state(0)["room"]["pack_problem"], cause);
        assert_eq!(challenge(&mut table)["stand_in"], cause);
    }
    let table = lobby(2, 0, &[card("One", json!({}))], json!({}));
    assert!(table.state(0)["room"]["pack_problem"].is_null());
    let table = lobby(3, 0, &[card("Crowd", json!({ "min_players": 3 }))], json!({}));
    assert_eq!(table.state(0)["room"]["problem"]["reason"], "no_challenge_for_two");
}

#[test]
fn a_game_that_was_stored_with_only_a_cards_id_plays_on_in_every_stage() {
    const GONE: u16 = 999;
    let reworked = deck().iter().find(|card| card.prompts() > 1 && card.face().partners == 0).unwrap().face();
    let ballot = json!({ "votes": [[1, true]], "reminded": false });
    let verdict = json!({ "passed": true, "by_bot": false, "solution": null });
    let stages = [
        ("ready", json!(null), json!(null)),
        ("voting", ballot.clone(), json!(null)),
        ("result", ballot, verdict),
    ];
    for (id, (stage, ballot, verdict)) in
        stages.iter().flat_map(|stage| [(GONE, stage), (reworked.id, stage)])
    {
        let mut table = lobby(3, 0, &[], json!({}));
        challenge(&mut table);
        let mut saved = table.disk.saved();
        let task = json!({ "table": { "card": id, "partners": [], "ballot": ballot } });
        saved["challenge"] = json!({ "task": task, "verdict": verdict });
        saved.as_object_mut().unwrap().remove("seen");
        table.disk.snapshot = saved.to_string();
        table.restart();

        let shown = table.state(2)["challenge"].take();
        assert_eq!((&shown["stage"], &shown["task"]["type"]), (&json!(stage), &json!("table")));
        let is_stand_in = shown["task"]["text"]["en"].as_str().unwrap().contains("no longer in the deck");
        assert_eq!(is_stand_in, *stage != "ready", "{id} {stage}");
        assert_eq!(shown["task"]["title"] == sent(&reworked.title), id != GONE && *stage == "ready");
        if *stage == "ready" {
            table.ok(0, json!({ "type": "start_challenge" }));
            table.wait(3_000);
            table.ok(1, json!({ "type": "end_challenge" }));
            table.ok(1, json!({ "type": "vote", "passed": true }));
        }
        if *stage != "result" {
            table.ok(2, json!({ "type": "vote", "passed": true }));
        }
        table.wait(3_500);
        assert_eq!(table.phase(), "hide", "{id} {stage}");
    }
}
