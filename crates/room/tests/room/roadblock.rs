use fatto_challenges::ScreenKind;
use fatto_room::{ClientId, limits::ROADBLOCK_MS};
use serde_json::{Value, json};

use crate::{
    night::{each, lobby, lose_round, night},
    table::{SPECTATOR, Table},
};

fn roadblock(table: &Table) -> Value {
    table.state(SPECTATOR)["roadblock"].take()
}

fn racers(table: &Table, field: &str) -> Value {
    roadblock(table)["racers"].as_array().unwrap().iter().map(|racer| racer[field].clone()).collect()
}

/// Returns how long it took.
#[track_caller]
fn wait_for(table: &mut Table, stage: impl Into<Value>) -> u64 {
    let (since, stage) = (table.now, stage.into());
    while roadblock(table)["stage"] != stage {
        assert!(table.now < since + u64::from(ROADBLOCK_MS), "never {stage}");
        table.wait(100);
    }
    table.now - since
}

/// Gives `right` values, or all, and then a wrong one.
fn race(table: &mut Table, client: ClientId, right: usize, ms: Option<u32>) {
    let words = table.state(client)["roadblock"]["shown"]["scene"]["words"].take();
    for (step, word) in words.as_array().unwrap().iter().enumerate().take(right + 1) {
        let value = word[usize::from(step < right)].clone();
        table.ok(client, json!({ "type": "answer", "step": step, "value": value, "ms": ms }));
    }
}

const ALL: usize = 99;

fn racing(people: u8, bots: u8) -> Table {
    let mut table = lobby(people, bots);
    lose_round(&mut table, 0);
    wait_for(&mut table, "racing");
    table
}

#[test]
fn those_who_pass_come_first_by_their_own_clocks_and_then_those_who_got_furthest() {
    let mut table = racing(5, 0);
    let puzzle = roadblock(&table)["shown"]["scene"].take();
    assert!((0..5).all(|client| table.state(client)["roadblock"]["shown"]["scene"] == puzzle));
    table.wait(5_000);
    race(&mut table, 0, ALL, None);
    race(&mut table, 3, 2, None);
    race(&mut table, 4, 5, None);
    assert_eq!(racers(&table, "status"), json!(["passed", "racing", "racing", "failed", "failed"]));
    assert_eq!(table.state(1)["roadblock"]["shown"]["entries"], json!([]));
    assert!(table.state(3)["roadblock"]["solution"].is_object() && roadblock(&table)["solution"].is_null());
    // A second of lag costs nothing, and a lie gains little.
    table.wait(900);
    race(&mut table, 1, ALL, Some(4_900));
    table.wait(2_000);
    race(&mut table, 2, ALL, Some(0));

    assert!(wait_for(&mut table, "result") < 2_000);
    assert_eq!(racers(&table, "player"), json!([1, 0, 2, 4, 3].map(|seat| table.player(seat)["id"].take())));
    assert_eq!(racers(&table, "ms"), json!([4_900, 5_000, 6_700, null, null]));
    assert_eq!(each(&table, "/gained/roadblock"), json!([2, 4, 1, 0, 0]));
}

#[test]
fn the_last_pays_double_and_parts_a_tie() {
    let mut table = lobby(3, 0);
    for (loser, winner) in [(0, 0), (1, 0), (2, 2)] {
        lose_round(&mut table, loser);
        wait_for(&mut table, "racing");
        assert_eq!(roadblock(&table)["double"], loser == 2);
        race(&mut table, winner, ALL, None);
        wait_for(&mut table, Value::Null);
    }
    assert_eq!(json!([each(&table, "/points"), each(&table, "/place")]), json!([[12, 4, 12], [2, 3, 1]]));
}

#[test]
fn every_kind_ends_by_itself_in_time_and_suits_what_each_has_ruled_out() {
    let mut met = Vec::new();
    for without in [json!({}), json!({ "colour": true }), json!({ "speed": true }), json!({ "sight": true })]
    {
        let mut table = lobby(2, 1);
        table.ok(0, json!({ "type": "configure", "options": { "night": { "rounds": 7 } } }));
        table.ok(1, json!({ "type": "profile", "prefs": { "without": without } }));
        for _ in 0..14 {
            lose_round(&mut table, 0);
            let kind: ScreenKind = serde_json::from_value(roadblock(&table)["kind"].take()).unwrap();
            assert!(kind.suits(serde_json::from_value(without.clone()).unwrap()), "{kind:?}");
            assert_eq!(roadblock(&table)["timed"], without["speed"].is_null() && without["sight"].is_null());
            met.extend(Some(kind).filter(|kind| !met.contains(kind)));
            table.wait(u64::from(ROADBLOCK_MS) - 1);
            assert_ne!(night(&table)["stage"], "roadblock", "{kind:?}");
        }
    }
    assert_eq!(met.len(), 10, "{met:?}");
}

