//! An object that hibernates whenever it may, beside a twin that never does.

use std::collections::BTreeMap;

use fatto_host::http::RoomRoute;
use serde_json::{Value, json};

use super::{
    rest::{CHECK_MS, KEEP_MEMORY_MS, VIGIL_MS},
    wire::{Answer, Stored},
    *,
};

const START: Millis = 1_800_000_000_000;
const HOUR: Millis = 3_600_000;

/// What Cloudflare and `edge/src/room.ts` do around an object.
struct Cloud {
    object: Option<Object>,
    hibernates: bool,
    now: Millis,
    stored: Option<Stored>,
    naps: Vec<(ClientId, String)>,
    alarm: Option<Millis>,
    pings: Vec<(ClientId, Millis)>,
    inboxes: BTreeMap<ClientId, Vec<Value>>,
    closed: Vec<ClientId>,
    is_suspect: bool,
    alarms: u64,
    bills: u32,
    handled_at: Millis,
}

impl Cloud {
    /// Sara owns the room, and is its client 1. The other names follow.
    fn with(hibernates: bool, guests: &[&str]) -> Cloud {
        let mut cloud = Cloud {
            object: None,
            hibernates,
            now: START,
            stored: None,
            naps: Vec::new(),
            alarm: None,
            pings: Vec::new(),
            inboxes: BTreeMap::new(),
            closed: Vec::new(),
            is_suspect: false,
            alarms: 0,
            bills: 0,
            handled_at: START,
        };
        cloud.request(None, "Sara", json!({ "name": "Sara" }));
        cloud.connect(Some("Sara"));
        for name in guests {
            cloud.request(Some(RoomRoute::Join), name, json!({ "name": name }));
            cloud.connect(Some(name));
        }
        cloud
    }

    fn handle(&mut self, occasion: Occasion, body: &str) -> Option<Answer> {
        let object = self.object.get_or_insert_with(|| {
            let (stored, naps) = (self.stored.clone(), self.naps.clone());
            let setup = Setup { stored, naps, entropy: [7; 32], keep_days: None, rate_limits: true };
            Object::wake(setup, self.now)
        });
        let outcome = object.handle(occasion, body.as_bytes(), self.now);
        self.stored.take_if(|_| outcome.erase);
        for change in outcome.changes {
            let mut history = self.stored.take().map(|stored| stored.history).unwrap_or_default();
            history.truncate(change.kept.map_or(usize::MAX, usize::from));
            history.extend(change.entry);
            self.stored = Some(Stored { snapshot: change.snapshot, history, changed_at: self.now });
        }
        for (client, text) in outcome.messages {
            self.inboxes.entry(client).or_default().push(serde_json::from_str(&text).unwrap());
        }
        self.closed.extend(outcome.close.iter().map(|&(client, _)| client));
        (self.alarm, self.bills) = (outcome.alarm, self.bills + outcome.bills.len() as u32);
        assert!(outcome.naps.iter().all(|(_, nap)| nap.len() < 2_000), "an attachment holds 2,048 bytes");
        (self.naps, self.handled_at) = (outcome.naps, self.now);
        outcome.answer
    }

    fn request(&mut self, route: Option<RoomRoute>, token: &str, body: Value) -> Answer {
        let (code, household, new_token) = ("BCDFGH".into(), "home".into(), token.into());
        let call =
            Call { code, route, household, authorization: None, new_token, is_suspect: self.is_suspect };
        self.handle(Occasion::Request { call, pings: self.pings.clone() }, &body.to_string()).unwrap()
    }

    fn connect(&mut self, token: Option<&str>) -> ClientId {
        let Answer::Socket { client } = self.request(Some(RoomRoute::Socket), "", Value::Null) else {
            panic!()
        };
        self.say(client, json!({ "type": "hello", "token": token, "lean": true }));
        client
    }

    fn say(&mut self, client: ClientId, mut message: Value) {
        message["prompt"] = self.last(client, "prompt");
        self.handle(Occasion::Text { client }, &message.to_string());
    }

    fn wait(&mut self, ms: Millis) {
        let end = self.now + ms;
        loop {
            let next = self.alarm.map_or(end, |at| at.clamp(self.now, end));
            self.object.take_if(|_| self.hibernates && next >= self.handled_at + 10_000);
            self.now = next;
            if self.alarm.is_none_or(|at| at > end) {
                return;
            }
            self.alarms += 1;
            self.handle(Occasion::Alarm { pings: self.pings.clone() }, "");
        }
    }

    /// As the client last heard it.
    fn last(&self, client: ClientId, field: &str) -> Value {
        let inbox = self.inboxes.get(&client).into_iter().flatten();
        inbox.rev().find_map(|message| message.get(field)).cloned().unwrap_or_default()
    }

