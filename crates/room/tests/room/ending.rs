//! The order of finishing, the awards, the moments and the evening's scores.

use std::collections::{BTreeMap, BTreeSet};

use fatto_room::{Input, Room};
use fatto_rules::{Card, Event, Game, Mode, Move, PublicEvent, Seat, Setup, Step};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::table::{SPECTATOR, Table};

/// A FATTO! that someone hid, followed by its distance from the bottom of the deck.
#[derive(Clone, Copy)]
struct Trap {
    hider: Seat,
    depth: u16,
    height: usize,
}

/// A second count, made during play from the engine's state and views rather than afterwards from events.
#[derive(Default)]
struct Witness {
    /// For each kind of award, every seat's scores. The highest is the record.
    scores: BTreeMap<&'static str, Vec<(Seat, i64)>>,
    totals: BTreeMap<(&'static str, Seat), i64>,
    traps: Vec<Trap>,
    /// The trap whose victim is being rescued.
    sprung: Option<Trap>,
    /// A trap's score, and whom it caught.
    victims: Vec<(i64, Seat)>,
    exits: Vec<Seat>,
    /// Each chain that had an answer, whenever it grew.
    chains: Vec<Value>,
    /// Each hidden FATTO! that put someone out.
    fatal_traps: Vec<Value>,
    /// Who last ended a turn over the FATTO! that is on top, and whether they saw it there.
    dodger: Option<(Seat, bool)>,
    escapes: Vec<Value>,
}

impl Witness {
    fn score(&mut self, kind: &'static str, seat: Seat, score: i64) {
        self.scores.entry(kind).or_default().push((seat, score));
    }

    fn count(&mut self, kind: &'static str, seat: Seat, more: usize) {
        let total = self.totals.entry((kind, seat)).or_default();
        *total += more as i64;
        if let total @ 1.. = *total {
            self.score(kind, seat, total);
        }
    }

    fn catch(&mut self, victim: Seat, bonus: i64) {
        if let Some(Trap { hider, depth, .. }) = self.sprung.filter(|trap| trap.hider != victim) {
            self.score("hiding", hider, bonus - i64::from(depth));
            self.victims.push((bonus - i64::from(depth), victim));
        }
    }

    fn watch_draw(&mut self, before: &Game, seat: Seat) {
        let risk = before.view(Some(seat)).risk.unwrap();
        let percent = (100.0 * f64::from(risk.fatto) / f64::from(risk.among)).round() as i64;
        self.sprung = self.traps.extract_if(.., |trap| trap.height == before.deck_size() - 1).next();
        let dodger = self.dodger.take();
        if before.deck().next() == Some(Card::Fatto) {
            self.escapes.extend(dodger.map(|(who, knew)| json!([who, "dodge", knew, seat])));
            self.count("fatti", seat, 1);
            self.catch(seat, 0);
            if percent < 50 {
                self.score("bad_luck", seat, -percent);
            }
        } else {
            self.escapes.push(json!([seat, "draw", percent]));
            if percent > 0 {
                self.score("luck", seat, percent);
            }
        }
    }

    fn watch(&mut self, before: &Game, step: &Step, after: &Game) {
        match step.choice {
            Move::Draw => self.watch_draw(before, step.seat),
            Move::Respond { card } => {
                self.count("responses", step.seat, 1);
                let chain = before.view(None).chain.unwrap();
                let mut blows = vec![(chain.play.seat, chain.play.card)];
                blows.extend(chain.responses.iter().map(|response| (response.seat, response.card)));
                blows.push((step.seat, card));
                let blows = blows.iter().map(|(by, card)| json!({ "by": by, "card": card }));
                self.chains.push(blows.collect());
            }
            Move::Hide { depth } => {
                let height = before.deck_size() - usize::from(depth);
                self.traps.iter_mut().filter(|trap| trap.height >= height).for_each(|trap| trap.height += 1);
                self.traps.push(Trap { hider: step.seat, depth, height });
            }
            _ => {}
        }
        for seat in before.alive().iter() {
            let [held, holds] = [before, after].map(|game| game.hands()[usize::from(seat)].len());
            let [had, has] = [before, after].map(|game| game.challenges_passed()[usize::from(seat)]);
            self.count("challenges", seat, (has - had).into());
            self.escapes.extend((has > had).then(|| json!([seat, "challenge", has])));
            self.count("thefts", seat, (holds > held && step.choice != Move::Draw).into());
            if !after.alive().contains(seat) {
                self.count("leftovers", seat, held);
                self.catch(seat, 1000);
                self.exits.push(seat);
                self.fatal_traps.extend(self.sprung.map(|Trap { hider, depth, .. }| {
                    json!({ "type": "trap", "hider": hider, "victim": seat, "depth": depth, "fate": "out" })
                }));
            }
        }
        for event in &step.events {
            match *event {
                Event::Shuffled { .. } => (self.traps, self.dodger) = (Vec::new(), None),
                Event::Peeked { seat, .. } => self.count("peeks", seat, 1),
                Event::Public(PublicEvent::Skipped { seat } | PublicEvent::Attacked { seat, .. }) => {
                    self.count("dodges", seat, 1);
                    let known = before.view(Some(seat)).known_deck;
                    self.dodger = Some((seat, known.first().is_some_and(|card| card.depth == 0)));
                }
                _ => {}
            }
        }
    }

