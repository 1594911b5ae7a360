"""What Alleys teaches about each game."""
