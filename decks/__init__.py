"""Decks of paintings: the built-in ones, and the host's own folders of pictures."""

from decks.library import Library
from decks.shelf import PLACEHOLDER, BadDeck, Picture

__all__ = ["PLACEHOLDER", "BadDeck", "Library", "Picture"]
