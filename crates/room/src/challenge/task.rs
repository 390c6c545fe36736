//! Which challenge a player gets, and with which partners.

use fatto_challenges::{ScreenKind, TableCard, level};
use fatto_rules::Seat;
use rand::{RngExt, seq::SliceRandom};

use super::Context;
use crate::{
    ScreenReason, Sort, draws::Draws, seating::Control, settings::witnesses_needed, timing::Company,
};

/// When the sorts are mixed, one challenge in this many is on screen.
const SCREEN_ONE_IN: u32 = 3;

#[derive(Clone)]
pub(crate) enum Task {
    Table(TableTask),
    Screen(ScreenTask),
}

#[derive(Clone)]
pub(crate) struct TableTask {
    pub(crate) card: u16,
    pub(crate) partners: Vec<Seat>,
}

#[derive(Clone, Copy)]
pub(crate) struct ScreenTask {
    pub(crate) kind: ScreenKind,
    /// Why it replaces a table challenge, if it does.
    pub(crate) reason: Option<ScreenReason>,
    pub(crate) example_seed: u64,
}

impl Task {
    /// `drawn` is the card that the engine took from the challenge deck.
    pub(super) fn choose(drawn: u16, context: &Context, draws: &mut Draws) -> Task {
        let options = &context.settings.options().challenges;
        let is_mixed = options.sort == Sort::Mixed && !context.settings.plays_pack_alone();
        let is_too_good = options.table_levels && level::is_screen_only(context.level);
        // Leaving makes the other of two people a lone player, but they can still judge.
        let has_company =
            context.timing.company == Company::Friends || context.player().control == Control::Left;
        let is_judged = options.medium().is_some() && has_company;
        let reason = if !is_judged || (context.player().is_played_by_bot() && !context.player().is_online()) {
            None
        } else if is_too_good {
            Some(ScreenReason::TopLevel)
        } else if is_mixed && draws.rng().random_ratio(1, SCREEN_ONE_IN) {
            None
        } else {
            return Task::at_table(drawn, context, draws);
        };
        Task::Screen(ScreenTask::choose(reason, context, draws))
    }

    /// Whether it can still be played as it was chosen.
    pub(super) fn still_suits(&self, context: &Context) -> bool {
        match self {
            Task::Screen(_) => true,
            Task::Table(task) => context.card(task.card).is_some_and(|card| {
                let can_partner = |&seat| context.is_watching(seat) && is_willing(seat, &card, context);
                context.judges().len() >= witnesses_needed(&card) && task.partners.iter().all(can_partner)
            }),
        }
    }

    /// The nearest task that suits the people who are there now.
    pub(super) fn adapted(&self, context: &Context, draws: &mut Draws) -> Task {
        match self {
            Task::Table(task) => Task::at_table(task.card, context, draws),
            Task::Screen(task) => Task::Screen(ScreenTask::choose(task.reason, context, draws)),
        }
    }

    /// The card with its partners, or else an on-screen challenge.
    fn at_table(id: u16, context: &Context, draws: &mut Draws) -> Task {
        let Some(card) = context.card(id).filter(|card| is_willing(context.challenger, card, context)) else {
            return Task::Screen(ScreenTask::choose(None, context, draws));
        };
        let mut people: Vec<Seat> =
            context.judges().iter().filter(|&seat| context.seating.at(seat).is_online()).collect();
        let witnesses = people.len();
        people.retain(|&seat| is_willing(seat, &card, context));
        if witnesses < witnesses_needed(&card) || people.len() < card.partners.into() {
            return Task::Screen(ScreenTask::choose(Some(ScreenReason::TooFewPeople), context, draws));
        }
        people.shuffle(draws.rng());
        // Those who are out have nothing else to do.
        people.sort_by_key(|&seat| !context.is_out(seat));
        people.truncate(card.partners.into());
        Task::Table(TableTask { card: id, partners: people })
    }
}

impl TableTask {
    pub(super) fn is_ruled_out(&self, context: &Context) -> bool {
        context.card(self.card).is_some_and(|card| !is_willing(context.challenger, &card, context))
    }

    pub(super) fn has_another(&self, context: &Context) -> bool {
        !self.others(context).is_empty()
    }

    pub(super) fn another(&self, context: &Context, draws: &mut Draws) -> Option<TableTask> {
        let mut others = self.others(context);
        others.shuffle(draws.rng());
        others.into_iter().find_map(|id| match Task::at_table(id, context, draws) {
            Task::Table(task) => Some(task),
            Task::Screen(_) => None,
        })
    }

    fn others(&self, context: &Context) -> Vec<u16> {
        let deck = context.settings.challenge_deck(context.judges().len() + 1).unwrap_or_default();
        let fits = deck.into_iter().filter(|card| usize::from(card.min_players) <= context.alive.len());
        let is_allowed = |&card: &u16| !TableTask { card, partners: Vec::new() }.is_ruled_out(context);
        fits.map(|card| card.id).filter(|&id| id != self.card).filter(is_allowed).collect()
    }
}

impl ScreenTask {
    pub(super) fn is_ruled_out(&self, context: &Context) -> bool {
        !self.kind.suits(context.player().prefs.without)
    }

    pub(super) fn choose(reason: Option<ScreenReason>, context: &Context, draws: &mut Draws) -> ScreenTask {
        let kind = draws.screen_kind(|kind| suits(kind, context));
        ScreenTask { kind, reason, example_seed: draws.rng().random() }
    }
}

fn suits(kind: ScreenKind, context: &Context) -> bool {
    kind.suits(context.player().prefs.without)
        && !context.settings.options().challenges.left_out.contains(&kind)
}

fn is_willing(seat: Seat, card: &TableCard, context: &Context) -> bool {
    !(card.physical && context.seating.at(seat).prefs.no_physical)
}
