mod invariants;
mod random_play;
mod secrecy;
mod setup;
