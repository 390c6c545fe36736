//! From the stored form to a room's parts, checking what they take for granted.

use std::{borrow::Cow, sync::Arc};

use fatto_challenges::{Language, Pack, TableCard};
use fatto_rules::{MAX_PLAYERS, Phase, Record, Seat};
use serde::Deserialize;

use super::format::{
    FORMAT, Item, Moment, Outline, StoredBallot, StoredChallenge, StoredLostSeat, StoredMember,
    StoredOwnCard, StoredRun, StoredTask,
};
use crate::{
    Drawing, Millis, MoveCause, Refusal,
    challenge::{Ballot, Call, Challenge, Outcome, ScreenTask, Stage, Swaps, TableTask, Taker, Task},
    draws::Draws,
    gallery::Gallery,
    limits::MISSES_BEFORE_AUTOPILOT,
    night::Night,
    own_cards::{OwnCards, Written},
    people::{Kind, LostSeat, Member, Person, Roster, Score, Standing},
    play::{Deal, Flow, Play, Prompt, Retry, Script},
    seating::Bot,
    settings::Settings,
    table::{Scene, Table},
};

#[derive(Debug, thiserror::Error)]
pub enum RestoreError {
    #[error("the room was saved in format {0} by a newer version, and this one reads up to {FORMAT}")]
    NewerFormat(u32),
    #[error("the saved room is damaged: {0}")]
    Damaged(String),
}

impl From<RestoreError> for Refusal {
    fn from(error: RestoreError) -> Self {
        match error {
            RestoreError::NewerFormat(format) => Refusal::RoomTooNew { format },
            RestoreError::Damaged(_) => Refusal::UnreadableRoom,
        }
    }
}

impl From<serde_json::Error> for RestoreError {
    fn from(error: serde_json::Error) -> Self {
        // The parser's own message could quote a name or a hand into the log.
        RestoreError::Damaged(format!("unreadable at column {}", error.column()))
    }
}

/// What becomes of a challenge that was running.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Interrupted {
    GoesOn,
    StartsAgain,
}

/// The parts, and the `seq` that they were stored with.
pub(crate) fn read(
    snapshot: &str,
    history: &[String],
    entropy: [u8; 32],
    now: Millis,
    interrupted: Interrupted,
) -> Result<(Roster, Table, u64), RestoreError> {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }
    let Header { format } = serde_json::from_str(snapshot)?;
    if format > FORMAT {
        return Err(RestoreError::NewerFormat(format));
    }
    let (saved, moment): (Outline, Moment) =
        (serde_json::from_str(snapshot)?, serde_json::from_str(snapshot)?);
    let History { pack, record, retry, own_cards, drawings } = read_history(history)?;
    if let Some(problem) = inconsistency(&saved, &moment, record.as_ref()) {
        return Err(RestoreError::Damaged(problem.into()));
    }

    let seats = moment.game.as_ref().map(|game| game.hands().len());
    let lent = saved.members.iter().filter_map(lent_seat);
    let lost_seats = lent.chain(saved.lost_seats).map(lost_seat).collect();
    let members = saved.members.into_iter().map(member).collect();
    let departed = saved.departed.into_iter().map(member).collect();
    let roster = Roster::restore(members, saved.next_player, saved.owner, saved.locked, seats, departed)
        .with_lost_seats(lost_seats);
    let mut draws = Draws::new(entropy, saved.recent_kinds.into_owned(), saved.seen.into_owned())
        .with_met_twists(saved.met_twists.into_owned());
    let prompt = Prompt::new(moment.prompt, &mut draws, now);
    let settings = Settings::restore(
        saved.rules,
        saved.options.into_owned(),
        pack,
        OwnCards::restore(own_cards, &saved.played_own_cards),
    );
    let scene = match moment.game.zip(record) {
        Some((game, record)) => {
            let script =
                if saved.tutorial { Script::Tutorial } else { retry.map_or(Script::Free, Script::Retry) };
            let flow = if saved.paused { Flow::PausedSince(now) } else { Flow::Running };
            let language = roster.members()[usize::from(game.turn())].prefs().language;
            let challenge = moment.challenge.map(|mut saved| {
                let run = saved.run.take().filter(|_| interrupted == Interrupted::GoesOn);
                let mut challenge = challenge(saved, language, &settings, &mut draws);
                if let Some(StoredRun { started, attempt, by_bot }) = run {
                    // The clock may have been set back since.
                    challenge.resume(started.min(now), attempt.map(|attempt| (attempt, taker(by_bot))));
                }
                challenge
            });
            let deal = Deal::restore(game.into_owned(), record, script);
            let play = Play::new(deal, prompt, challenge, flow);
            let swaps = Swaps { own: moment.have_swapped, meddled: moment.have_meddled };
            Scene::Game(Box::new(play.with(swaps, saved.calls.unwrap_or_default().into_owned())))
        }
        None => Scene::Lobby(Box::new(prompt)),
    };
    let night =
        saved.night.map(|log| Night::restore(log.into_owned(), saved.roadblock.map(Cow::into_owned), now));
    let table = Table::new(settings, draws, saved.games_dealt, scene)
        .with_last_starter(saved.last_starter)
        .with_night(night)
        .with_waved_off(saved.waved_off)
        .with_gallery(Gallery::restore(drawings));
    Ok((roster, table, moment.seq))
}

