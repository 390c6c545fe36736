#![no_main]

use fatto_challenges::{Pack, read_pack};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    // The client sends a previewed pack back as JSON, which must give the same pack.
    if let Ok(reading) = read_pack(file) {
        let sent = serde_json::to_string(&reading.pack).expect("a pack can be written");
        assert_eq!(serde_json::from_str::<Pack>(&sent).expect("a pack that was read is valid"), reading.pack);
    }
    let _ = serde_json::from_slice::<Pack>(file);
});
