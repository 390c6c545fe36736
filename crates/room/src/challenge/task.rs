//! Which challenge a player gets, and with which partners.

use std::sync::Arc;

use fatto_challenges::{ScreenKind, TableCard, Twist, level};
use fatto_rules::Seat;
use rand::RngExt;

use super::{Context, draw};
use crate::{PlayerId, Prefs, ScreenReason, Sort, draws::Draws, seating::Control, timing::Company};

/// When the sorts are mixed, one challenge in this many is on screen.
const SCREEN_ONE_IN: u32 = 3;

#[derive(Clone)]
pub(crate) enum Task {
    Table(TableTask),
    Screen(ScreenTask),
}

#[derive(Clone)]
pub(crate) struct TableTask {
    /// As it was dealt, so that no later change of the deck or of a language touches it.
    pub(crate) card: Arc<TableCard>,
    pub(crate) twists: Vec<Twist>,
    pub(crate) partners: Vec<Seat>,
    /// Who wrote it, if a player did.
    pub(crate) author: Option<PlayerId>,
}

#[derive(Clone, Copy)]
pub(crate) struct ScreenTask {
    pub(crate) kind: ScreenKind,
    /// Why it replaces a table challenge, if it does.
    pub(crate) reason: Option<ScreenReason>,
    pub(crate) example_seed: u64,
}

impl Task {
    pub(super) fn choose(context: &Context, draws: &mut Draws) -> Task {
        let options = &context.settings.options().challenges;
        let is_mixed = options.sort == Sort::Mixed && !context.settings.plays_pack_alone();
        // Leaving makes the other of two people a lone player, but they can still judge.
        let has_company =
            context.timing.company == Company::Friends || context.player().control == Control::Left;
        let is_judged = options.medium().is_some() && has_company;
        let reason = if context.player().is_played_by_bot() && !context.player().is_online() {
            None
        } else if !is_judged {
            let misses_pack = options.medium().is_some() && context.settings.plays_pack_alone();
            misses_pack.then_some(ScreenReason::PackNeedsPeople)
        } else if level::is_screen_only(context.table_level()) {
            Some(ScreenReason::TopLevel)
        } else if is_mixed && draws.rng().random_ratio(1, SCREEN_ONE_IN) {
            None
        } else {
            return Task::at_table(context, draws);
        };
        Task::Screen(ScreenTask::choose(reason, context, draws))
    }

    /// Whether it can still be played as it was chosen.
    pub(super) fn still_suits(&self, context: &Context) -> bool {
        match self {
            Task::Screen(_) => true,
            Task::Table(task) => draw::still_fits(task, context),
        }
    }

    /// The nearest task that suits the people who are there now.
    pub(super) fn adapted(&self, context: &Context, draws: &mut Draws) -> Task {
        match self {
            Task::Table(task) => {
                draw::recast(task, context, draws).map_or_else(|| Task::at_table(context, draws), Task::Table)
            }
            Task::Screen(task) => Task::Screen(ScreenTask::choose(task.reason, context, draws)),
        }
    }

    /// A fresh card, or else an on-screen challenge that says why.
    fn at_table(context: &Context, draws: &mut Draws) -> Task {
        match draw::fresh(None, context, draws) {
            Ok(task) => Task::Table(task),
            Err(reason) => Task::Screen(ScreenTask::choose(Some(reason), context, draws)),
        }
    }
}

impl TableTask {
    /// The id of the card that stands for one which the deck has lost. It fits nobody, but can be voted on.
    pub(crate) const RETIRED: u16 = 0;

    pub(super) fn is_ruled_out(&self, context: &Context) -> bool {
        !draw::suits_player(&self.card, context)
            || !self.twists.iter().all(|twist| draw::would_twist(twist, context.player().prefs))
    }

    pub(super) fn has_another(&self, context: &Context) -> bool {
        draw::has_any(Some(self.card.id), context)
    }

    pub(super) fn another(&self, context: &Context, draws: &mut Draws) -> Option<TableTask> {
        draw::fresh(Some(self.card.id), context, draws).ok()
    }
}

impl ScreenTask {
    pub(super) fn is_ruled_out(&self, context: &Context) -> bool {
        !suits_player(self.kind, context.player().prefs)
    }

    pub(super) fn choose(reason: Option<ScreenReason>, context: &Context, draws: &mut Draws) -> ScreenTask {
        let kind = draws.screen_kind(|kind| suits(kind, context), context.timing.company == Company::Friends);
        ScreenTask { kind, reason, example_seed: draws.rng().random() }
    }
}

fn suits(kind: ScreenKind, context: &Context) -> bool {
    let player = context.player();
    // The last level is puzzles without end, which a trace cannot be.
    let has_hands = player.is_online() && !player.is_played_by_bot() && context.level < level::LAST;
    suits_player(kind, player.prefs)
        && (has_hands || !kind.is_for_hands())
        && !context.settings.options().challenges.left_out.contains(&kind)
}

fn suits_player(kind: ScreenKind, prefs: Prefs) -> bool {
    let is_ruled_out = match kind {
        ScreenKind::Beat => prefs.no_hearing,
        _ => prefs.no_physical && kind.is_for_hands(),
    };
    kind.suits(prefs.without) && kind.fingers() <= prefs.fingers.unwrap_or(0) && !is_ruled_out
}