    /// Only PASSA is dealt beside the CARTINE, and Sara starts.
    fn deal(&mut self, prompt_seconds: Option<u16>) {
        let mut deck: BTreeMap<_, _> = fatto_rules::Card::ALL.iter().map(|card| (card.id(), 0)).collect();
        deck.extend([("passa", 30), ("fatto", 4), ("cartina", 5)]);
        let rules = json!({ "mode": "cartine_only", "deck": deck });
        let options = json!({ "first": 0, "prompt_seconds": prompt_seconds });
        self.say(1, json!({ "type": "configure", "rules": rules, "options": options }));
        self.say(1, json!({ "type": "start" }));
        assert_eq!(self.last(1, "view")["phase"], "turn");
    }
}

/// Plays `story` on both twins, checks that every client has heard the same, and returns the one that hibernates.
fn unnoticed(guests: &[&str], story: impl Fn(&mut Cloud)) -> Cloud {
    let [sleeper, twin] = [true, false].map(|hibernates| {
        let mut cloud = Cloud::with(hibernates, guests);
        story(&mut cloud);
        cloud
    });
    for (client, inbox) in &twin.inboxes {
        inbox.iter().zip(&sleeper.inboxes[client]).for_each(|(heard, asleep)| assert_eq!(asleep, heard));
        assert_eq!(inbox.len(), sleeper.inboxes[client].len());
    }
    assert_eq!(sleeper.closed, twin.closed);
    sleeper
}

#[test]
fn a_lobby_keeps_its_television_its_absent_owner_and_whoever_left_to_watch() {
    let cloud = unnoticed(&["Luca", "Gigi"], |cloud| {
        let tv = cloud.connect(None);
        cloud.say(tv, json!({ "type": "tv" }));
        cloud.say(3, json!({ "type": "leave" }));
        cloud.handle(Occasion::Closed { client: 1 }, "");
        cloud.wait(8 * HOUR);
        cloud.say(2, json!({ "type": "lock", "locked": true }));
    });
    let room = cloud.last(3, "room");
    assert_eq!(json!([room["tv"], room["locked"], cloud.last(2, "you")["host"]]), json!([true, true, true]));
    assert!(cloud.alarms <= 3 + VIGIL_MS / CHECK_MS);
}

#[test]
fn a_television_left_on_alone_costs_nothing_until_its_room_expires() {
    let mut cloud = Cloud::with(true, &[]);
    cloud.wait(7 * 24 * HOUR - 1);
    assert_eq!(cloud.alarms, 0);
    cloud.wait(1);
    assert_eq!((cloud.last(1, "code"), &cloud.closed[..]), (json!("no_such_room"), &[1][..]));
    assert!(cloud.stored.is_none() && cloud.alarm.is_none());
}

#[test]
fn a_claim_waits_for_its_answer() {
    let cloud = unnoticed(&["Luca"], |cloud| {
        cloud.handle(Occasion::Closed { client: 2 }, "");
        cloud.request(Some(RoomRoute::Claim), "again", json!({ "player": 1 }));
        cloud.connect(Some("again"));
        cloud.wait(110_000);
        let claim = cloud.last(1, "room")["claims"][0]["id"].clone();
        cloud.say(1, json!({ "type": "answer_claim", "claim": claim, "granted": true }));
        cloud.wait(HOUR);
        cloud.say(3, json!({ "type": "profile", "name": "Luca again" }));
    });
    assert_eq!(cloud.last(1, "room")["players"][1]["name"], "Luca again");
}

#[test]
fn a_far_deadline_is_slept_for_and_comes_on_time() {
    let cloud = unnoticed(&["Luca"], |cloud| {
        cloud.deal(Some(3600));
        cloud.wait(HOUR - 1);
        assert_eq!(cloud.last(1, "you")["missed"], 0);
        cloud.wait(1);
        assert_eq!(cloud.last(1, "you")["missed"], 1);
    });
    assert_eq!(cloud.alarms, VIGIL_MS / KEEP_MEMORY_MS + 1);
}

#[test]
fn a_window_that_is_held_on_one_phone_is_still_held_in_the_morning() {
    let cloud = unnoticed(&[], |cloud| {
        for name in ["Luca", "Gigi"] {
            cloud.request(Some(RoomRoute::Join), name, json!({ "name": name, "beside": "Sara" }));
            cloud.connect(Some(name));
        }
        cloud.deal(None);
        cloud.say(1, json!({ "type": "move", "move": { "type": "play", "card": "passa" } }));
        cloud.say(2, json!({ "type": "move", "move": { "type": "allow" } }));
        cloud.say(3, json!({ "type": "hold" }));
        cloud.wait(8 * HOUR);
        assert_eq!(cloud.last(1, "view_changes")["phase"], "response");
        cloud.say(3, json!({ "type": "move", "move": { "type": "allow" } }));
    });
    assert_eq!(cloud.last(1, "view_changes")["turn"], 1);
}

