"""What the bot keeps, in SQLite or PostgreSQL. Each query is a function of a connection."""
