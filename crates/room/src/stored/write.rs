//! From a room's parts to their stored form.

use std::borrow::Cow;

use super::format::{
    FORMAT, Item, Moment, Outline, StoredBallot, StoredChallenge, StoredLostSeat, StoredMember,
    StoredOwnCard, StoredRun, StoredTask, StoredVerdict, Token,
};
use crate::{
    challenge::{Ballot, Challenge, ScreenTask, Stage, TableTask, Taker, Task},
    night::Roadblock,
    people::{LostSeat, Member, Roster, Score, Standing},
    play::Play,
    seating::Control,
    table::Table,
};

pub(super) fn outline<'a>(roster: &'a Roster, table: &'a Table) -> Outline<'a> {
    let play = table.play();
    Outline {
        format: FORMAT,
        members: roster.members().iter().map(member).collect(),
        lost_seats: roster.lost_seats().iter().map(lost_seat).collect(),
        departed: roster.departed().iter().map(member).collect(),
        next_player: roster.next_id(),
        owner: roster.owner(),
        rules: *table.settings().rules(),
        options: Cow::Borrowed(table.settings().options()),
        locked: roster.is_locked(),
        paused: play.and_then(Play::paused_since).is_some(),
        games_dealt: table.games_dealt(),
        last_starter: table.last_starter(),
        tutorial: play.is_some_and(|play| play.deal().is_tutorial()),
        recent_kinds: Cow::Borrowed(table.draws().recent_kinds()),
        seen: Cow::Borrowed(table.draws().seen()),
        met_twists: Cow::Borrowed(table.draws().met_twists()),
        played_own_cards: table.settings().own_cards().played().collect(),
        calls: play.map(Play::calls).filter(|calls| !calls.is_empty()).map(Cow::Borrowed),
        night: table.night().map(|night| Cow::Borrowed(night.log())),
        roadblock: table.roadblock().and_then(Roadblock::test).map(Cow::Borrowed),
        waved_off: table.waved_off(),
    }
}

pub(super) fn moment(seq: u64, table: &Table) -> Moment<'_> {
    let swaps = table.play().map(Play::swaps).unwrap_or_default();
    Moment {
        seq,
        prompt: table.prompt().number(),
        game: table.play().map(|play| Cow::Borrowed(play.deal().game())),
        challenge: table.play().and_then(Play::challenge).map(challenge),
        have_swapped: swaps.own,
        have_meddled: swaps.meddled,
    }
}

pub(super) fn own_cards(table: &Table) -> Option<Item<'_>> {
    let cards = table.settings().own_cards().all();
    let stored = cards.iter().map(|card| StoredOwnCard {
        id: card.id(),
        author: card.author(),
        text: Cow::Borrowed(card.text()),
        seconds: card.seconds(),
    });
    (!cards.is_empty()).then(|| Item::OwnCards(stored.collect()))
}

fn lost_seat(lost: &LostSeat) -> StoredLostSeat<'_> {
    let by = lost.by.as_deref().map(Cow::Borrowed);
    StoredLostSeat { member: member(&lost.member), was_owner: lost.was_owner, cause: lost.cause, by }
}

fn member(member: &Member) -> StoredMember<'_> {
    let (person, standing) = (member.person(), member.standing());
    StoredMember {
        id: member.id(),
        name: Cow::Borrowed(member.name()),
        avatar: member.avatar(),
        bot: member.bot().map(|bot| bot.level),
        character: member.character(),
        token: person.map(|person| Token(person.token)),
        former_token: None,
        phone: person.and_then(|person| person.phone),
        former_phone: None,
        prefs: member.prefs(),
        wins: member.score().wins,
        marks: member.score().marks,
        played: member.score().played,
        points: Some(member.score().points).filter(|_| member.score() != Score::default()),
        // One miss is not stored, since an allow forgives it and must not make a change.
        missed: standing.filter(|&standing| standing == Standing::Idle).map_or(0, Standing::missed),
        autopilot: member.control() == Control::Autopilot,
        away: standing == Some(Standing::Away),
        gone: member.is_gone(),
        moved: member.last_move().map(Cow::Borrowed),
    }
}

fn challenge(challenge: &Challenge) -> StoredChallenge {
    let (task, verdict) = match challenge.stage() {
        Stage::Ready(Task::Table(task), _) | Stage::Performing(task, ..) => (table_task(task, None), None),
        Stage::Voting(task, ballot) => (table_task(task, Some(ballot)), None),
        &Stage::Voted(ref task, ref ballot, passed) => {
            (table_task(task, Some(ballot)), Some(StoredVerdict { passed, by_bot: false, solution: None }))
        }
        Stage::Ready(Task::Screen(task), _) | Stage::Attempting(task, ..) => (screen_task(task), None),
        Stage::Attempted(task, outcome) => {
            let (passed, by_bot) = (outcome.passed, outcome.taker == Taker::Bot);
            (screen_task(task), Some(StoredVerdict { passed, by_bot, solution: outcome.solution.clone() }))
        }
    };
    let run = match challenge.stage() {
        Stage::Performing(_, run, _) => {
            Some(StoredRun { started: run.started(), attempt: None, by_bot: false })
        }
        Stage::Attempting(_, run, attempt, taker) => Some(StoredRun {
            started: run.started(),
            attempt: Some(attempt.clone()),
            by_bot: *taker == Taker::Bot,
        }),
        _ => None,
    };
    StoredChallenge { task, verdict, swapped_by: challenge.swapped_by(), run }
}

fn table_task(task: &TableTask, ballot: Option<&Ballot>) -> StoredTask {
    let ballot = ballot.map(|ballot| StoredBallot {
        witnesses: ballot.witnesses().iter().collect(),
        votes: ballot.votes().to_vec(),
        reminded: ballot.is_reminder(),
    });
    StoredTask::Table {
        card: task.card.id,
        dealt: Some(Box::new((*task.card).clone())),
        twists: task.twists.clone(),
        partners: task.partners.clone(),
        author: task.author,
        ballot,
    }
}

fn screen_task(task: &ScreenTask) -> StoredTask {
    StoredTask::Screen { kind: task.kind, stand_in: task.reason, example_seed: task.example_seed }
}
