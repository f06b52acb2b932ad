"""Ids of players, and tokens that name their player, so that no index of tokens is needed.

A player's own token is `ID.SECRET`. A seat's or host's token that a player was given is
`ID.REVOCATIONS.SECRET`: it is void once the player has revoked again. Its hash covers all of it.
"""

import re
from secrets import token_hex
from typing import Final, NamedTuple

ID_PATTERN: Final = "p[0-9a-f]{20}"  # Never 24 hex digits, by which indexes find a table's id.
_ID = re.compile(ID_PATTERN)
_TOKEN = re.compile(rf"({ID_PATTERN})\.(?:([0-9]{{1,9}})\.)?[^.]+")


class Claim(NamedTuple):
    """What a token says of itself, before any check."""

    token: str
    player: str
    revocations: int | None  # None in a player's own token.


def new_player_id() -> str:
    return f"p{token_hex(10)}"


def is_player_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def claim_of(token: str) -> Claim | None:
    found = _TOKEN.fullmatch(token)
    return found and Claim(token, found[1], None if found[2] is None else int(found[2]))


def stamp(player_id: str, revocations: int) -> str:
    """How a seat's or host's token begins, if this player is given it now."""
    return f"{player_id}.{revocations}."
