//! One FATTO! room as a pure state machine.
