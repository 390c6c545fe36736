use fatto_challenges::deck;
use serde_json::{Value, json};

use crate::{
    challenges::{challenge, challenged, vote},
    table::{SPECTATOR, Table},
};

const PIZZA: u16 = 402;
const PATH: &str = "M10,10l90,40";

fn prefs(prefs: Value) -> Value {
    json!({ "type": "profile", "prefs": prefs })
}

fn stroke(from: u16) -> Value {
    json!({ "type": "trace", "from": from, "points": [[0, 0, 40, 40], [50, 0, 400, 200]] })
}

fn easel(extra: Value, prepare: impl FnOnce(&mut Table)) -> Table {
    let options = json!({ "challenges": { "sort": "table", "place": "voice", "physical": false } });
    let mut position = json!({ "card": PIZZA, "options": options });
    position.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    challenged(position, |table| {
        table.ok(0, prefs(json!({ "fingers": 1, "no_speech": true, "no_hearing": true })));
        prepare(table);
    })
}

fn draw_and_pass(table: &mut Table) {
    table.ok(0, json!({ "type": "start_challenge" }));
    table.wait(3_000);
    table.ok(0, stroke(0));
    table.ok(1, json!({ "type": "end_challenge" }));
    (1..4).for_each(|judge| table.ok(judge, vote(true)));
    table.wait(3_500);
}

/// In the lobby, with one drawing by player 0.
fn after_a_drawing() -> Table {
    let mut table = easel(json!({}), |_| ());
    draw_and_pass(&mut table);
    table.ok(0, json!({ "type": "end_game" }));
    table
}

#[test]
fn a_drawing_needs_no_speech_or_camera_but_a_page_a_hand_and_a_judge_who_sees() {
    let handicap =
        |prepare: &dyn Fn(&mut Table)| challenge(&easel(json!({}), prepare))["task"]["handicap"].take();
    assert_eq!(handicap(&|_| ()), "blind");
    let blind = json!({ "fingers": 1, "without": { "sight": true } });
    for theirs in [json!({}), json!({ "fingers": 1, "no_physical": true }), blind.clone()] {
        assert!(handicap(&|table| table.ok(0, prefs(theirs.clone()))).is_null(), "{theirs}");
    }
    assert!(handicap(&|table| (1..4).for_each(|judge| table.ok(judge, prefs(blind.clone())))).is_null());
}

#[test]
fn only_the_player_draws_and_all_watch_until_the_verdict() {
    let mut table = easel(json!({}), |_| ());
    assert_eq!(table.send(0, stroke(0)), "not_now");
    table.ok(0, json!({ "type": "start_challenge" }));
    table.wait(3_000);
    assert_eq!(table.send(1, stroke(0)), "not_now");
    let seq = table.disk.seq;
    table.ok(0, stroke(0));
    assert_eq!(table.disk.seq, seq);
    table.ok(1, json!({ "type": "end_challenge" }));
    table.ok(0, stroke(2));
    let last: Value = serde_json::from_str(table.received[&SPECTATOR].last().unwrap()).unwrap();
    assert_eq!((&last["type"], &last["from"]), (&json!("trace"), &json!(2)));

    let mut spoken = challenged(json!({}), |_| ());
    spoken.ok(0, json!({ "type": "start_challenge" }));
    assert_eq!(spoken.send(0, stroke(0)), "not_now");
}

#[test]
fn a_drawing_is_sent_once_after_the_game_and_is_in_no_snapshot() {
    let mut table = after_a_drawing();
    let drawing = table.state(SPECTATOR)["drawings"][0].take();
    assert_eq!(json!([drawing["author"], drawing["passed"], drawing["path"]]), json!([0, true, PATH]));
    assert_eq!(drawing["game"], table.state(0)["room"]["game"]);
    let subject = drawing["subject"]["en"].as_str().unwrap();
    assert!(subject.split(' ').count() <= 3 && !subject.contains(['…', '.']), "{subject}");

    table.ok(0, json!({ "type": "start" }));
    table.ok(0, json!({ "type": "end_game" }));
    assert_eq!(table.received[&1].iter().filter(|text| text.contains(PATH)).count(), 1);
    assert!(!table.disk.snapshot.contains(PATH));
    assert_eq!(table.disk.history.concat().matches(PATH).count(), 1);
    table.restart();
    assert_eq!(table.state(SPECTATOR)["drawings"], json!([drawing]));
}

#[test]
fn a_judge_of_another_language_reads_the_subject_in_their_own() {
    let mut table = easel(json!({}), |table| {
        (1..4).for_each(|judge| table.ok(judge, prefs(json!({ "language": "de" }))));
    });
    table.ok(0, json!({ "type": "start_challenge" }));
    table.wait(3_000);
    let text = table.state(1)["challenge"]["task"]["text"].take();
    table.ok(0, stroke(0));
    table.ok(1, json!({ "type": "end_challenge" }));
    (1..4).for_each(|judge| table.ok(judge, vote(true)));
    table.wait(3_500);
    table.ok(0, json!({ "type": "end_game" }));

    let subject = table.state(1)["drawings"][0]["subject"].take();
    let toppings = json!(deck().iter().find(|card| card.face().id == PIZZA))["variants"].take();
    let place = toppings["it"].as_array().unwrap().iter().position(|it| *it == subject["it"]).unwrap();
    assert_eq!(subject["de"], toppings["de"][place]);
    assert!(text["de"].as_str().unwrap().contains(subject["de"].as_str().unwrap()), "{text}");
}

#[test]
fn its_author_or_the_host_discards_it_from_the_screens_and_the_disk() {
    for by in [0, 1] {
        let mut table = after_a_drawing();
        let discard = json!({ "type": "discard_drawing", "drawing": table.state(0)["drawings"][0]["id"] });
        table.ok(0, json!({ "type": "make_host", "player": 1 }));
        assert_eq!(
            [2, SPECTATOR].map(|other| table.send(other, discard.clone())),
            ["not_host", "not_seated"]
        );
        table.ok(by, discard.clone());
        assert_eq!(table.state(SPECTATOR)["drawings"], json!([]));
        assert!(!table.disk.history.concat().contains(PATH));
        table.ok(by, discard);
    }
}

#[test]
fn the_thirteenth_takes_the_place_of_the_first() {
    let mut table = easel(json!({}), |_| ());
    let old =
        |id| json!({ "id": id, "author": 1, "subject": { "en": "" }, "passed": false, "path": "M0,0l0,0" });
    table.disk.history.push(json!([{ "drawings": (100..112).map(old).collect::<Vec<_>>() }]).to_string());
    table.restart();
    draw_and_pass(&mut table);
    table.ok(0, json!({ "type": "end_game" }));
    let kept = table.state(0)["drawings"].take();
    assert_eq!(
        json!([kept.as_array().unwrap().len(), kept[0]["id"], kept[11]["path"]]),
        json!([12, 101, PATH])
    );
}
