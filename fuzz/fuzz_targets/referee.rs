#![no_main]

#[path = "../../crates/fatto/src/referee/request.rs"]
mod request;
#[path = "../../crates/fatto/src/referee/session.rs"]
mod session;

libfuzzer_sys::fuzz_target!(|lines: &[u8]| {
    let mut session = session::Session::default();
    for line in lines.split(|&byte| byte == b'\n').take(30) {
        let reply: serde_json::Value = serde_json::from_str(&session.answer(line)).expect("a reply is JSON");
        assert!(reply["ok"].is_boolean());
    }
});
