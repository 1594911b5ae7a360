"""Measured shares, as pages show them."""

from math import ceil, floor


def percent(share: float, places: int = 1) -> str:
    """Never rounded up to a certainty.

    >>> percent(0.51407), percent(0.99996), percent(0.45, places=0)
    ('51.4%', '99.9%', '45%')
    """
    most = 100 if share == 1 else 100 - 10**-places
    return f"{min(100 * share, most):.{places}f}%"


def span(low: float, high: float) -> str:
    """An interval, rounded outwards.

    >>> span(0.510972, 0.517537)
    '51.0 to 51.8%'
    """
    return f"{floor(1000 * low) / 10:.1f} to {ceil(1000 * high) / 10:.1f}%"
