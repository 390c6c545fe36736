use fatto_challenges::{Pack, PackCard, PackError, PackOptions, read_pack_with};
use fatto_room::Refusal;
use serde::Deserialize;

/// Checked after it is parsed, so that a fault is a code that clients can word.
#[derive(Deserialize)]
struct SentPack {
    #[serde(default)]
    name: String,
    challenges: Vec<PackCard>,
}

/// Reads a file of challenges into the JSON of a [`PackReading`](fatto_challenges::PackReading).
pub fn read_pack_file(file: &[u8]) -> Result<String, Refusal> {
    read_pack_file_with(file, &PackOptions::default())
}

/// [`read_pack_file`], with a choice of column or of a part.
pub fn read_pack_file_with(file: &[u8], options: &PackOptions) -> Result<String, Refusal> {
    let reading = read_pack_with(file, options).map_err(invalid)?;
    Ok(serde_json::to_string(&reading).expect("challenges are plain data"))
}

/// Reads the JSON of a pack that a client wants in its room.
pub fn read_sent_pack(json: &[u8]) -> Result<Pack, Refusal> {
    let SentPack { name, challenges } = serde_json::from_slice(json).map_err(Refusal::bad_request)?;
    Ok(Pack::of_cards(challenges).map_err(invalid)?.named(&name))
}

fn invalid(problem: PackError) -> Refusal {
    Refusal::InvalidPack { problem }
}
