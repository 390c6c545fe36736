//! What the store already holds. Whether an input must be stored follows from comparing the room with it.

use std::borrow::Cow;

use super::{format::Item, write::outline};
use crate::{Change, people::Roster, table::Table, to_json};

#[derive(Default)]
pub(crate) struct Archive {
    seq: u64,
    /// The last snapshot, less its `seq` and its game, which never changes without the prompt.
    outline: Box<str>,
    history: History,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct History {
    pack_edition: u64,
    game: Option<u32>,
    steps: usize,
}

impl History {
    fn of(table: &Table) -> History {
        History {
            pack_edition: table.settings().pack_edition(),
            game: table.play().map(|_| table.games_dealt()),
            steps: table.play().map_or(0, |play| play.deal().record().steps.len()),
        }
    }
}

impl Archive {
    pub(crate) fn holding(seq: u64, roster: &Roster, table: &Table) -> Archive {
        Archive { seq, outline: to_json(&outline(roster, table), 0).into(), history: History::of(table) }
    }

    pub(crate) fn seq(&self) -> u64 {
        self.seq
    }

    /// The change that brings the store up to date, if it needs one.
    pub(crate) fn update(&mut self, roster: &Roster, table: &Table) -> Option<Change> {
        let mut snapshot = outline(roster, table);
        let (outline, history, stored) =
            (to_json(&snapshot, self.outline.len() + 64), History::of(table), self.history);
        if *outline == *self.outline && history == stored {
            return None;
        }
        *self = Archive { seq: self.seq + 1, outline: outline.into(), history };

        let (pack, deal) = (table.settings().pack(), table.play().map(|play| play.deal()));
        let is_new_game = history.game != stored.game;
        let clear_history = history.pack_edition != stored.pack_edition || (is_new_game && pack.is_none());
        let trim_history = is_new_game && !clear_history;
        let mut items = Vec::new();
        items.extend(pack.filter(|_| clear_history).map(|pack| Item::Pack(Cow::Borrowed(pack))));
        match deal.map(|deal| deal.record()) {
            Some(record) => {
                let is_whole = clear_history || trim_history;
                items.extend(is_whole.then(|| Item::Deal(Box::new(Cow::Borrowed(&record.start)))));
                let steps = &record.steps[if is_whole { 0 } else { stored.steps }..];
                items.extend(steps.iter().map(|step| Item::Step(Cow::Borrowed(step))));
            }
            None => items.extend(trim_history.then_some(Item::Lobby)),
        }
        (snapshot.seq, snapshot.game) = (self.seq, deal.map(|deal| Cow::Borrowed(deal.game())));
        Some(Change {
            seq: self.seq,
            snapshot: to_json(&snapshot, 3072),
            clear_history,
            trim_history,
            entry: (!items.is_empty()).then(|| to_json(&items, 256)),
        })
    }
}
