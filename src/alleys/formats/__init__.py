"""Positions and games as text: what Alleys reads and writes."""
