"""Puzzles: real positions with a goal a few moves away, where a natural move loses."""
