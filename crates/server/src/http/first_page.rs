//! Spots a page of the first release that has stayed open through an upgrade. It breaks on a newer
//! on-screen kind, and its player would be out without a chance to answer.

use axum::http::{HeaderMap, header};
use fatto_room::{ClientMessage, Input};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Peer {
    Program,
    Page,
    FirstPage,
}

impl Peer {
    pub(super) fn of(headers: &HeaderMap) -> Peer {
        if headers.contains_key(header::ORIGIN) { Peer::Page } else { Peer::Program }
    }

    /// Every later page asks for lean states.
    pub(super) fn mark(&mut self, input: &mut Input) {
        match (*self, input) {
            (Peer::Page | Peer::FirstPage, Input::Hello { prefs: Some(prefs), .. })
            | (
                Peer::FirstPage,
                Input::Message { message: ClientMessage::Profile { prefs: Some(prefs), .. }, .. },
            ) => {
                prefs.first_kinds_only = true;
                *self = Peer::FirstPage;
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_page_that_is_not_lean_is_kept_to_the_first_kinds() {
        let browser = HeaderMap::from_iter([(header::ORIGIN, "http://localhost".parse().unwrap())]);
        for (headers, lean, marked) in
            [(&browser, false, true), (&browser, true, false), (&HeaderMap::new(), false, false)]
        {
            let mut peer = Peer::of(headers);
            let hello = format!(r#"{{"type":"hello","prefs":{{}},"lean":{lean}}}"#);
            for text in [&hello, r#"{"type":"profile","prefs":{}}"#] {
                let mut input = fatto_host::read_message(0, text).unwrap();
                peer.mark(&mut input);
                assert!(format!("{input:?}").contains(&format!("first_kinds_only: {marked}")), "{text}");
            }
        }
    }
}
