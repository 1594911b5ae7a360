"""Refusing an argument of the wrong type at the library's door, not deep inside it."""

from typing import Any


def expect(given: object, kind: Any, words: str) -> None:
    """Raise TypeError unless `given` is a `kind`, which `words` describe."""
    if not isinstance(given, kind):
        raise wrong_type(given, words)


def wrong_type(given: object, words: str) -> TypeError:
    """The error for `given`, where `words` describe what was wanted.

    >>> wrong_type(24, "a game's name")
    TypeError("Expected a game's name, not int.")
    """
    return TypeError(f"Expected {words}, not {'None' if given is None else type(given).__name__}.")
