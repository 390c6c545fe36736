#![no_main]

use std::num::NonZeroU32;

use fatto_challenges::{Pack, PackOptions, read_pack_with};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let mut insistent = PackOptions::default();
    (insistent.column, insistent.keep_from, insistent.skip_faulty) =
        (Some("1".into()), NonZeroU32::new(2), true);
    for options in [PackOptions::default(), insistent] {
        // The client sends a previewed pack back as JSON, which must give the same pack.
        if let Ok(reading) = read_pack_with(file, &options) {
            let sent = serde_json::to_string(&reading.pack).expect("a pack can be written");
            assert_eq!(
                serde_json::from_str::<Pack>(&sent).expect("a pack that was read is valid"),
                reading.pack
            );
        }
    }
    let _ = serde_json::from_slice::<Pack>(file);
});
