use fatto_room::{ClientId, Input, Refusal, TokenHash};
use sha2::{Digest, Sha256};

/// What a room keeps of a seat's token.
pub fn hash_token(token: &str) -> TokenHash {
    Sha256::digest(token).into()
}

/// The input that a client's JSON text asks for. A `hello`'s token goes no further than here.
pub fn read_message(client: ClientId, text: &str) -> Result<Input, Refusal> {
    Input::read(client, text, hash_token)
}
