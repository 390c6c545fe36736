//! FATTO! rooms in SQLite or PostgreSQL.
