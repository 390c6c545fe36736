//! Bots, the simulator and game review for FATTO!.
