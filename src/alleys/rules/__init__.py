"""The rules of every game: cards, moves, positions, deals, views and records."""
