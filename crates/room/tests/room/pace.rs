//! Prompts, response windows and deadlines.

use serde_json::{Value, json};

use crate::table::{SPECTATOR, Table};

fn grazie_on_seat_1(people: u8, options: Value) -> Table {
    let hands = json!([["grazie"], ["stop", "passa"], ["stop"]]);
    let mut table =
        Table::playing(people, json!({ "hands": hands, "deck": ["fatto", "fatto"], "options": options }));
    table.play(0, json!({ "type": "play", "card": "grazie", "target": 1 }));
    table
}

#[test]
fn two_copies_of_a_move_act_once_with_two_turns_owed() {
    let mut table =
        Table::playing(2, json!({ "hands": [[], []], "deck": ["passa", "stop", "fatto"], "owed": 2 }));
    let draw = json!({ "type": "move", "prompt": table.state(0)["prompt"], "move": { "type": "draw" } });
    assert_eq!([0, 0, 1, SPECTATOR].map(|client| table.send(client, draw.clone()))[1..], ["stale_prompt"; 3]);
    assert_eq!(table.state(0)["view"]["hand"], json!(["passa"]));
}

#[test]
fn the_second_of_two_stops_is_refused_and_keeps_its_card() {
    let mut table = grazie_on_seat_1(3, json!({}));
    let stop = json!({ "type": "move", "prompt": table.state(1)["prompt"], "move": { "type": "respond", "card": "stop" } });
    assert_eq!([1, 2].map(|client| table.send(client, stop.clone())), ["ok", "stale_prompt"]);
    assert_eq!(table.state(2)["view"]["hand"], json!(["stop"]));
}

#[test]
fn an_allow_is_not_stored_not_shown_and_asked_again_after_a_restart() {
    let mut table = grazie_on_seat_1(3, json!({}));
    let (before, seq) = (table.received.clone(), table.disk.seq);
    table.play(2, json!({ "type": "allow" }));
    assert_eq!((table.disk.seq, &table.state(2)["legal"]), (seq, &json!([])));
    assert!([0, 1, SPECTATOR].iter().all(|client| table.received[client] == before[client]));
    assert_eq!(
        table.send(2, json!({ "type": "move", "move": { "type": "respond", "card": "stop" } })),
        "illegal_move"
    );

    table.restart();
    assert_eq!(table.state(2)["legal"][0], json!({ "type": "allow" }));
    table.play(2, json!({ "type": "allow" }));
    table.play(1, json!({ "type": "allow" }));
    assert_eq!(table.phase(), "turn", "the window closes as soon as all have allowed");
}

#[test]
fn bystanders_and_the_target_get_the_time_of_the_hosts_pace() {
    for (pace, bystander, target) in
        [("normal", 2_500, 4_000), ("slow", 5_000, 8_000), ("fast", 1_800, 3_000)]
    {
        let mut table = grazie_on_seat_1(3, json!({ "pace": pace }));
        assert_eq!([2, 1].map(|seat| table.state(seat)["timer"]["left_ms"].take()), [bystander, target]);
        table.wait(bystander - 1);
        assert_ne!(table.state(2)["legal"], json!([]));
        table.wait(1);
        assert_eq!(table.state(2)["legal"], json!([]));
        table.wait(target - bystander - 1);
        assert_eq!(table.phase(), "response");
        table.wait(1);
        assert_eq!(table.phase(), "turn");
    }
}

#[test]
fn every_prompt_has_a_deadline_and_a_sensible_default() {
    let hands = json!([["bianca", "cartina"], ["cartina", "stop", "impasta"]]);
    let mut table = Table::playing(2, json!({ "hands": hands, "deck": ["fatto", "passa"] }));
    table.play(0, json!({ "type": "play", "card": "bianca", "target": 1 }));
    table.wait(4_000 + 59_999);
    assert_eq!(table.phase(), "give");
    table.wait(1);
    assert_eq!(table.state(0)["view"]["hand"], json!(["cartina", "impasta"]));
    table.wait(60_000);
    assert_eq!(table.phase(), "rescue");
    table.wait(60_000);
    assert_eq!(table.state(0)["view"]["chain"]["play"]["card"], "cartina");
}

#[test]
fn the_host_can_change_or_lift_the_deadline() {
    for (seconds, turn) in [(json!(10), 1), (json!(null), 0)] {
        let options = json!({ "prompt_seconds": seconds });
        let mut table =
            Table::playing(2, json!({ "hands": [[], []], "deck": ["stop", "fatto"], "options": options }));
        table.wait(if turn == 1 { 10_000 } else { 9_000_000 });
        assert_eq!(table.state(0)["view"]["turn"], turn);
    }
}