    fn awards(&self, players: usize) -> Vec<Value> {
        let award = |(&kind, scores): (&&str, &Vec<(Seat, i64)>)| {
            let best = scores.iter().map(|&(_, score)| score).max().unwrap();
            let seats: BTreeSet<_> = scores.iter().filter(|by| by.1 == best).map(|by| by.0).collect();
            let victims: BTreeSet<_> = self.victims.iter().filter(|of| of.0 == best).map(|of| of.1).collect();
            let feat = match kind {
                "luck" | "bad_luck" => json!({ "type": kind, "percent": best.abs() }),
                "hiding" => json!({
                    "type": kind, "fatal": best > 0, "depth": if best > 0 { 1000 - best } else { -best },
                    "victim": victims.first().filter(|_| victims.len() == 1),
                }),
                _ => json!({ "type": "most", "of": kind, "count": best }),
            };
            let least = match kind {
                "hiding" => i64::MIN,
                "luck" => 20,
                "bad_luck" => -19,
                "challenges" | "fatti" => 2,
                "thefts" | "responses" => 3,
                _ => 4,
            };
            (best >= least && seats.len() <= 2 && seats.len() < players)
                .then(|| json!({ "seats": seats, "feat": feat }))
        };
        self.scores.iter().filter_map(award).collect()
    }

    fn check_moments(&self, moments: &[Value], seed: u64) {
        let of_kind = |kind: &str| moments.iter().find(|moment| moment["type"] == kind);
        let length = |blows: &Value| blows.as_array().unwrap().len();
        let longest = self.chains.iter().map(length).max().unwrap_or(0);
        match of_kind("fight").map(|fight| &fight["blows"]) {
            Some(blows) => assert!(self.chains.contains(blows) && length(blows) == longest, "seed {seed}"),
            None => assert!(longest <= 2, "seed {seed}"),
        }
        let cruellest = (self.fatal_traps.iter().rev())
            .min_by_key(|trap| (trap["hider"] == trap["victim"], trap["depth"].as_u64()));
        assert_eq!(of_kind("trap").filter(|trap| trap["fate"] == "out"), cruellest, "seed {seed}");
        if let Some(escape) = of_kind("escape") {
            let (who, how) = (&escape["who"], &escape["how"]);
            let facts = ["type", "percent", "count", "knew", "victim"].iter().filter_map(|key| how.get(key));
            let told = [who].into_iter().chain(facts).cloned().collect();
            assert!(self.escapes.contains(&told), "seed {seed}: {told}");
        }
    }
}

/// What a spectator is told of a room that was stored with this game over.
fn stored_ending(table: &Table, start: &Game, steps: &[Step], end: &Game) -> Value {
    let mut saved = table.disk.saved();
    saved["game"] = json!(end);
    let history =
        [json!([{ "deal": start }])].into_iter().chain(steps.iter().map(|step| json!([{ "step": step }])));
    let history: Vec<_> = history.map(|entry| entry.to_string()).collect();
    let mut room = Room::restore(&saved.to_string(), &history, [0; 32], 0).unwrap();
    let output = room
        .handle(Input::Hello { client: 0, token: None, from: None, prefs: None, lean: false }, 0)
        .unwrap();
    serde_json::from_str::<Value>(&output.messages[0].1).unwrap()["room"]["ending"].take()
}

fn play_at_random(start: &Game, seed: u64) -> (Vec<Step>, Game, Witness) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let (mut game, mut steps, mut witness) = (start.clone(), Vec::new(), Witness::default());
    while let Some(seat) = game.waiting_for().first() {
        let legal = game.legal_moves(seat);
        let choice = if rng.random_bool(0.4) { legal[0] } else { *legal.choose(&mut rng).unwrap() };
        let (before, mut events) = (game.clone(), Vec::new());
        game.apply(seat, choice, &mut events).unwrap();
        if !events.is_empty() {
            steps.push(Step { seat, choice, events, automatic: false });
            witness.watch(&before, steps.last().unwrap(), &game);
        }
    }
    (steps, game, witness)
}

