use serde_json::{Value, json};

use crate::{
    challenges::{challenge, vote},
    table::{SPECTATOR, Table},
};

/// Three people, with FATTO! cards on top and no CARTINA.
fn round() -> Table {
    let rules = json!({ "first_out_loses": true });
    Table::playing(3, json!({ "hands": [[], [], []], "deck": ["fatto", "fatto"], "rules": rules }))
}

/// Returns the level of the challenge.
fn take_challenge(table: &mut Table, seat: u64, passed: bool) -> Value {
    table.play(seat, json!({ "type": "draw" }));
    table.play(seat, json!({ "type": "challenge" }));
    let level = challenge(table)["level"].take();
    table.ok(seat, json!({ "type": "start_challenge" }));
    table.ok((seat + 1) % 3, json!({ "type": "end_challenge" }));
    (1..3).for_each(|further| table.ok((seat + further) % 3, vote(passed)));
    table.wait(10_000);
    level
}

#[test]
fn one_players_pass_makes_the_next_players_challenge_harder() {
    let mut table = round();
    assert_eq!(take_challenge(&mut table, 0, true), 0);
    table.play(0, json!({ "type": "hide", "depth": 0 }));
    assert_eq!(take_challenge(&mut table, 1, false), 1);
}

#[test]
fn a_round_is_over_without_a_winner_also_after_a_restart_and_everyone_is_dealt_in_again() {
    let mut table = round();
    take_challenge(&mut table, 0, false);
    for _ in 0..2 {
        let view = table.state(SPECTATOR)["view"].take();
        assert_eq!(json!([view["phase"], view["loser"], view["winner"]]), json!(["over", 0, null]));
        assert_eq!([0, 1, 2].map(|seat| table.player(seat)["wins"].take()), [0, 0, 0]);
        assert_eq!(table.state(1)["legal"], json!([]));
        table.restart();
    }
    table.ok(0, json!({ "type": "start" }));
    let view = table.state(SPECTATOR)["view"].take();
    assert_eq!(json!([view["alive"], view["loser"]]), json!([[true, true, true], null]));
}
