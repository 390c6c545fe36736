//! The one way to a table challenge: a fresh card that fits the player and the people who are there.

use std::{borrow::Cow, sync::Arc};

use fatto_challenges::{DeckCard, Demand, Language, Medium, TableCard, Twist, Vocabulary};
use fatto_rules::Seat;
use rand::{RngExt, seq::SliceRandom};

use super::{Context, TableTask};
use crate::{Prefs, ScreenReason, draws::Draws, own_cards::Written, settings::witnesses_needed};

/// People wrote their own cards for tonight, so one draw in this many is among those that are still hidden.
const SURPRISE_ONE_IN: u32 = 2;

/// A card other than `not`, with its prompt and partners, or else why none fits.
pub(super) fn fresh(
    not: Option<u16>,
    context: &Context,
    draws: &mut Draws,
) -> Result<TableTask, ScreenReason> {
    let cards: Vec<Cow<DeckCard>> = candidates(not, context).collect();
    for witnesses in witnesses(context) {
        let mut fitting: Vec<&DeckCard> = cards.iter().map(Cow::as_ref).collect();
        fitting.retain(|card| fits(card.face(), &witnesses, context));
        favour_surprises(&mut fitting, context, draws);
        if let Some(card) = draws.freshest(&fitting) {
            return Ok(deal(card, &witnesses, context, draws));
        }
    }
    let judges = context.judges().len();
    Err(if cards.iter().any(|card| witnesses_needed(card.face()) <= judges) {
        ScreenReason::RuledOut
    } else if judges == 0 {
        ScreenReason::TooFewPeople
    } else {
        context.settings.lack(!cards.is_empty())
    })
}

/// Whether [`fresh`] would find a card.
pub(super) fn has_any(not: Option<u16>, context: &Context) -> bool {
    let judges: Vec<Seat> = context.judges().iter().collect();
    candidates(not, context).any(|card| fits(card.face(), &judges, context))
}

/// The same task with other partners, if there are any for it.
pub(super) fn recast(task: &TableTask, context: &Context, draws: &mut Draws) -> Option<TableTask> {
    let can_recast =
        |witnesses: &Vec<Seat>| is_in_deck(task, context) && has_people(&task.card, witnesses, context);
    let witnesses = witnesses(context).find(can_recast)?;
    let mut task = task.clone();
    task.partners = partners(&task.card, &witnesses, context, draws);
    let language = language_of(&task.card, context);
    task.twists.retain(|twist| has_twist_judge(twist, language, &witnesses, context));
    Some(task)
}

/// Whether its people are still there. The player's own wishes do not count: they have seen the card.
pub(super) fn still_fits(task: &TableTask, context: &Context) -> bool {
    let can_partner = |&seat| context.is_watching(seat) && would_partner(seat, &task.card, context);
    let judges: Vec<Seat> = context.judges().iter().collect();
    let language = language_of(&task.card, context);
    is_in_deck(task, context)
        && has_people(&task.card, &judges, context)
        && task.partners.iter().all(can_partner)
        && task.twists.iter().all(|twist| has_twist_judge(twist, language, &judges, context))
}

/// A player's own card may be cleared, or go with its author, while it lies on the table.
fn is_in_deck(task: &TableTask, context: &Context) -> bool {
    task.author.is_none() || context.settings.own_cards().get(task.card.id).is_some()
}

/// Drops the player's own cards if others fit, and now and then all but the hidden ones that others wrote.
fn favour_surprises(fitting: &mut Vec<&DeckCard>, context: &Context, draws: &mut Draws) {
    let written = |card: &DeckCard| context.settings.own_cards().get(card.face().id);
    let is_theirs = |card: &&DeckCard| written(card).is_some_and(|card| card.author() == context.player().id);
    if fitting.iter().all(is_theirs) {
        return;
    }
    fitting.retain(|card| !is_theirs(card));
    let is_hidden = |card: &&DeckCard| written(card).is_some_and(|card| !card.is_played());
    if fitting.iter().any(is_hidden) && draws.rng().random_ratio(1, SURPRISE_ONE_IN) {
        fitting.retain(is_hidden);
    }
}

/// Those who are online; failing them, also those who are most likely reloading.
fn witnesses(context: &Context) -> impl Iterator<Item = Vec<Seat>> {
    let judges = context.judges();
    let online = judges.iter().filter(|&seat| context.seating.at(seat).is_online());
    [online.collect(), judges.iter().collect()].into_iter()
}

fn deal(card: &DeckCard, witnesses: &[Seat], context: &Context, draws: &mut Draws) -> TableTask {
    let twists = draws.twists(card, context.table_level(), |twist| twist_fits(twist, witnesses, context));
    let card = Arc::new(draws.deal(card, context.player().prefs.language));
    let author = context.settings.own_cards().get(card.id).map(Written::author);
    TableTask { partners: partners(&card, witnesses, context, draws), card, twists, author }
}

