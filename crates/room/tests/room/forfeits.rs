use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::table::{SPECTATOR, Table};

fn forfeit(table: &Table) -> Value {
    table.state(SPECTATOR)["room"]["forfeit"].take()
}

/// Seat 0 goes out, after `safe` draws each.
fn lost_duel(people: u8, safe: usize, first_out_loses: bool) -> Table {
    let mut deck = vec!["bianca"; 2 * safe];
    deck.push("fatto");
    let rules = json!({ "mode": "cartine_only", "first_out_loses": first_out_loses });
    let mut table = Table::playing(people, json!({ "hands": [[], []], "deck": deck, "rules": rules }));
    assert_eq!(table.send(0, json!({ "type": "wave_off" })), "not_now");
    (0..=2 * safe as u64).for_each(|turn| table.play(turn % 2, json!({ "type": "draw" })));
    assert_eq!(table.phase(), "over");
    table
}

#[test]
fn the_first_one_out_owes_the_same_forfeit_on_every_screen_until_a_player_waves_it_off() {
    let mut table = lost_duel(2, 1, false);
    let owed = forfeit(&table);
    assert_eq!(owed["player"], 0);
    table.restart();
    assert_eq!([0, 1].map(|client| table.state(client)["room"]["forfeit"].take()), [owed.clone(), owed]);

    assert_ne!(table.send(SPECTATOR, json!({ "type": "wave_off" })), "ok");
    table.ok(1, json!({ "type": "wave_off" }));
    assert!(forfeit(&table).is_null());
    table.restart();
    assert!(forfeit(&table).is_null());
}

#[test]
fn there_is_none_after_a_round_or_with_nobody_to_see_it() {
    assert!(forfeit(&lost_duel(2, 0, true)).is_null());
    assert!(forfeit(&lost_duel(1, 0, false)).is_null());
}

#[test]
fn a_forfeit_suits_the_place_and_what_its_player_has_ruled_out() {
    let written = "headline lost_property poem review sick_note";
    let spoken = "apology documentary forecast majesty opera speech teleshopping";
    let (dialogue, mimed) = ("customs press_conference", "crown mugshot slow_motion statue");
    let cases = [
        ("room", json!({}), vec![spoken, dialogue, mimed, "fan paparazzo"]),
        ("room", json!({ "no_physical": true, "no_hearing": true }), vec![spoken]),
        ("room", json!({ "no_speech": true, "without": { "sight": true } }), vec![mimed, written]),
        ("video", json!({}), vec![spoken, dialogue, mimed]),
        ("voice", json!({}), vec![spoken, dialogue]),
        ("voice", json!({ "no_speech": true }), vec![written]),
        ("no_call", json!({}), vec![written]),
    ];
    // Each pair of draws adds four events, which reaches every forfeit of a list whose length is odd.
    let mut tables: Vec<_> = (0..15).map(|safe| lost_duel(2, safe, false)).collect();
    for (place, prefs, suited) in cases {
        let given = tables.iter_mut().map(|table| {
            table.ok(0, json!({ "type": "configure", "options": { "challenges": { "place": place } } }));
            table.ok(0, json!({ "type": "profile", "prefs": prefs }));
            forfeit(table)["prank"].as_str().unwrap().to_owned()
        });
        let suited = suited.iter().flat_map(|list| list.split(' ')).map(str::to_owned);
        assert_eq!(given.collect::<BTreeSet<_>>(), suited.collect(), "{place} {prefs}");
    }
}