#[test]
fn a_game_that_everyone_abandons_ends_by_itself_and_then_rests() {
    let mut cloud = Cloud::with(true, &["Luca"]);
    cloud.say(1, json!({ "type": "add_bot", "bot": "hard" }));
    cloud.deal(Some(60));
    cloud.wait(8 * HOUR);
    assert!(cloud.last(1, "room")["ending"].is_object() && cloud.object.is_none());
    assert!(cloud.alarms < 500, "{}", cloud.alarms);
}

#[test]
fn a_night_runs_its_roadblocks_on_alarms_and_sleeps_between_rounds() {
    let mut cloud = Cloud::with(true, &["Luca", "Gigi"]);
    cloud.say(1, json!({ "type": "add_bot" }));
    let (rules, options) = (fatto_rules::Length::Rounds.rules(), json!({ "night": { "rounds": 3 } }));
    cloud.say(1, json!({ "type": "configure", "rules": rules, "options": options }));
    for (round, stage) in [(1, "between"), (2, "between"), (3, "over")] {
        cloud.say(1, json!({ "type": "start" }));
        cloud.wait(8 * HOUR);
        let night = cloud.last(1, "room")["night"].take();
        assert!(cloud.object.is_none() && night["round"] == round && night["stage"] == stage, "{night}");
        let latecomer = cloud.connect(None);
        assert_eq!(cloud.last(latecomer, "room")["night"], night);
    }
    let results = cloud.inboxes[&1].iter().filter(|heard| heard["roadblock"]["stage"] == "result");
    assert_eq!(results.count(), 3);
}

#[test]
fn a_phone_that_stops_pinging_goes_offline_and_a_program_that_never_pings_does_not() {
    let mut cloud = Cloud::with(true, &["Luca"]);
    cloud.pings.push((1, START + 15_000));
    cloud.wait(15_000 + DEAD_AFTER_MS + CHECK_MS + 15_000);
    assert_eq!((&cloud.closed[..], &cloud.last(2, "you")["host"]), (&[1][..], &json!(true)));
}

#[test]
fn those_who_stay_hear_of_a_socket_that_vanished_during_hibernation() {
    let mut cloud = Cloud::with(true, &["Luca"]);
    cloud.wait(10_000);
    cloud.naps.pop();
    cloud.wait(CHECK_MS);
    assert_eq!(cloud.last(1, "room")["players"][1]["online"], false);
}

#[test]
fn a_game_that_is_evicted_between_alarms_tells_everyone_all_and_keeps_its_deadline() {
    let mut cloud = Cloud::with(true, &["Luca"]);
    cloud.deal(Some(60));
    cloud.wait(25_000);
    (cloud.object, cloud.inboxes) = (None, BTreeMap::new());
    cloud.wait(34_999);
    assert!(cloud.closed.is_empty() && cloud.inboxes.values().all(|inbox| inbox[0]["log"].is_array()));
    assert_eq!((cloud.inboxes.len(), cloud.last(1, "you")["missed"].clone()), (2, json!(0)));
    cloud.wait(1);
    assert_eq!(cloud.last(1, "you")["missed"], 1);
}

#[test]
fn hibernation_forgives_neither_a_flood_nor_its_bill() {
    let mut cloud = Cloud::with(true, &[]);
    for count in 0..120 {
        cloud.say(1, json!({ "type": "lock", "locked": count % 2 == 0 }));
        cloud.object = None;
    }
    assert_eq!(cloud.last(1, "code"), "rate_limited");
    assert_eq!(cloud.bills, 5);
    cloud.handle(Occasion::Overdrawn { client: 1 }, "");
    assert_eq!(cloud.closed, [1]);
}

#[test]
fn whoever_has_guessed_too_often_gets_in_with_a_token_and_learns_nothing_without() {
    let [mut there, mut absent] = [(); 2].map(|()| Cloud::with(true, &[]));
    (absent.object, absent.stored, absent.naps) = (None, None, Vec::new());
    for cloud in [&mut there, &mut absent] {
        cloud.is_suspect = true;
        for (token, code) in [(Some("made up"), "no_such_room"), (None, "rate_limited")] {
            let client = cloud.connect(token);
            assert!(cloud.last(client, "code") == code && cloud.closed.last() == Some(&client));
        }
    }
    let client = there.connect(Some("Sara"));
    there.say(client, json!({ "type": "lock", "locked": true }));
    assert_eq!(there.last(client, "room")["locked"], true);
}

#[test]
fn a_socket_that_never_says_hello_is_closed() {
    let mut cloud = Cloud::with(true, &[]);
    cloud.request(Some(RoomRoute::Socket), "", Value::Null);
    cloud.wait(10_000);
    assert_eq!((cloud.last(2, "code"), &cloud.closed[..]), (json!("hello_first"), &[2][..]));
}
