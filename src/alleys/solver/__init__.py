"""Verdicts with every card in sight."""