fn holders(award: &Value) -> impl Iterator<Item = u64> {
    award["seats"].as_array().unwrap().iter().map(|seat| seat.as_u64().unwrap())
}

#[test]
fn every_award_and_moment_agrees_with_a_second_count() {
    const GAMES: u64 = 960;
    let lobbies: Vec<_> = (1..9).map(|bots| Table::lobby(1, bots)).collect();
    let (mut kinds, mut ties, mut scenes) = (BTreeSet::new(), 0, BTreeSet::new());
    for seed in 0..GAMES {
        let mut setup = Setup::new(2 + seed as usize % 8);
        setup.rules.mode = [Mode::Standard, Mode::ChallengesOnly, Mode::CartineOnly][seed as usize % 3];
        setup.rules.quick_deck = seed % 32 >= 8;
        setup.rules.first_out_loses = seed % 32 >= 16;
        let start = Game::deal(&setup, seed.into()).unwrap();
        let (steps, end, witness) = play_at_random(&start, seed);
        let ending = stored_ending(&lobbies[setup.players - 2], &start, &steps, &end);

        let mut order = vec![end.alive().iter().collect::<Vec<_>>()];
        order.extend(witness.exits.iter().rev().map(|&seat| vec![seat]));
        assert_eq!(ending["order"], json!(order), "seed {seed}");

        let (given, mut earned) = (ending["awards"].as_array().unwrap(), witness.awards(setup.players));
        assert_eq!(given.len(), earned.len().min(4), "seed {seed}");
        let mut honoured = BTreeSet::new();
        for award in given {
            let place = earned.iter().position(|other| other == award);
            earned.remove(place.unwrap_or_else(|| panic!("seed {seed}: {award} is not in {earned:?}")));
            let is_fresh = |award| holders(award).all(|seat| !honoured.contains(&seat));
            assert!(is_fresh(award) || !earned.iter().any(is_fresh), "seed {seed}: someone was passed over");
            honoured.extend(holders(award));
            kinds.insert(format!("{} {}", award["feat"]["type"], award["feat"]["of"]));
            ties += usize::from(holders(award).count() > 1);
        }
        let moments = ending["moments"].as_array().unwrap();
        witness.check_moments(moments, seed);
        scenes.extend(moments.iter().map(|moment| format!("{} {}", moment["how"]["type"], moment["fate"])));
    }
    assert!(kinds.len() == 10 && ties > 0, "{ties} ties, and only {kinds:?}");
    assert_eq!(scenes.len(), 7, "{scenes:?}");
}

#[test]
fn events_that_do_not_fit_the_game_give_nothing_to_a_seat_that_is_not_there() {
    let start = Game::deal(&Setup::new(2), 1.into()).unwrap();
    let (mut steps, end, _) = play_at_random(&start, 1);
    let damage = json!([
        { "type": "hid", "seat": 200, "depth": 65_535 }, { "type": "drew_fatto", "seat": 7 },
        { "type": "shuffled", "seat": 7, "deck": [] }, { "type": "drew", "seat": 7, "card": "stop" },
        { "type": "out", "seat": 7, "hand": ["stop"] },
    ]);
    steps[0].events = serde_json::from_value(damage).unwrap();
    let ending = stored_ending(&Table::lobby(1, 1), &start, &steps, &end);
    assert_eq!(ending["order"].as_array().unwrap().len(), 2);
    assert!(ending["awards"].as_array().unwrap().iter().flat_map(holders).all(|seat| seat < 2));
}

