//! Keeps the client's types and constants in step with the Rust ones. `UPDATE_WIRE=1` rewrites them.

use std::{collections::BTreeMap, env, fmt::Display, fs, path::Path};

use fatto_challenges::{Pack, level};
use fatto_host::http;
use fatto_room::limits;
use fatto_rules::{self as rules, Card, Rules};
use ts_rs::{Config, TS, TypeVisitor};

/// Every named type that the roots lead to.
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() {
            let docs = T::docs().unwrap_or_default();
            let declaration = format!("{docs}export {}\n", T::decl(&self.config));
            if let Some(earlier) = self.by_name.insert(T::ident(&self.config), declaration.clone()) {
                assert_eq!(earlier, declaration, "two wire types share a name");
                return;
            }
        }
        T::visit_generics(self);
        T::visit_dependencies(self);
    }
}

#[test]
fn the_client_has_the_current_wire_types() {
    let mut types = Declarations { config: Config::new(), by_name: BTreeMap::new() };
    types.visit::<fatto_room::ClientMessage>();
    types.visit::<fatto_room::ServerMessage>();
    types.visit::<fatto_room::Lasting>();
    types.visit::<fatto_room::Refusal>();
    types.visit::<fatto_packs::PackDraft>();
    types.visit::<Pack>();
    types.visit::<fatto_packs::PackOptions>();
    types.visit::<fatto_challenges::TableCard>();
    types.visit::<fatto_challenges::DeckCard>();
    types.visit::<fatto_challenges::DailyLog>();
    types.visit::<fatto_challenges::DailyRun>();
    types.visit::<fatto_bots::review::SavedGame>();
    types.visit::<fatto_wasm::EngineRequest>();
    types.visit::<fatto_wasm::EngineReply>();
    types.visit::<http::SeatRequest>();
    types.visit::<http::SeatGrant>();
    types.visit::<http::RoomSummary>();
    types.visit::<http::ServerInfo>();

    assert_current("wire.ts", types.by_name.into_values());
}

#[test]
fn the_client_has_the_current_box() {
    let deck = Rules::default().deck;
    let counts: String =
        Card::ALL.iter().map(|&card| format!("  {}: {},\n", card.id(), deck[card])).collect();
    let names: String = (fatto_bots::Character::ALL.iter())
        .map(|character| format!("  {}: '{}',\n", character.id(), character.name()))
        .collect();
    let parts = [
        "import type { Card, Character } from './wire';\n".to_owned(),
        format!(
            "/** The cards of one printed box. */\nexport const BOX: Record<Card, number> = {{\n{counts}}};\n"
        ),
        format!(
            "/** Weakest first. */\nexport const CHARACTER_NAMES: Record<Character, string> = {{\n{names}}};\n"
        ),
        constant("MIN_PLAYERS", rules::MIN_PLAYERS)
            + &constant("MAX_PLAYERS", rules::MAX_PLAYERS)
            + &constant("PLAYERS_WITH_TWO_BOXES", rules::PLAYERS_WITH_TWO_BOXES)
            + &constant("MAX_COPIES", rules::MAX_COPIES),
    ];
    assert_current("box.ts", parts);
}

#[test]
fn the_client_has_the_current_limits() {
    let limits = [
        constant("PROTOCOL", limits::PROTOCOL),
        constant("MAX_NAME_CHARS", limits::MAX_NAME_CHARS),
        constant("AVATARS", limits::AVATARS),
        constant("COUNTDOWN_MS", limits::COUNTDOWN_MS),
        constant("NIGHT_ROUNDS", format!("{:?} as const", limits::NIGHT_ROUNDS)),
        constant("ROADBLOCK_POINTS", format!("{:?} as const", limits::ROADBLOCK_POINTS)),
        constant("ROADBLOCK_MS", limits::ROADBLOCK_MS),
        constant("MAX_OWN_CARDS", limits::MAX_OWN_CARDS),
        constant("TRACE_SIDE", fatto_challenges::TracePoint::SIDE),
        constant("TICK_MS", fatto_challenges::Course::TICK_MS),
        constant("LAST_LEVEL", level::LAST),
        constant("MAX_SEEN_CARDS", fatto_challenges::Seen::MAX_CARDS),
        constant("MAX_PACK_FILE_BYTES", fatto_packs::MAX_FILE_BYTES),
        constant("MAX_PACK_CHALLENGES", Pack::MAX_CHALLENGES),
        constant("MAX_CHALLENGE_CHARS", Pack::MAX_TEXT_CHARS),
    ];
    assert_current("limits.ts", [limits.concat()]);
}

fn constant(name: &str, value: impl Display) -> String {
    format!("export const {name} = {value};\n")
}

fn assert_current(file: &str, parts: impl IntoIterator<Item = String>) {
    let header = "// Generated from the Rust types by `UPDATE_WIRE=1 cargo test -p fatto-server --lib`.\n";
    let expected = [header.to_owned()].into_iter().chain(parts).collect::<Vec<_>>().join("\n");
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/src").join(file);
    if env::var_os("UPDATE_WIRE").is_some() {
        fs::write(&path, &expected).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == expected, "web/src/{file} is out of date:\n{header}");
}
