//! Rooms on a bad day: duplicate and late messages, disconnects, lost bots and crashes around the commit.
//! A failure names its seed.

use std::collections::{BTreeMap, BTreeSet};

use fatto_room::{ClientMessage, Input, Millis, Room};
use fatto_rules::{Card, Cards, Game, Phase, Seats};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::{
    lean::Twin,
    table::{Disk, token},
};

struct World {
    rng: ChaCha8Rng,
    room: Room,
    /// Checked against every output, in some of the games.
    twin: Option<Twin>,
    disk: Disk,
    now: Millis,
    people: u64,
    /// The last state of each connected person, parsed when it is needed.
    states: BTreeMap<u64, String>,
    /// Sent and not yet delivered.
    in_flight: Vec<Input>,
    /// The stored game, and its number in the room.
    game: Option<(u64, Game)>,
    /// Who has swapped a challenge in the stored game.
    have_swapped: Seats,
    /// Who has swapped another's, and each caller's points.
    have_meddled: Seats,
    call_points: BTreeMap<u64, u64>,
    /// Each phase in which a crash, a disconnect or a swap has struck, and each kind of hold that was seen.
    faults: BTreeSet<String>,
}

fn cards_of(game: &Game) -> Cards {
    let is_rescuing = matches!(game.phase(), Phase::Rescue | Phase::Challenge | Phase::Hide)
        || game.chain().is_some_and(|chain| chain.play.card == Card::Cartina);
    let piles = game.deck().chain(game.discard().iter().copied()).chain(is_rescuing.then_some(Card::Fatto));
    game.hands().iter().flat_map(Cards::iter).chain(piles).collect()
}

/// Often the last move, since combinations and SPECCHIO are listed last and lead to the rare phases.
fn pick<'a, T>(moves: &'a [T], rng: &mut ChaCha8Rng) -> Option<&'a T> {
    if rng.random_bool(0.4) { moves.last() } else { moves.choose(rng) }
}

#[derive(serde::Deserialize)]
struct Stored {
    games_dealt: u64,
    game: Option<Game>,
    #[serde(default)]
    have_swapped: Seats,
    #[serde(default)]
    have_meddled: Seats,
    #[serde(default)]
    calls: Vec<Value>,
}