#[test]
fn it_waits_for_nobody_who_is_away_nor_for_bots() {
    let mut table = lobby(3, 2);
    lose_round(&mut table, 0);
    table.disconnect(2);
    wait_for(&mut table, "racing");
    assert_eq!(racers(&table, "status"), json!(["racing", "racing", "racing", "racing"]));
    table.ok(1, json!({ "type": "leave" }));
    race(&mut table, 0, ALL, None);
    assert!(wait_for(&mut table, "result") < 2_000);
    assert_eq!(racers(&table, "player")[0], table.player(0)["id"]);
    assert!(racers(&table, "status").as_array().unwrap().iter().all(|status| status != "racing"));
}

#[test]
fn a_stronger_bot_takes_more_points() {
    let mut table = lobby(1, 0);
    ["easy", "hard"].into_iter().for_each(|bot| table.ok(0, json!({ "type": "add_bot", "bot": bot })));
    let mut points = [0, 0];
    for round in 0..30 {
        lose_round(&mut table, 0);
        // A restart would otherwise bring the same chance each time.
        table.room =
            fatto_room::Room::restore(&table.disk.snapshot, &table.disk.history, [round; 32], table.now)
                .unwrap();
        [0, SPECTATOR].into_iter().for_each(|client| table.connect(client));
        wait_for(&mut table, Value::Null);
        (0..2).for_each(|bot| points[bot] += each(&table, "/gained/roadblock")[bot + 1].as_u64().unwrap());
    }
    assert!(points[1] > points[0] * 5 / 4, "{points:?}");
}

#[test]
fn a_shared_phone_takes_turns_at_equal_puzzles_and_a_restart_keeps_the_turns_taken() {
    let mut table = lobby(3, 0).sharing(&[&[0, 1]]);
    lose_round(&mut table, 0);
    wait_for(&mut table, "ready");
    assert_eq!(racers(&table, "status"), json!(["called", "waiting", "called"]));
    assert_eq!(table.send(1, json!({ "type": "start_challenge" })), "not_now");
    table.ok(0, json!({ "type": "start_challenge" }));
    assert_eq!(wait_for(&mut table, "racing"), 7_000);
    let first = roadblock(&table)["shown"].take();
    assert_eq!(table.send(1, json!({ "type": "answer", "step": 0, "value": 0 })), "not_now");
    table.wait(6_000);
    race(&mut table, 0, ALL, None);
    race(&mut table, 2, 1, None);
    wait_for(&mut table, "ready");

    table.restart();
    wait_for(&mut table, "ready");
    assert_eq!(racers(&table, "status"), json!(["passed", "called", "failed"]));
    table.ok(1, json!({ "type": "start_challenge" }));
    assert_eq!(wait_for(&mut table, "racing"), 3_000);
    let second = roadblock(&table)["shown"].take();
    assert!(second["scene"] != first["scene"] && second["steps"] == first["steps"]);
    table.wait(5_000);
    race(&mut table, 1, ALL, None);
    wait_for(&mut table, "result");
    table.restart();
    assert_eq!(
        json!([night(&table)["stage"], each(&table, "/gained/roadblock")]),
        json!(["between", [2, 4, 1]])
    );
}

#[test]
fn a_reload_at_the_start_costs_nobody_the_race() {
    let mut table = lobby(2, 0);
    lose_round(&mut table, 0);
    wait_for(&mut table, "ready");
    table.wait(6_500);
    table.disconnect(1);
    wait_for(&mut table, "racing");
    table.connect(1);
    race(&mut table, 1, ALL, None);
    assert_eq!(racers(&table, "status"), json!(["racing", "passed"]));
}

#[test]
fn a_turn_on_a_shared_phone_is_kept_when_the_other_leaves() {
    let mut table = lobby(2, 0).sharing(&[&[0, 1]]);
    lose_round(&mut table, 0);
    wait_for(&mut table, "racing");
    race(&mut table, 0, 0, None);
    table.ok(0, json!({ "type": "leave" }));
    wait_for(&mut table, "ready");
    wait_for(&mut table, "racing");
    race(&mut table, 1, ALL, None);
    assert_eq!(racers(&table, "status"), json!(["failed", "passed"]));
}

#[test]
fn its_clock_stands_while_nobody_is_connected() {
    let mut table = lobby(2, 0);
    lose_round(&mut table, 0);
    [0, 1, SPECTATOR].into_iter().for_each(|client| table.disconnect(client));
    assert_eq!(table.room.next_deadline(), None);
    table.wait(100_000);
    [0, 1, SPECTATOR].into_iter().for_each(|client| table.connect(client));
    assert_eq!(wait_for(&mut table, "racing"), 12_500);
}

#[test]
fn only_ending_the_game_cuts_it_short_and_the_round_still_counts() {
    let mut table = racing(2, 0);
    for order in ["start", "lobby", "configure"] {
        assert_eq!(table.send(0, json!({ "type": order })), "game_running");
    }
    let seq = table.disk.seq;
    race(&mut table, 0, ALL, None);
    assert_eq!(table.disk.seq, seq, "a tap is not worth a write");
    table.ok(0, json!({ "type": "end_game" }));
    assert_eq!(json!([night(&table)["stage"], each(&table, "/points")]), json!(["between", [0, 1]]));
    for _ in 0..2 {
        lose_round(&mut table, 0);
        table.ok(0, json!({ "type": "end_game" }));
    }
    assert_eq!(json!([night(&table)["stage"], each(&table, "/points")]), json!(["over", [0, 3]]));
}
