//! Several people on one phone: who shares which, and the time that they are given.

use fatto_room::{ClientId, Input, Refusal};
use serde_json::{Value, json};

use crate::table::{SPECTATOR, Table, token};

const NEW_PHONE: ClientId = 50;
const ONE_PHONE: &[&[usize]] = &[&[0, 1, 2, 3]];
/// Seat 0 has a phone of its own.
const MIXED: &[&[usize]] = &[&[1, 2, 3]];
const HOUR: u64 = 3_600_000;

/// For each player the first who shares their phone, and whether that is everyone's.
fn phones(table: &Table) -> Value {
    let room = table.state(SPECTATOR)["room"].take();
    let players = room["players"].as_array().unwrap();
    let first = |player: &Value| {
        players.iter().position(|other| !other["phone"].is_null() && other["phone"] == player["phone"])
    };
    json!([players.iter().map(first).collect::<Vec<_>>(), room["one_phone"]])
}

fn sofa(friends: u8) -> Table {
    let mut table = Table::lobby(1, 0);
    (0..friends).for_each(|_| table.join_beside(0).unwrap());
    table.connect(SPECTATOR);
    table
}

fn grant(table: &mut Table, claim: Input, host: ClientId) {
    table.handle(claim).unwrap();
    table.connect(NEW_PHONE);
    let claim = table.state(SPECTATOR)["room"]["claims"][0]["id"].take();
    table.ok(host, json!({ "type": "answer_claim", "claim": claim, "granted": true }));
}

/// Four people and a bot. Seat 0 is to play, and the top card is a FATTO!.
fn game(phones: &[&[usize]]) -> Table {
    let hands = json!([["previsione", "grazie"], ["stop"], ["bianca"], ["stop"], ["bianca"]]);
    Table::playing(4, json!({ "hands": hands, "deck": ["fatto", "fatto", "fatto", "fatto"] })).sharing(phones)
}

fn window(phones: &[&[usize]]) -> Table {
    let mut table = game(phones);
    table.play(0, json!({ "type": "play", "card": "previsione" }));
    table
}

fn hold() -> Value {
    json!({ "type": "hold" })
}

fn allow() -> Value {
    json!({ "type": "allow" })
}

#[track_caller]
fn assert_closes_in(table: &mut Table, ms: u64) {
    table.wait(ms - 1);
    assert_eq!(table.phase(), "response");
    table.wait(1);
    assert_eq!(table.phase(), "turn");
}

#[test]
fn who_shares_a_phone_survives_a_restart_and_follows_who_comes_and_goes() {
    let mut table = sofa(2);
    table.ok(0, json!({ "type": "add_bot" }));
    assert_eq!(phones(&table), json!([[0, 0, 0, null], true]));
    table.join("Bea").unwrap();
    table.join_beside(3).unwrap();
    table.restart();
    assert_eq!(phones(&table), json!([[0, 0, 0, null, 4, 4], false]));

    table.ok(0, json!({ "type": "leave" }));
    assert_eq!(phones(&table), json!([[0, 0, null, 3, 3], false]));
    table.ok(1, json!({ "type": "remove", "player": 4 }));
    assert_eq!(phones(&table), json!([[0, 0, null, null], false]));
    table.ok(4, json!({ "type": "leave" }));
    assert_eq!(phones(&table), json!([[0, 0, null], true]));
}

#[test]
fn a_friend_needs_a_neighbours_token_and_an_open_seat() {
    let mut table = sofa(1);
    assert_eq!(table.join_beside(7), Err(Refusal::UnknownToken));
    table.ok(0, json!({ "type": "lock", "locked": true }));
    assert_eq!(table.join_beside(0), Err(Refusal::RoomLocked));
    table.ok(0, json!({ "type": "lock", "locked": false }));
    (2..9).for_each(|_| table.join_beside(1).unwrap());
    assert_eq!(table.join_beside(0), Err(Refusal::RoomFull));
    assert_eq!(phones(&table), json!([vec![0; 9], true]));
}

#[test]
fn a_claimed_seat_leaves_its_phone_and_the_owners_comes_back_to_it() {
    let mut table = sofa(2);
    table.disconnect(0);
    table.wait(15_000);
    grant(&mut table, Input::Claim { player: 0, token: token(NEW_PHONE), beside: None }, 1);
    assert_eq!(phones(&table), json!([[null, 1, 1], false]));
    table.join_beside(NEW_PHONE).unwrap();
    assert_eq!(phones(&table), json!([[0, 1, 1, 0], false]));

    table.restart();
    assert_eq!(phones(&table), json!([[0, 0, 0, null], false]));
}

