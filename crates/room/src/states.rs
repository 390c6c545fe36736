//! Writes each viewer's state, field by field, from what that viewer may know.

use fatto_challenges::Language;
use fatto_rules::{Event, Phase, PublicEvent, Seat, SeenEvent, Step};
use serde_json::value::RawValue;

use crate::{
    Lasting, Millis, OwnCard, PackInfo, Passing, Player, PlayerId, RoomInfo, State, Trap, You,
    challenge::Onlooker,
    people::{Member, People, Standing},
    play::{Play, Surroundings},
    seating::{Control, Seating},
    table::Table,
};

/// How much of the game someone who connects is told.
const LOG_STEPS: usize = 120;

/// A room at one moment, for reading.
pub(crate) struct States<'a> {
    people: &'a People,
    table: &'a Table,
    seating: Seating,
    host: Option<PlayerId>,
    now: Millis,
}

impl<'a> States<'a> {
    pub(crate) fn new(people: &'a People, table: &'a Table, now: Millis) -> Self {
        States { people, table, seating: people.seating(), host: people.host(), now }
    }

    pub(crate) fn around(&self) -> Surroundings<'_> {
        self.table.surroundings(&self.seating, self.now)
    }

    /// `language` is a spectator's. `news` are the steps since the last state, and `room` is [`States::room`] in JSON.
    pub(crate) fn state<'r>(
        &self,
        viewer: Onlooker,
        language: Option<Language>,
        seq: u64,
        news: &[Step],
        room: &'r RawValue,
    ) -> State<'r> {
        let (roster, play, around) = (self.people.roster(), self.table.play(), self.around());
        let player = viewer.player();
        let (member, seat) = (player.and_then(|id| roster.get(id)), player.and_then(|id| roster.seat_of(id)));
        let mut view = play.map(|play| play.deal().game().view(seat));
        if let Some(view) = view.as_mut().filter(|_| !self.table.settings().options().show_risk) {
            view.risk = None;
        }
        let is_host = player.is_some() && player == self.host;
        let missed = member.and_then(Member::standing).map_or(0, Standing::missed);
        let pause = player.zip(play.and_then(Play::paused_since));
        let held_by = play.and_then(|play| play.prompt().holder_shown_to(seat));
        let roadblock = self.table.roadblock();
        let lasting = Lasting {
            seat,
            you: player.map(|id| You { id, host: is_host, missed }),
            view,
            timer: match roadblock {
                Some(roadblock) => Some(roadblock.timer(&self.seating, self.now)),
                None => play.and_then(|play| play.timer(seat, around)),
            },
            challenge: play.and_then(|play| {
                play.challenge_view(
                    viewer,
                    seat,
                    member.map(|member| member.prefs().language).or(language),
                    around,
                )
                .map(Box::new)
            }),
            lesson: play.and_then(|play| play.deal().lesson()),
        };
        let passing = Passing {
            remark: None,
            trap: play.and_then(|play| trap(play, news, seat)),
            log: None,
            seen: None,
            drawings: None,
            level_ahead: (play.map(|play| play.deal().game()))
                .filter(|game| game.phase() == Phase::Rescue && Some(game.turn()) == seat)
                .map(|game| game.challenge_level(game.turn())),
            resume_in_ms: pause.and_then(|(player, since)| self.people.resume_in_ms(player, since, self.now)),
            move_for_in_ms: play.filter(|_| is_host).and_then(|play| self.move_for_in_ms(play, seat)),
            held_by,
            hold_timer: play.zip(held_by).and_then(|(play, holder)| play.hold_timer(holder, around)),
            ahead: play.zip(seat).and_then(|(play, seat)| play.ahead_of(seat, &self.seating)),
            own_cards: player.and_then(|player| self.own_cards(player)),
            calls: play.zip(seat).and_then(|(play, seat)| play.calls_of(seat, &self.seating)),
            roadblock: roadblock.map(|roadblock| Box::new(roadblock.view(player, &self.seating, self.now))),
        };
        let legal =
            play.zip(seat).map(|(play, seat)| play.offered_moves(seat, &self.seating)).unwrap_or_default();
        State {
            seq,
            prompt: self.table.prompt().number(),
            legal,
            events: seen(news, seat),
            lasting,
            passing,
            room,
        }
    }

    pub(crate) fn log(&self, viewer: Option<Seat>) -> Vec<SeenEvent> {
        let steps = self.table.play().map_or(&[][..], |play| &play.deal().record().steps);
        seen(&steps[steps.len().saturating_sub(LOG_STEPS)..], viewer)
    }

    pub(crate) fn room(&self) -> RoomInfo<'a> {
        let (roster, settings, running) = (self.people.roster(), self.table.settings(), self.table.running());
        let is_playing = |seat| running.is_some_and(|play| play.deal().game().alive().contains(seat));
        let players = (0..).zip(roster.members()).map(|(seat, member)| Player {
            online: member.bot().is_some() || self.seating.at(seat).is_online(),
            autopilot: !matches!(member.control(), Control::Person | Control::Bot(_)) && is_playing(seat),
            phone: self.seating.at(seat).phone,
            moved: member.last_move(),
            own_cards: Some(settings.own_cards().by(member.id()).count() as u8).filter(|&count| count > 0),
            ..unseated(member)
        });
        let departed = roster.departed().iter().filter(|_| running.is_none()).map(unseated);
        let is_tutorial = self.table.play().is_some_and(|play| play.deal().is_tutorial());
        let night = self.table.night_view(&self.seating);
        RoomInfo {
            players: players.collect(),
            departed: departed.collect(),
            host: self.host,
            owner: roster.owner(),
            claims: self.people.claims(),
            game: self.table.games_dealt(),
            rules: settings.rules(),
            options: settings.options(),
            pack: (settings.pack())
                .map(|pack| PackInfo { name: pack.name(), challenges: pack.cards().len() as u16 }),
            problem: match running {
                Some(_) => None,
                None => self.table.next_game(&roster.staying_ids()).err(),
            },
            to_deal: self
                .table
                .play()
                .is_none()
                .then(|| settings.cards_to_deal(roster.staying().count()))
                .flatten(),
            pack_problem: match running {
                Some(_) => None,
                None => {
                    settings.why_pack_is_unplayable(self.seating.staying_people(), roster.staying().count())
                }
            },
            locked: roster.is_locked(),
            full: roster.is_full(),
            paused: running.is_some_and(|play| play.paused_since().is_some()),
            solo: is_tutorial || self.seating.staying_people() == 1,
            one_phone: self.seating.is_one_phone(),
            only_bots: running.is_some_and(|play| play.has_only_bots(&self.seating)),
            retry: self.table.play().and_then(|play| play.deal().retry()).map(|_| true),
            skipping: running.is_some_and(|play| play.is_skipping(&self.seating)),
            call_scores: match (running, self.table.play()) {
                (None, Some(play)) => play.calls().scores(),
                _ => Vec::new(),
            },
            tv: self.people.connections().has_tv(),
            ending: self.table.ending(),
            forfeit: self.table.forfeit(night.as_ref(), &self.seating),
            night,
        }
    }

    /// Not during a game, where they would go with every move.
    fn own_cards(&self, author: PlayerId) -> Option<Vec<OwnCard>> {
        self.table.require_no_running_game().ok()?;
        let cards = self.table.settings().own_cards().by(author).map(|card| OwnCard {
            id: card.id(),
            text: card.text().to_owned(),
            seconds: card.seconds(),
            played: card.is_played(),
        });
        Some(cards.collect::<Vec<_>>()).filter(|cards| !cards.is_empty())
    }

    fn move_for_in_ms(&self, play: &Play, host: Option<Seat>) -> Option<u32> {
        let others = play.deal().game().waiting_for().iter().filter(|&seat| Some(seat) != host);
        others.filter_map(|seat| play.hurry_in_ms(seat, self.around())).max()
    }
}