impl World {
    fn deliver(&mut self, input: Input, crash_chance: f64) {
        let Ok(output) = self.room.handle(input.clone(), self.now) else { return };
        self.twin.iter_mut().for_each(|twin| twin.follow(input.clone(), self.now, &output));
        if let Some(change) = &output.change {
            let (crashes, commits) = (self.rng.random_bool(crash_chance), self.rng.random_bool(0.5));
            if commits || !crashes {
                self.disk.commit(change);
                self.check_stored_game();
            }
            if crashes || (crash_chance > 0.0 && self.is_untried("crash")) {
                self.note_fault("crash");
                self.states.clear();
                let entropy = self.rng.random();
                let restore =
                    || Room::restore(&self.disk.snapshot, &self.disk.history, entropy, self.now).unwrap();
                self.room = restore();
                self.twin.iter_mut().for_each(|twin| *twin = Twin::of(restore()));
                return;
            }
        }
        for (client, text) in output.messages {
            if let Some(rest) = text.strip_prefix(r#"{"type":"state","seq":"#) {
                assert!(rest.starts_with(&format!("{},", self.disk.seq)), "told before it was stored");
                if text.contains(r#""held_by""#) {
                    let kind =
                        if text.contains(r#""hold_timer""#) { "a bounded hold" } else { "an open hold" };
                    self.faults.insert(kind.into());
                }
                self.faults.extend(text.contains(r#""stage":"racing""#).then(|| "a roadblock".into()));
                self.check_own_cards(client, &text);
                self.check_sideline_secrets(&text);
                self.states.insert(client, text);
            }
        }
        output.close.iter().for_each(|client| drop(self.states.remove(client)));
        for task in output.bots {
            let choice = *pick(&task.legal, &mut self.rng).unwrap();
            self.in_flight.push(Input::BotMove { prompt: task.prompt, seat: task.seat, choice });
        }
    }

    fn check_stored_game(&mut self) {
        let Stored { games_dealt, game, have_swapped, have_meddled, calls } =
            serde_json::from_str(&self.disk.snapshot).unwrap();
        if let (Some((number, before)), Some(after)) = (&self.game, &game)
            && *number == games_dealt
        {
            assert_eq!(cards_of(before), cards_of(after));
            assert!(self.have_swapped.iter().all(|seat| have_swapped.contains(seat)), "a swap came back");
        }
        if have_swapped.len() > self.have_swapped.len() {
            self.note_fault("swap");
        }
        self.have_swapped = have_swapped;
        self.check_sidelines(have_meddled, &calls, game.as_ref());
        self.game = game.map(|game| (games_dealt, game));
    }

    fn check_sidelines(&mut self, have_meddled: Seats, callers: &[Value], game: Option<&Game>) {
        let is_in = |seat| game.is_some_and(|game| game.alive().contains(seat));
        assert!(self.have_meddled.iter().all(|seat| have_meddled.contains(seat)), "a swap came back");
        assert!(!have_meddled.iter().any(is_in));
        self.have_meddled = have_meddled;
        self.faults.extend((!have_meddled.is_empty()).then(|| "meddling".into()));
        assert!(callers.len() >= self.call_points.len(), "calls were lost");
        for caller in callers {
            let [seat, points] = ["seat", "points"].map(|field| caller["score"][field].as_u64().unwrap());
            let open = ["next_out", "winner"].map(|kind| caller[kind]["seat"].as_u64());
            assert!(!is_in(seat as u8) && open.iter().flatten().all(|&seat| is_in(seat as u8)));
            assert!(self.call_points.insert(seat, points) <= Some(points), "points were lost");
            self.faults.extend((points > 0).then(|| "a call that came true".into()));
        }
    }

    /// Only the caller is sent calls, and nobody a judged try while the attempt runs.
    fn check_sideline_secrets(&mut self, text: &str) {
        if text.contains(r#""calls":"#) {
            let state: Value = serde_json::from_str(text).unwrap();
            assert_eq!(state["view"]["alive"][state["seat"].as_u64().unwrap() as usize], false);
        }
        if text.contains(r#""glory":"#) {
            assert!(text.contains(r#""stage":"result""#));
            self.faults.insert("a try alongside".into());
        }
    }

    /// Each text names its author, who must be the only one told of it until it is drawn.
    fn check_own_cards(&mut self, client: u64, text: &str) {
        if !text.contains("Written by") {
            return;
        }
        let mut state: Value = serde_json::from_str(text).unwrap();
        let is_by =
            |text: Value, author: u64| text.as_str().unwrap().starts_with(&format!("Written by {author}:"));
        for card in state["own_cards"].take().as_array_mut().into_iter().flatten() {
            assert!(is_by(card["text"].take(), client));
        }
        if let Some(author) = state["challenge"]["author"].as_u64() {
            assert!(is_by(state["challenge"]["task"]["text"].take()["it"].take(), author));
            self.note_fault("own card");
        }
        assert!(!state.to_string().contains("Written by"));
    }

    fn is_untried(&self, fault: &str) -> bool {
        self.game.iter().any(|(_, game)| !self.faults.contains(&format!("{fault} in {:?}", game.phase())))
    }

    fn note_fault(&mut self, fault: &str) {
        self.faults.extend(self.game.iter().map(|(_, game)| format!("{fault} in {:?}", game.phase())));
    }

    fn say(&mut self, client: u64, message: Value) -> Input {
        Input::Message { client, message: ClientMessage::parse(&message.to_string()).unwrap() }
    }

    fn something_to_say(&mut self, state: &Value) -> Value {
        let rng = &mut self.rng;
        let kind = if rng.random_bool(0.04) {
            ["leave", "take_back", "take_back", "pause", "move_for", "make_host", "skip", "lock"].choose(rng)
        } else if rng.random_bool(0.002) {
            ["remove", "clear_cards", "clear_cards"].choose(rng)
        } else if state["challenge"]["can_meddle"] == true && rng.random_bool(0.5) {
            Some(&"meddle")
        } else if rng.random_bool(if state["calls"].is_object() { 0.4 } else { 0.02 }) {
            ["call", "call", "call", "meddle", "answer_alongside"].choose(rng)
        } else if state["challenge"]["task"]["shown"].is_object() && rng.random_bool(0.3) {
            Some(&"answer_alongside")
        } else if state["roadblock"].is_object() {
            ["start_challenge", "answer", "answer", "profile"].choose(rng)
        } else if state["challenge"].is_object() {
            ["start_challenge", "end_challenge", "vote", "vote", "answer", "swap_challenge", "profile"]
                .choose(rng)
        } else if let Some(choice) = state["ahead"]["legal"].as_array().and_then(|legal| pick(legal, rng))
            && rng.random_bool(0.3)
        {
            return json!({ "type": "choose_ahead", "prompt": state["prompt"], "move": choice });
        } else if state["view"]["phase"] == "response" && rng.random_bool(0.3) {
            Some(&"hold")
        } else {
            Some(&"move")
        };
        json!({
            "type": kind, "prompt": state["prompt"],
            "move": pick(state["legal"].as_array().unwrap(), rng).unwrap_or(&json!({ "type": "draw" })),
            "player": rng.random_range(1..10), "passed": rng.random_bool(0.6), "paused": rng.random_bool(0.3),
            "locked": false, "step": 0, "value": rng.random_range(0..4),
            "kind": (["next_out", "winner"].choose(rng)), "seat": rng.random_range(0..10),
            "prefs": {
                "language": (["it", "en"].choose(rng)), "no_speech": rng.random_bool(0.3),
                "no_hearing": rng.random_bool(0.2), "without": { "sight": rng.random_bool(0.3) },
            },
        })
    }

    fn step(&mut self) {
        let person = self.rng.random_range(0..self.people);
        match self.rng.random_range(0..100) {
            _ if !self.states.contains_key(&person) => {
                self.deliver(
                    Input::Hello {
                        client: person,
                        token: Some(token(person)),
                        from: None,
                        prefs: None,
                        lean: false,
                    },
                    0.0,
                );
                self.pass_time(200);
            }
            roll if roll < 3 || self.is_untried("disconnect") => {
                self.note_fault("disconnect");
                self.states.remove(&person);
                self.deliver(Input::Disconnect { client: person }, 0.0);
            }
            3..5 => self.pass_time(70_000),
            5..25 => self.pass_time(2_000),
            25..55 => {
                let message = self.something_to_say(&serde_json::from_str(&self.states[&person]).unwrap());
                let input = self.say(person, message);
                self.in_flight.push(input);
            }
            _ if !self.in_flight.is_empty() => {
                let place = self.rng.random_range(0..self.in_flight.len());
                match self.rng.random_range(0..20) {
                    0 => drop(self.in_flight.remove(place)),
                    1..4 => self.deliver(self.in_flight[place].clone(), 0.05),
                    _ => {
                        let input = self.in_flight.remove(place);
                        self.deliver(input, 0.05);
                    }
                }
            }
            _ => self.pass_time(500),
        }
    }

    fn pass_time(&mut self, at_most: Millis) {
        let end = self.now + self.rng.random_range(0..at_most);
        while let Some(at) = self.room.next_deadline().filter(|&at| at <= end) {
            self.now = self.now.max(at);
            self.deliver(Input::Tick, 0.03);
        }
        self.now = end;
    }
}

/// The first `sharing` people are on one phone.
fn play(seed: u64, sharing: u64) -> BTreeSet<String> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let seats = 2 + seed % 8;
    let (people, entropy) = (rng.random_range(1..=seats.min(4)).max(sharing.min(seats)), rng.random());
    let mut world = World {
        people,
        room: Room::new(entropy, 0),
        twin: (seed < 8).then(|| Twin::of(Room::new(entropy, 0))),
        rng,
        disk: Disk::default(),
        now: 0,
        states: BTreeMap::new(),
        in_flight: Vec::new(),
        game: None,
        have_swapped: Seats::NONE,
        have_meddled: Seats::NONE,
        call_points: BTreeMap::new(),
        faults: BTreeSet::new(),
    };
    for person in 0..world.people {
        let beside = (1..sharing).contains(&person).then(|| token(0));
        world.deliver(Input::Join { name: "Sara".into(), avatar: None, token: token(person), beside }, 0.0);
    }
    for author in 0..world.people {
        world.deliver(
            Input::Hello { client: author, token: Some(token(author)), from: None, prefs: None, lean: false },
            0.0,
        );
        for number in 0..seed % 4 {
            let text = format!("Written by {author}: {number}");
            let input = world.say(author, json!({ "type": "write_card", "text": text, "seconds": 5 }));
            world.deliver(input, 0.0);
        }
    }
    let mode = ["standard", "challenges_only", "cartine_only"][seed as usize % 3];
    let deck = json!({ "bianca": 20, "specchio": 14, "aiuto": 8 });
    let rules = json!({ "mode": mode, "quick_deck": true, "first_out_loses": seed % 7 == 5, "deck": deck });
    let configure = json!({ "type": "configure", "rules": rules, "options": { "night": { "rounds": 3 } } });
    let bots = (world.people..seats).map(|_| json!({ "type": "add_bot" }));
    for message in bots.chain([configure, json!({ "type": "start" })]) {
        let input = world.say(0, message);
        world.deliver(input, 0.0);
    }

    let is_over = |world: &World| world.game.as_ref().unwrap().1.is_over() && !world.room.is_playing();
    let ends = (0..60_000).any(|_| {
        world.step();
        is_over(&world)
    });
    assert!(ends, "the game of seed {seed} does not end: {}", world.disk.snapshot);

    // The history, put together across crashes, must lead to the snapshot.
    let mut room = Room::restore(&world.disk.snapshot, &world.disk.history, [0; 32], 0).unwrap();
    let rooms = [&mut world.room, &mut room].map(|room| {
        let output = room
            .handle(Input::Hello { client: 99, token: None, from: None, prefs: None, lean: false }, world.now)
            .unwrap();
        serde_json::from_str::<Value>(&output.messages.last().unwrap().1).unwrap()["room"]["players"].take()
    });
    let counts = |players: &Value| {
        players.as_array().unwrap().iter().map(|player| player["own_cards"].as_u64()).collect::<Vec<_>>()
    };
    assert_eq!(counts(&rooms[0]), counts(&rooms[1]), "own cards were lost or came back");
    let record = room.finished_game(&token(0)).unwrap().record;
    let mut replay = record.start.clone();
    for step in &record.steps {
        let mut events = Vec::new();
        let others = replay.waiting_for().iter().filter(|_| step.choice == fatto_rules::Move::Allow);
        for seat in others.filter(|&seat| seat != step.seat).chain([step.seat]) {
            replay.apply(seat, step.choice, &mut events).unwrap();
        }
        assert_eq!(events, step.events);
    }
    assert_eq!(Some(replay), world.game.map(|(_, game)| game));
    world.faults
}

#[test]
fn every_game_ends_no_card_is_lost_and_lean_clients_hold_the_same_states() {
    let mut faults = BTreeSet::new();
    for seed in 0..24 {
        println!("seed {seed}");
        faults.extend(play(seed, 0));
    }
    assert!(faults.contains("swap in Challenge"), "nobody ever swapped");
    assert!(faults.contains("own card in Challenge"), "no player's card was ever drawn");
    for wanted in ["meddling", "a call that came true", "a try alongside", "a roadblock"] {
        assert!(faults.contains(wanted), "never saw {wanted}");
    }
    for phase in ["Turn", "Response", "Give", "Name", "Aim", "Rescue", "Challenge", "Hide"] {
        for fault in ["crash", "disconnect"] {
            assert!(faults.contains(&format!("{fault} in {phase}")), "never tried a {fault} in {phase}");
        }
    }
}

#[test]
fn the_same_holds_where_some_or_all_share_a_phone() {
    let mut seen = BTreeSet::new();
    for seed in 0..10 {
        println!("seed {seed}");
        seen.extend(play(seed, 2 + seed % 2));
    }
    for wanted in
        ["a bounded hold", "an open hold", "crash in Response", "disconnect in Response", "a roadblock"]
    {
        assert!(seen.contains(wanted), "never saw {wanted}");
    }
}