#[test]
fn someone_whose_phone_has_died_plays_on_from_a_friends() {
    let mut table = game(&[]);
    table.disconnect(3);
    let claim = |beside| Input::Claim { player: 3, token: token(NEW_PHONE), beside: Some(token(beside)) };
    assert_eq!(table.handle(claim(7)), Err(Refusal::UnknownToken));
    grant(&mut table, claim(1), 0);
    assert_eq!(phones(&table), json!([[null, 1, null, 1, null], false]));
    assert_eq!(table.state(NEW_PHONE)["view"]["hand"], json!(["stop"]));
}

#[test]
fn all_on_a_shared_phone_have_a_targets_time_in_a_window() {
    let times = |phones, target: u8| {
        let mut table = game(phones);
        table.play(0, json!({ "type": "play", "card": "grazie", "target": target }));
        json!([1, 2, 3, SPECTATOR].map(|client| table.state(client)["timer"]["total_ms"].take()))
    };
    assert_eq!(times(ONE_PHONE, 4), json!([4_000, 4_000, 4_000, 4_000]));
    assert_eq!(times(&[&[1, 2]], 2), json!([4_000, 4_000, 2_500, 4_000]));
    assert_closes_in(&mut window(ONE_PHONE), 4_000);
}

#[test]
fn a_window_that_only_bots_could_answer_waits_for_them_alone() {
    let position = json!({ "hands": [["previsione"], [], ["bianca"]], "deck": ["fatto", "fatto"] });
    let mut table = Table::playing(2, position).sharing(&[&[0, 1]]);
    table.play(0, json!({ "type": "play", "card": "previsione" }));
    table.wait(1_050);
    assert_eq!(table.phase(), "turn");
}

#[test]
fn on_one_phone_a_hold_lasts_until_its_holder_answers_and_leaves_the_others_time() {
    let mut table = window(ONE_PHONE);
    table.wait(3_900);
    let seq = table.disk.seq;
    table.ok(2, hold());
    table.wait(HOUR);
    let held = table.state(SPECTATOR);
    assert_eq!(
        json!([held["held_by"], held["hold_timer"], held["timer"]["running"]]),
        json!([2, null, false])
    );

    table.play(2, allow());
    assert_eq!((table.state(SPECTATOR)["held_by"].take(), table.disk.seq), (Value::Null, seq));
    table.wait(2_499);
    table.ok(3, hold());
    table.play(3, json!({ "type": "respond", "card": "stop" }));
    let next = table.state(SPECTATOR);
    assert_eq!(json!([next["held_by"], next["timer"]["left_ms"]]), json!([null, 4_000]));
}

#[test]
fn only_a_seat_that_is_still_asked_can_hold() {
    assert_eq!(game(ONE_PHONE).send(0, hold()), "not_now");
    let mut table = window(&[&[0, 1, 2]]);
    table.play(1, allow());
    let replies = [0, 1, 3, SPECTATOR].map(|client| table.send(client, hold()));
    assert_eq!(replies, ["illegal_move", "illegal_move", "ok", "not_seated"]);
    assert_eq!(table.send(2, json!({ "type": "hold", "prompt": 0 })), "stale_prompt");
    table.ok(0, json!({ "type": "pause", "paused": true }));
    assert_eq!(table.send(2, hold()), "paused");
}

#[test]
fn where_other_phones_wait_each_hold_is_bounded_and_so_are_all_together() {
    let mut table = window(MIXED);
    table.ok(1, hold());
    table.wait(9_000);
    table.ok(1, hold());
    assert_eq!(table.state(1)["hold_timer"]["left_ms"], 1_000, "holding again gains nothing");
    table.wait(1_000);
    assert_eq!(json!([table.state(1)["legal"], table.state(0)["held_by"]]), json!([[], null]));

    table.ok(2, hold());
    table.wait(10_000);
    assert_eq!(table.send(3, hold()), "not_now");
    assert_closes_in(&mut table, 4_000);
}