/// Wins, marks and games played, by seat.
fn scores(table: &Table) -> Vec<[u64; 3]> {
    let players = table.state(SPECTATOR)["room"]["players"].take();
    let score = |player: &Value| ["wins", "marks", "played"].map(|key| player[key].as_u64().unwrap_or(0));
    players.as_array().unwrap().iter().map(score).collect()
}

fn draw_and_fail(table: &mut Table, person: u64) {
    table.play(person, json!({ "type": "draw" }));
    table.play(person, json!({ "type": "challenge" }));
    table.ok(person, json!({ "type": "start_challenge" }));
    table.wait(30_000);
}

fn three_with_a_trap() -> Table {
    let (deck, options) = (["fatto", "stop", "fatto"], json!({ "challenges": { "sort": "screen" } }));
    Table::playing(3, json!({ "hands": [["cartina"], [], []], "deck": deck, "options": options }))
}

#[test]
fn a_game_ends_with_its_story_which_outlasts_a_restart_and_is_counted_once() {
    let mut table = three_with_a_trap();
    table.join("Late").unwrap();
    for choice in [
        json!({ "type": "draw" }),
        json!({ "type": "play", "card": "cartina" }),
        json!({ "type": "hide", "depth": 0 }),
    ] {
        table.play(0, choice);
    }
    draw_and_fail(&mut table, 1);
    table.ok(1, json!({ "type": "leave" }));
    table.play(2, json!({ "type": "draw" }));
    assert!(table.state(SPECTATOR)["room"]["ending"].is_null(), "a hiding place is still a secret");
    draw_and_fail(&mut table, 0);

    let awards = json!([
        { "seats": [0], "feat": { "type": "hiding", "depth": 0, "fatal": true, "victim": 1 } },
        { "seats": [2], "feat": { "type": "luck", "percent": 50 } },
        { "seats": [0], "feat": { "type": "most", "of": "fatti", "count": 2 } },
    ]);
    let moments = json!([
        { "type": "escape", "who": 2, "how": { "type": "draw", "percent": 50 } },
        { "type": "trap", "hider": 0, "victim": 1, "depth": 0, "fate": "out" },
    ]);
    for _ in 0..2 {
        let ending = table.state(SPECTATOR)["room"]["ending"].take();
        assert_eq!(ending, json!({ "order": [[2], [0], [1]], "awards": awards, "moments": moments }));
        assert_eq!(scores(&table), [[0, 0, 1], [0, 1, 1], [1, 0, 1], [0, 0, 0]]);
        table.restart();
    }
    table.ok(0, json!({ "type": "lobby" }));
    assert!(table.state(SPECTATOR)["room"]["ending"].is_null());
    assert_eq!(scores(&table), [[0, 0, 1], [0, 1, 1], [1, 0, 1], [0, 0, 0]]);
}

#[test]
fn an_abandoned_game_marks_nobody() {
    let mut table = three_with_a_trap();
    draw_and_fail(&mut table, 0);
    assert_eq!(table.state(SPECTATOR)["view"]["alive"], json!([false, true, true]));
    table.ok(0, json!({ "type": "end_game" }));
    assert_eq!(scores(&table), [[0; 3]; 3]);
}

#[test]
fn each_round_marks_its_loser_and_only_a_duel_has_a_winner() {
    for players in [2, 4] {
        let mut table = Table::lobby(1, players - 1);
        table.connect(SPECTATOR);
        let rules = json!({ "mode": "cartine_only", "quick_deck": true, "first_out_loses": true });
        table.ok(0, json!({ "type": "configure", "rules": rules }));
        let mut expected = vec![[0; 3]; players.into()];
        for _ in 0..3 {
            table.ok(0, json!({ "type": "start" }));
            while table.phase() != "over" {
                match table.state(0)["legal"].get(0) {
                    Some(choice) => table.play(0, choice.clone()),
                    None => table.wait(5_000),
                }
            }
            let view = table.state(SPECTATOR)["view"].take();
            for (seat, [wins, marks, played]) in expected.iter_mut().enumerate() {
                *wins += u64::from(players == 2 && view["loser"] != seat);
                *marks += u64::from(view["loser"] == seat);
                *played += 1;
            }
            table.restart();
            assert_eq!(scores(&table), expected);
        }
    }
}
