//! Keeps the client's types in step with the Rust ones. `UPDATE_WIRE=1` rewrites them.

use std::{collections::BTreeMap, env, fs, path::Path};

use ts_rs::{Config, TS, TypeVisitor};

use crate::api;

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
    types.visit::<fatto_room::Refusal>();
    types.visit::<fatto_challenges::PackReading>();
    types.visit::<fatto_challenges::TableCard>();
    types.visit::<fatto_bots::review::SavedGame>();
    types.visit::<api::SeatRequest>();
    types.visit::<api::SeatGrant>();
    types.visit::<api::RoomSummary>();
    types.visit::<api::ServerInfo>();

    let header = "// Generated from the Rust types by `UPDATE_WIRE=1 cargo test -p fatto-server --lib`.\n";
    let expected =
        [header.to_owned()].into_iter().chain(types.by_name.into_values()).collect::<Vec<_>>().join("\n");
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/src/wire.ts");
    if env::var_os("UPDATE_WIRE").is_some() {
        fs::write(&path, &expected).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == expected, "web/src/wire.ts is out of date:\n{header}");
}