#[test]
fn holds_at_the_last_moment_draw_a_window_out_only_so_far_for_other_phones() {
    for (phones, last_wait) in [(MIXED, 2), (ONE_PHONE, 2_500)] {
        let mut table = window(phones);
        for (seat, after) in [(1, 3_999), (2, 2_499)] {
            table.wait(after);
            table.ok(seat, hold());
            table.play(seat, allow());
        }
        assert_closes_in(&mut table, last_wait);
    }
}

#[test]
fn two_phones_hold_at_once_and_a_hold_stops_nobody_from_answering() {
    let mut table = window(&[&[0, 1], &[2, 3]]);
    table.ok(2, hold());
    table.ok(1, hold());
    assert_eq!([1, 2, 3].map(|client| table.state(client)["held_by"].take()), [1, 2, 1]);
    table.play(3, json!({ "type": "respond", "card": "stop" }));
    assert!(table.state(1)["held_by"].is_null());
}

#[test]
fn a_hold_ends_with_its_holder_stands_still_in_a_pause_and_is_bounded_once_another_phone_comes() {
    let mut table = window(ONE_PHONE);
    table.ok(1, hold());
    table.ok(1, json!({ "type": "leave" }));
    assert_closes_in(&mut table, 4_000);

    let mut table = window(ONE_PHONE);
    table.ok(1, hold());
    table.wait(HOUR);
    table.join("Bea").unwrap();
    table.ok(0, json!({ "type": "pause", "paused": true }));
    table.wait(HOUR);
    table.ok(0, json!({ "type": "pause", "paused": false }));
    assert_closes_in(&mut table, 14_000);
}

#[test]
fn one_phone_is_waited_for_at_a_turn_a_challenges_start_and_its_vote() {
    let mut table = game(ONE_PHONE);
    let steps = [
        (0, json!({ "type": "move", "move": { "type": "draw" } })),
        (0, json!({ "type": "move", "move": { "type": "challenge" } })),
        (1, json!({ "type": "start_challenge" })),
    ];
    for (client, message) in steps {
        assert_eq!((table.room.next_deadline(), table.state(0)["timer"].take()), (None, Value::Null));
        table.ok(client, message);
    }
    table.wait(HOUR);
    let state = table.state(1);
    assert_eq!(json!([state["challenge"]["stage"], state["timer"]]), json!(["voting", null]));
    (1..4).for_each(|judge| table.ok(judge, json!({ "type": "vote", "passed": true })));
    table.wait(10_000);
    assert_eq!(table.phase(), "hide");
}

#[test]
fn beside_other_phones_a_shared_one_has_time_to_change_hands() {
    let total_ms = |table: &Table| table.state(SPECTATOR)["timer"]["total_ms"].take();
    assert_eq!(total_ms(&game(MIXED)), 60_000);
    let mut table = game(&[&[0, 1]]);
    assert_eq!(total_ms(&table), 75_000);
    table.play(0, json!({ "type": "draw" }));
    table.play(0, json!({ "type": "challenge" }));
    assert_eq!(total_ms(&table), 75_000);
    table.ok(1, json!({ "type": "start_challenge" }));
    table.ok(1, json!({ "type": "end_challenge" }));
    assert_eq!(total_ms(&table), 35_000);
}

#[test]
fn a_latecomer_with_a_phone_brings_deadlines_that_start_afresh() {
    let mut table = game(ONE_PHONE);
    table.wait(HOUR);
    table.join("Bea").unwrap();
    assert_eq!(table.state(0)["timer"]["left_ms"], 75_000);
}

#[test]
fn no_bot_starts_while_the_people_on_one_phone_see_their_hands() {
    let look = |looking: bool| json!({ "type": "look_first", "looking": looking });
    let dealt = || {
        let position = json!({ "hands": [[], [], []], "deck": ["stop", "fatto", "fatto"], "turn": 2 });
        let mut table = Table::playing(2, position).sharing(&[&[0, 1]]);
        table.ok(0, look(true));
        table.wait(HOUR);
        assert_eq!(table.state(0)["view"]["turn"], 2);
        table
    };
    let mut table = dealt();
    table.ok(1, look(false));
    table.wait(1_500);
    assert_eq!(table.state(0)["view"]["turn"], 0);
    assert_eq!(window(ONE_PHONE).send(0, look(true)), "not_now");

    let mut table = dealt();
    table.join("Bea").unwrap();
    assert_eq!(table.send(0, look(true)), "not_now");
    table.wait(1_500);
    assert_eq!(table.state(0)["view"]["turn"], 0, "another phone is not kept waiting");
}