#[derive(Default)]
struct History {
    pack: Option<Pack>,
    record: Option<Record>,
    retry: Option<Box<Retry>>,
    own_cards: Vec<Written>,
    drawings: Vec<Drawing>,
}

fn read_history(entries: &[String]) -> Result<History, RestoreError> {
    let mut history = History::default();
    for entry in entries {
        for item in serde_json::from_str::<Vec<Item>>(entry)? {
            if matches!(item, Item::Deal(_) | Item::Lobby) {
                history.own_cards.clear();
                history.drawings.clear();
                history.retry = None;
            }
            match (item, &mut history.record) {
                (Item::Pack(stored), _) => history.pack = Some(stored.into_owned()),
                (Item::Deal(start), record) => {
                    *record = Some(Record { start: start.into_owned(), steps: Vec::new() })
                }
                (Item::Retry(retry), _) => history.retry = Some(Box::new(retry.into_owned())),
                (Item::Lobby, record) => *record = None,
                (Item::Step(step), Some(record)) => record.steps.push(step.into_owned()),
                (Item::Step(_), None) => return Err(RestoreError::Damaged("a move before the deal".into())),
                (Item::Drawings(drawings), _) => history.drawings = drawings.into_owned(),
                (Item::OwnCards(cards), _) => history.own_cards = cards.into_iter().map(written).collect(),
            }
        }
    }
    Ok(history)
}

fn written(StoredOwnCard { id, author, text, seconds }: StoredOwnCard) -> Written {
    Written::new(id, author, text.into_owned(), seconds)
}

fn inconsistency(saved: &Outline, moment: &Moment, record: Option<&Record>) -> Option<&'static str> {
    let (members, Moment { game, challenge, .. }) = (&saved.members, moment);
    let seats = game.as_ref().map_or(0, |game| game.hands().len());
    let counters = [moment.seq, moment.prompt, saved.next_player.into(), saved.games_dealt.into()];
    let has_own_id = |(place, member): (usize, &StoredMember)| {
        member.id < saved.next_player && members[..place].iter().all(|other| other.id != member.id)
    };
    if !(seats..=seats + MAX_PLAYERS).contains(&members.len()) || !members.iter().enumerate().all(has_own_id)
    {
        Some("the players do not match the seats")
    } else if saved.lost_seats.iter().any(|lost| lost.member.id >= saved.next_player) {
        Some("a lost seat is nobody's")
    } else if counters.iter().any(|&count| count > u64::from(u32::MAX / 2)) {
        Some("a counter is out of range")
    } else if game.is_some() != record.is_some() {
        Some("the history does not match the game")
    } else if challenge.is_some() != game.as_ref().is_some_and(|game| game.phase() == Phase::Challenge)
        || challenge.as_ref().is_some_and(|challenge| !names_only_seats(challenge, seats))
    {
        Some("the challenge does not match the game")
    } else if saved.calls.iter().any(|calls| calls.seats().any(|seat| usize::from(seat) >= seats)) {
        Some("the calls do not match the game")
    } else if saved
        .night
        .as_ref()
        .is_some_and(|night| !night.fits(game.as_deref(), saved.roadblock.as_deref()))
    {
        Some("the night does not match the game")
    } else {
        None
    }
}

