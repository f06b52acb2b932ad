"""Players: people and bots that are known across tables. Each is a log of its own."""
