//! The calls of those who are out.

use fatto_room::Room;
use serde_json::{Value, json};

use crate::{
    challenges::{challenge, vote},
    table::{SPECTATOR, Table},
};

/// Seats 0 to 3 are in, and 4 and 5 are out. Every draw is a FATTO!, and only seat 0 has a CARTINA.
fn party() -> Table {
    let position = json!({
        "hands": [["cartina"], ["passa"], [], [], [], []], "deck": ["fatto", "fatto", "fatto"],
        "alive": [true, true, true, true, false, false],
    });
    Table::playing(6, position)
}

fn call(kind: &str, seat: u8) -> Value {
    json!({ "type": "call", "kind": kind, "seat": seat })
}

fn calls(table: &Table, client: u64) -> Value {
    table.state(client)["calls"].take()
}

fn made(seat: u8, points: u8) -> Value {
    json!({ "made": { "seat": seat, "points": points } })
}

fn reach_vote(table: &mut Table, seat: u64) {
    table.play(seat, json!({ "type": "draw" }));
    table.play(seat, json!({ "type": "challenge" }));
    table.ok(seat, json!({ "type": "start_challenge" }));
    table.ok(4, json!({ "type": "end_challenge" }));
}

fn judge(table: &mut Table, seat: u64, passed: bool) {
    (0..6).filter(|&judge| judge != seat).for_each(|judge| table.ok(judge, vote(passed)));
    table.wait(3_500);
    if passed {
        table.play(seat, json!({ "type": "hide", "depth": 0 }));
    }
}

fn take_challenge(table: &mut Table, seat: u64, passed: bool) {
    reach_vote(table, seat);
    judge(table, seat, passed);
}

#[test]
fn calls_are_paid_as_they_come_true_across_restarts_and_shown_at_the_end() {
    let mut table = party();
    assert_eq!(calls(&table, 4), json!({ "next_out": { "open": 4 }, "winner": { "open": 8 }, "points": 0 }));
    for (caller, kind, seat) in [(4, "next_out", 0), (4, "winner", 3), (5, "next_out", 1), (5, "winner", 0)] {
        table.ok(caller, call(kind, seat));
        table.restart();
    }
    take_challenge(&mut table, 0, false);
    table.restart();
    let paid = json!({ "seat": 0, "points": 4 });
    assert_eq!(
        calls(&table, 4),
        json!({ "next_out": { "open": 3 }, "winner": made(3, 8), "came_true": paid, "points": 4 })
    );
    assert_eq!(calls(&table, 5), json!({ "next_out": { "open": 3 }, "winner": { "open": 6 }, "points": 0 }));

    take_challenge(&mut table, 1, false);
    assert_eq!(calls(&table, 4), json!({ "next_out": null, "winner": made(3, 8), "points": 4 }));
    assert_eq!(table.send(5, call("next_out", 2)), "not_now", "that would be calling the winner twice");
    table.ok(5, call("winner", 3));
    assert!(table.state(SPECTATOR)["room"]["call_scores"].is_null());

    take_challenge(&mut table, 2, false);
    table.restart();
    assert_eq!(
        table.state(SPECTATOR)["room"]["call_scores"],
        json!([
            { "seat": 4, "points": 12, "made": 2, "right": 2 },
            { "seat": 5, "points": 4, "made": 3, "right": 1 },
        ])
    );
    assert_eq!(table.send(5, call("winner", 3)), "not_now");
    table.ok(0, json!({ "type": "start" }));
    assert!(table.disk.saved()["calls"].is_null() && calls(&table, 4).is_null());
}

#[test]
fn only_someone_who_is_out_calls_and_only_once_on_someone_who_is_in() {
    let mut table = party();
    table.join("Late").unwrap();
    table.ok(5, json!({ "type": "leave" }));
    let callers = [0, 5, 6, SPECTATOR];
    assert_eq!(
        callers.map(|client| table.send(client, call("winner", 1))),
        ["not_now", "not_now", "not_seated", "not_seated"]
    );
    assert!(callers.iter().all(|&client| calls(&table, client).is_null()));
    assert_eq!(
        [5, 6, 255, 1, 2].map(|seat| table.send(4, call("winner", seat))),
        ["not_now", "no_such_player", "no_such_player", "ok", "not_now"]
    );
    let seq = table.disk.seq;
    table.ok(4, call("winner", 1));
    assert_eq!((table.disk.seq, calls(&table, 4)["winner"].take()), (seq, made(1, 8)));
}

