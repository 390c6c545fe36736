//! Table challenges, on-screen challenges and challenge packs for FATTO!.