#[test]
fn a_lone_player_has_a_whole_window_only_when_they_can_answer_and_may_hold_it_for_ever() {
    let passa_by = |seat: u8, hand: Value| {
        let hands = json!([hand, ["passa"], ["passa"]]);
        let mut table =
            Table::playing(1, json!({ "hands": hands, "deck": ["fatto", "fatto"], "turn": seat }));
        let (prompt, choice) =
            (table.state(0)["prompt"].as_u64().unwrap(), json!({ "type": "play", "card": "passa" }));
        let choice = serde_json::from_value(choice).unwrap();
        table.handle(fatto_room::Input::BotMove { prompt, seat, choice }).unwrap();
        table.wait(table.room.next_deadline().unwrap() - table.now);
        assert_eq!(table.phase(), "response");
        table
    };
    let mut against = passa_by(2, json!(["stop"]));
    assert_eq!(against.state(0)["timer"]["total_ms"], 4_000);
    against.wait(3_999);
    against.ok(0, json!({ "type": "hold" }));
    against.wait(9_000_000);
    assert_eq!((against.phase(), &against.state(0)["hold_timer"]), (json!("response"), &json!(null)));

    let mut helpless = passa_by(2, json!(["bianca"]));
    helpless.wait(1_500);
    assert_eq!(helpless.state(0)["view"]["turn"], 0);
    helpless.wait(9_000_000);
    assert_eq!(helpless.phase(), "turn", "their own turn has no deadline");

    let mut bystander = passa_by(1, json!(["stop"]));
    bystander.wait(2_200);
    assert_eq!(bystander.state(0)["legal"][1]["card"], "stop");
    bystander.wait(300);
    assert_eq!(bystander.state(0)["view"]["turn"], 2);
}

#[test]
fn a_lone_player_who_is_joined_gets_a_whole_deadline() {
    let mut table = Table::playing(1, json!({ "hands": [[], []], "deck": ["stop", "fatto"] }));
    table.wait(500_000);
    table.join("Luca").unwrap();
    assert_eq!(table.state(0)["timer"]["left_ms"], 60_000);
}

#[test]
fn anyone_who_is_asked_can_stop_the_clock_for_ten_seconds() {
    let mut table = grazie_on_seat_1(3, json!({}));
    table.wait(2_499);
    table.ok(2, json!({ "type": "hold" }));
    table.wait(9_999);
    assert_eq!(json!([table.state(0)["held_by"], table.state(2)["legal"][1]["card"]]), json!([2, "stop"]));
    table.wait(1);
    assert_eq!(table.send(2, json!({ "type": "hold" })), "illegal_move", "a hold that runs out allows");
    assert_eq!(table.state(1)["timer"], json!({ "left_ms": 1_501, "total_ms": 4_000, "running": true }));

    table.ok(1, json!({ "type": "hold" }));
    table.disconnect(1);
    table.wait(10_000);
    assert_eq!(table.phase(), "turn");
}

#[test]
fn the_retired_auto_allow_is_taken_and_does_nothing() {
    let position =
        json!({ "hands": [["impasta"], ["passa"]], "deck": ["fatto"], "options": { "auto_allow": true } });
    let mut table = Table::playing(2, position);
    table.ok(1, json!({ "type": "profile", "prefs": { "auto_allow": true } }));
    table.play(0, json!({ "type": "play", "card": "impasta" }));
    table.wait(2_499);
    assert_eq!(table.phase(), "response");
}

#[test]
fn clocks_stop_in_a_pause_and_with_nobody_connected() {
    let mut table = Table::playing(2, json!({ "hands": [[], []], "deck": ["stop", "fatto"] }));
    table.wait(10_000);
    table.ok(0, json!({ "type": "pause", "paused": true }));
    table.wait(500_000);
    assert_eq!(table.send(0, json!({ "type": "move", "move": { "type": "draw" } })), "paused");
    table.ok(0, json!({ "type": "pause", "paused": false }));
    [0, 1, SPECTATOR].into_iter().for_each(|client| table.disconnect(client));
    assert_eq!(table.room.next_deadline(), None);
    table.wait(500_000);
    table.connect(0);
    assert_eq!(table.state(0)["timer"], json!({ "left_ms": 50_000, "total_ms": 60_000, "running": true }));
    table.restart();
    assert_eq!(table.state(0)["timer"]["left_ms"], 60_000, "downtime costs nobody a turn");
}

#[test]
fn a_bot_that_never_answers_stalls_nothing() {
    let mut table = Table::playing(1, json!({ "hands": [[], ["passa"]], "deck": ["stop", "stop", "fatto"] }));
    table.bots_answer = false;
    table.play(0, json!({ "type": "draw" }));
    table.wait(10_000);
    assert_eq!(table.state(0)["view"]["hand_sizes"], json!([1, 2]));
}

#[test]
fn a_stale_prompt_is_refused_before_any_other_check() {
    let mut table = Table::playing(2, json!({ "hands": [[], []], "deck": ["fatto"] }));
    let nonsense = |prompt: Value| json!({ "type": "move", "prompt": prompt, "move": { "type": "cheat" } });
    let replies = [json!(999), json!(-1), json!(null)].map(|prompt| table.send(0, nonsense(prompt)));
    assert_eq!(replies, ["stale_prompt", "stale_prompt", "bad_request"]);
}
