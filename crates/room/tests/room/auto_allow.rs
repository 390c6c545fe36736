//! The table's option that allows for those who hold no response.

use fatto_room::{Millis, Room};
use serde_json::{Value, json};

use crate::table::{SPECTATOR, Table};

/// Enough for every kind of window to come.
const SEEDS: u8 = 24;

/// Seat 0 is about to play a GRAZIE on seat 1. Seats 1 to 3 hold `cards`.
fn table(people: u8, cards: [&str; 3], auto_allow: bool) -> Table {
    let hands = json!([["grazie"], [cards[0]], [cards[1]], [cards[2]]]);
    let options = json!({ "auto_allow": auto_allow });
    Table::playing(people, json!({ "hands": hands, "deck": ["fatto", "fatto", "fatto"], "options": options }))
}

/// For each seed, how long the window stays open if nobody taps, and what a spectator is sent.
fn windows(mut table: Table, seeds: u8) -> Vec<(Millis, Vec<String>)> {
    let disk = table.disk.clone();
    let clients: Vec<_> = table.received.keys().copied().collect();
    let window = |seed| {
        table.disk = disk.clone();
        table.room = Room::restore(&disk.snapshot, &disk.history, [seed; 32], table.now).unwrap();
        clients.iter().for_each(|&client| table.connect(client));
        table.received.clear();
        let opened = table.now;
        table.play(0, json!({ "type": "play", "card": "grazie", "target": 1 }));
        while table.phase() == "response" {
            table.wait(table.room.next_deadline().unwrap() - table.now);
        }
        (table.now - opened, table.received.remove(&SPECTATOR).unwrap())
    };
    (0..seeds).map(window).collect()
}

fn lengths(table: Table) -> Vec<Millis> {
    windows(table, SEEDS).into_iter().map(|(length, _)| length).collect()
}

#[test]
fn it_is_off_until_the_host_turns_it_on() {
    assert_eq!(Table::lobby(2, 0).state(0)["room"]["options"]["auto_allow"], Value::Bool(false));
    assert!(lengths(table(4, ["passa"; 3], false)).iter().all(|&length| length == 8_000));
}

#[test]
fn a_window_that_nobody_can_answer_is_mostly_short_but_may_be_as_long_as_any() {
    let windows = windows(table(4, ["passa"; 3], true), 200);
    let count = |is: fn(Millis) -> bool| windows.iter().filter(|(length, _)| is(*length)).count();
    let short = count(|length| (500..1_900).contains(&length));
    let (bystanders, targets) = (count(|length| length == 3_000), count(|length| length == 8_000));
    assert_eq!(short + bystanders + targets, 200);
    // Of 200, these should be 50, and 35 of the remaining 150.
    assert!((35..=65).contains(&targets) && (22..=48).contains(&bystanders), "{targets} {bystanders}");
}

#[test]
fn whoever_holds_a_response_keeps_all_their_time() {
    for response in ["stop", "specchio"] {
        assert!(lengths(table(4, [response, "passa", "passa"], true)).iter().all(|&length| length == 8_000));
    }
    assert!(lengths(table(4, ["passa", "stop", "passa"], true)).iter().all(|&length| length >= 3_000));
}

#[test]
fn nothing_tells_which_bystander_holds_the_response() {
    let [one, other] = [["passa", "stop", "passa"], ["passa", "passa", "stop"]];
    assert_eq!(windows(table(4, one, true), SEEDS), windows(table(4, other, true), SEEDS));
}

#[test]
fn a_bots_hand_changes_nothing() {
    let [one, other] = [["passa", "stop", "stop"], ["passa", "passa", "passa"]];
    assert_eq!(lengths(table(2, one, true)), lengths(table(2, other, true)));
}

#[test]
fn a_shared_phone_is_always_asked() {
    let sharing = |auto_allow| lengths(table(4, ["passa"; 3], auto_allow).sharing(&[&[1, 2]]));
    assert_eq!(sharing(true), sharing(false));
}