#[test]
fn no_call_is_taken_while_a_fatto_is_drawn_and_each_one_makes_calls_cheaper() {
    fn assert_closed(table: &mut Table) {
        for kind in ["next_out", "winner"] {
            assert_eq!(calls(table, 4)[kind], "closed");
            assert_eq!(table.send(4, call(kind, 1)), "calls_closed");
        }
    }
    let offers = |table: &Table| ["next_out", "winner"].map(|kind| calls(table, 4)[kind]["open"].take());
    let mut table = party();
    table.play(0, json!({ "type": "draw" }));
    assert_closed(&mut table);
    table.play(0, json!({ "type": "play", "card": "cartina" }));
    assert_closed(&mut table);
    table.play(1, json!({ "type": "allow" }));
    table.play(0, json!({ "type": "hide", "depth": 0 }));
    assert_eq!(offers(&table), [3, 7]);

    for (seat, left) in [(1, [2, 6]), (2, [1, 6]), (3, [1, 6])] {
        reach_vote(&mut table, seat);
        assert_closed(&mut table);
        judge(&mut table, seat, true);
        table.restart();
        assert_eq!(offers(&table), left);
    }
    take_challenge(&mut table, 0, false);
    assert_eq!(offers(&table), [3, 6]);
}

#[test]
fn a_call_moves_no_prompt_or_deadline_and_nobody_else_can_tell_what_it_was() {
    let transcript = |kind, seat| {
        let mut table = party();
        table.wait(20_000);
        let (prompt, deadline) = (table.state(0)["prompt"].take(), table.room.next_deadline());
        table.ok(4, call(kind, seat));
        assert_eq!((table.state(0)["prompt"].take(), table.room.next_deadline()), (prompt, deadline));
        table.play(0, json!({ "type": "draw" }));
        table.play(0, json!({ "type": "challenge" }));
        table.restart();
        table.ok(0, json!({ "type": "start_challenge" }));
        table.wait(4_000);
        table.received.remove(&4);
        table.received
    };
    assert_eq!(transcript("next_out", 0), transcript("winner", 2));
}

#[test]
fn the_table_is_told_at_a_vote_whose_calls_ride_on_it() {
    let stake = |against| json!([{ "seat": 4, "against": against }]);
    for (kind, seat, exits, stakes) in [
        ("next_out", 0, 0, stake(true)),
        ("next_out", 1, 0, stake(false)),
        ("winner", 0, 0, stake(false)),
        ("winner", 3, 0, Value::Null),
        ("winner", 3, 2, stake(true)),
        ("winner", 2, 2, stake(false)),
    ] {
        let mut table = party();
        table.ok(4, call(kind, seat));
        (0..exits).for_each(|seat| take_challenge(&mut table, seat, false));
        reach_vote(&mut table, exits);
        assert_eq!(challenge(&table)["stakes"], stakes, "{kind} {seat} after {exits} exits");
    }
}

#[test]
fn a_lone_player_calls_among_the_bots_and_is_paid_after_a_skip() {
    let position =
        json!({ "hands": [[], [], []], "deck": ["fatto"], "alive": [false, true, true], "turn": 1 });
    let points = [1, 2].map(|seat| {
        let mut table = Table::playing(1, position.clone());
        table.ok(0, call("winner", seat));
        table.ok(0, json!({ "type": "skip" }));
        let state = table.state(0);
        (state["view"]["winner"] == seat, state["room"]["call_scores"][0]["points"].as_u64().unwrap())
    });
    assert!(points.contains(&(true, 4)) && points.contains(&(false, 0)), "{points:?}");
}

#[test]
fn a_stored_call_on_no_seat_is_damage() {
    let mut table = party();
    table.ok(4, call("winner", 1));
    let mut saved = table.disk.saved();
    saved["calls"][0]["winner"]["seat"] = json!(6);
    assert!(Room::restore(&saved.to_string(), &table.disk.history, [0; 32], 0).is_err());
}