fn twist_fits(twist: &Twist, witnesses: &[Seat], context: &Context) -> bool {
    let options = &context.settings.options().challenges;
    Some(twist.needs) <= options.medium()
        && (options.physical || !twist.demands.contains(&Demand::Physical))
        && would_twist(twist, context.player().prefs)
        && has_twist_judge(twist, context.player().prefs.language, witnesses, context)
}

fn partners(card: &TableCard, witnesses: &[Seat], context: &Context, draws: &mut Draws) -> Vec<Seat> {
    let mut people = witnesses.to_vec();
    people.retain(|&seat| would_partner(seat, card, context));
    people.shuffle(draws.rng());
    // Those who are out have nothing else to do.
    people.sort_by_key(|&seat| !context.is_out(seat));
    people.truncate(card.partners.into());
    people
}

fn candidates<'a>(not: Option<u16>, context: &Context<'a>) -> impl Iterator<Item = Cow<'a, DeckCard>> {
    let (settings, alive) = (context.settings, context.alive.len());
    let written = settings.own_cards().all().iter().filter(|_| settings.options().challenges.own_cards);
    let all =
        settings.cards().map(|card| card as Cow<'a, _>).chain(written.map(|card| Cow::Borrowed(card.card())));
    all.filter(move |card| Some(card.face().id) != not && usize::from(card.face().min_players) <= alive)
}

fn fits(card: &TableCard, witnesses: &[Seat], context: &Context) -> bool {
    suits_player(card, context) && has_people(card, witnesses, context)
}

pub(super) fn suits_player(card: &TableCard, context: &Context) -> bool {
    let prefs = context.player().prefs;
    let can_draw = prefs.fingers.is_some_and(|fingers| fingers > 0) && !prefs.no_physical;
    would_play(card, &card.demands, prefs)
        && !(card.colour && prefs.without.colour)
        && (can_draw || card.handicap.is_none())
}

fn has_people(card: &TableCard, witnesses: &[Seat], context: &Context) -> bool {
    let willing = witnesses.iter().filter(|&&seat| would_partner(seat, card, context));
    card.id != TableTask::RETIRED
        && witnesses.len() >= witnesses_needed(card)
        && willing.count() >= card.partners.into()
        && has_judge(&card.demands, card.judged_by(), spoken(card, context), witnesses, context)
}

fn would_partner(seat: Seat, card: &TableCard, context: &Context) -> bool {
    let prefs = context.seating.at(seat).prefs;
    would_play(card, &card.partner_demands, prefs) && follows(spoken(card, context), prefs)
}

/// A card keeps the language that it was dealt in, so that changing one's own does not bring another card.
fn language_of(card: &TableCard, context: &Context) -> Language {
    card.dealt_in.unwrap_or(context.player().prefs.language)
}

/// The language that people must have for it, if it rests on words.
fn spoken(card: &TableCard, context: &Context) -> Option<Language> {
    card.vocabulary.map(|_| language_of(card, context))
}

/// Only a page's own language counts: browsers list English for people who have none.
fn follows(spoken: Option<Language>, prefs: Prefs) -> bool {
    spoken.is_none_or(|language| language.or_english() == prefs.language.or_english())
}

fn would_play(card: &TableCard, demands: &[Demand], prefs: Prefs) -> bool {
    is_willing(demands, card.vocabulary, prefs) && !(card.physical && prefs.no_physical)
}

pub(super) fn would_twist(twist: &Twist, prefs: Prefs) -> bool {
    is_willing(&twist.demands, twist.vocabulary, prefs)
}

fn is_willing(demands: &[Demand], vocabulary: Option<Vocabulary>, prefs: Prefs) -> bool {
    let ruled_out = [
        (Demand::Physical, prefs.no_physical),
        (Demand::Sight, prefs.without.sight),
        (Demand::Hearing, prefs.no_hearing),
        (Demand::Speech, prefs.no_speech),
    ];
    let is_unwanted_game = prefs.without.words && vocabulary == Some(Vocabulary::Game);
    !is_unwanted_game && !ruled_out.into_iter().any(|(demand, is_out)| is_out && demands.contains(&demand))
}

fn has_twist_judge(twist: &Twist, language: Language, witnesses: &[Seat], context: &Context) -> bool {
    has_judge(&twist.demands, twist.needs, twist.vocabulary.map(|_| language), witnesses, context)
}

/// What is said must be heard, what is `spoken` must be understood, and what needs a camera must be seen.
fn has_judge(
    demands: &[Demand],
    needs: Medium,
    spoken: Option<Language>,
    witnesses: &[Seat],
    context: &Context,
) -> bool {
    witnesses.iter().map(|&seat| context.seating.at(seat).prefs).any(|prefs| {
        let misses_words = prefs.no_hearing && demands.contains(&Demand::Speech);
        let misses_moves = prefs.without.sight && needs != Medium::Voice;
        !misses_words && !misses_moves && follows(spoken, prefs)
    })
}