fn seen(steps: &[Step], viewer: Option<Seat>) -> Vec<SeenEvent> {
    steps.iter().flat_map(|step| &step.events).map(|event| event.seen_by(viewer)).collect()
}

/// What `viewer` may hear of the latest exit in `news`.
fn trap(play: &Play, news: &[Step], viewer: Option<Seat>) -> Option<Trap> {
    let victim = news.iter().flat_map(|step| &step.events).rev().find_map(|event| match *event {
        Event::Public(PublicEvent::Out { seat, .. }) => Some(seat),
        _ => None,
    })?;
    let record = play.deal().record();
    if play.is_running() {
        Trap::known_to(viewer?, victim, record)
    } else {
        Trap::that_put_out(victim, record)
    }
}

/// A member's name and evening.
fn unseated(member: &Member) -> Player<'_> {
    let (score, if_any) = (member.score(), |count| Some(count).filter(|&count| count > 0));
    Player {
        id: member.id(),
        name: member.name(),
        namesake: member.namesake(),
        avatar: member.avatar(),
        bot: member.bot().map(|bot| bot.level),
        character: member.character(),
        wins: score.wins,
        marks: if_any(score.marks),
        played: if_any(score.played),
        points: if_any(score.points),
        online: false,
        autopilot: false,
        gone: member.is_gone(),
        phone: None,
        moved: None,
        own_cards: None,
    }
}
