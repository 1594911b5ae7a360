"""Four lessons a game: short positions, each with one goal."""