fn names_only_seats(challenge: &StoredChallenge, seats: usize) -> bool {
    let are_seats = |named: &[Seat]| named.iter().all(|&seat| usize::from(seat) < seats);
    let is_ballot_sound = |ballot: &StoredBallot| {
        are_seats(&ballot.witnesses) && ballot.votes.iter().all(|&(seat, _)| are_seats(&[seat]))
    };
    are_seats(challenge.swapped_by.as_slice())
        && match &challenge.task {
            StoredTask::Table { partners, ballot, .. } => {
                are_seats(partners) && ballot.iter().all(is_ballot_sound)
            }
            StoredTask::Screen { .. } => true,
        }
}

fn member(saved: StoredMember) -> Member {
    let standing = match saved {
        StoredMember { gone: true, .. } => Standing::Left,
        StoredMember { away: true, .. } => Standing::Away,
        StoredMember { missed: MISSES_BEFORE_AUTOPILOT.., .. } => Standing::Idle,
        StoredMember { autopilot: true, .. } => Standing::Watching,
        StoredMember { missed: 1, .. } => Standing::MissedOne,
        _ => Standing::Playing,
    };
    let kind = match (saved.bot.map(|level| Bot { level, character: saved.character }), saved.token) {
        (Some(bot), _) if !saved.gone => Kind::Bot(bot),
        (None, Some(token)) => {
            let StoredMember { phone, prefs, .. } = saved;
            Kind::Person(Person { token: token.0, phone, prefs, standing })
        }
        (bot, _) => Kind::Removed(bot),
    };
    let StoredMember { played, wins, marks, .. } = saved;
    // Format 1 kept no places: a game got through counts one, and a win one more.
    let points = saved.points.unwrap_or(played.saturating_sub(marks).saturating_add(wins));
    let score = Score { played, wins, marks, points };
    Member::new(saved.id, saved.name.into_owned(), saved.avatar, score, kind)
        .with_last_move(saved.moved.map(Cow::into_owned))
}

/// What format 1 kept of an owner whose seat had been handed over.
fn lent_seat<'a>(owner: &StoredMember<'a>) -> Option<StoredLostSeat<'a>> {
    let member =
        StoredMember { token: Some(owner.former_token?), phone: owner.former_phone, ..owner.clone() };
    Some(StoredLostSeat { member, was_owner: true, cause: MoveCause::TakenBack, by: None })
}

fn lost_seat(saved: StoredLostSeat) -> LostSeat {
    let by = saved.by.map(Cow::into_owned);
    LostSeat { member: member(saved.member), was_owner: saved.was_owner, cause: saved.cause, by }
}

/// For a snapshot that holds only the id. What has been attempted cannot be given another prompt.
fn card_by_id(
    id: u16,
    is_attempted: bool,
    language: Language,
    settings: &Settings,
    draws: &mut Draws,
) -> TableCard {
    match settings.card(id).filter(|card| !is_attempted || card.prompts() == 1) {
        Some(card) => draws.deal(&card, language),
        None => TableCard::retired(TableTask::RETIRED),
    }
}

fn challenge(
    saved: StoredChallenge,
    language: Language,
    settings: &Settings,
    draws: &mut Draws,
) -> Challenge {
    let restore = |ballot: StoredBallot| {
        Ballot::restore(ballot.witnesses.into_iter().collect(), ballot.votes, ballot.reminded)
    };
    let stage = match saved.task {
        StoredTask::Table { card, dealt, twists, partners, author, ballot } => {
            let is_attempted = ballot.is_some() || saved.verdict.is_some();
            let card =
                dealt.map_or_else(|| card_by_id(card, is_attempted, language, settings, draws), |card| *card);
            let task = TableTask { card: Arc::new(card), twists, partners, author };
            match (ballot, saved.verdict) {
                (ballot, Some(verdict)) => {
                    Stage::Voted(task, restore(ballot.unwrap_or_default()), verdict.passed)
                }
                (Some(ballot), None) => Stage::Voting(task, restore(ballot)),
                (None, None) => Stage::Ready(Task::Table(task), Call::First),
            }
        }
        StoredTask::Screen { kind, stand_in, example_seed } => {
            let task = ScreenTask { kind, reason: stand_in, example_seed };
            match saved.verdict {
                Some(verdict) => {
                    let taker = taker(verdict.by_bot);
                    Stage::Attempted(
                        task,
                        Outcome { passed: verdict.passed, taker, solution: verdict.solution },
                    )
                }
                None => Stage::Ready(Task::Screen(task), Call::First),
            }
        }
    };
    Challenge::restore(stage, saved.swapped_by)
}

fn taker(by_bot: bool) -> Taker {
    if by_bot { Taker::Bot } else { Taker::Player }
}
