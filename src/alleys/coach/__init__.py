"""Hints, the fair player, the review, and the choice of deals."""
