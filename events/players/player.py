"""A player's events, and the player that they leave. These shapes are the stored format."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from events.commit import FORMAT, Receipt, UnreadableLog

PlayerKind: TypeAlias = Literal["person", "bot"]
WebhookFormat: TypeAlias = Literal["json", "discord", "slack"]


class PlayerMade(Struct, frozen=True, tag="player_made"):
    name: str
    kind: PlayerKind = "person"
    games: tuple[str, ...] = ()
    listed: bool = False


class ProfileChanged(Struct, frozen=True, tag="profile_changed"):
    name: str
    games: tuple[str, ...]
    listed: bool


class TokenIssued(Struct, frozen=True, tag="token_issued"):
    pass


class TokensRevoked(Struct, frozen=True, tag="tokens_revoked"):
    """All but the one that its commit grants. `by` is the hash of the token that asked."""

    by: str


class WebhookSet(Struct, frozen=True, tag="webhook_set"):
    """The secret is kept as it is, since we sign with it. `by` is the hash of the asking token."""

    url: str
    format: WebhookFormat
    secret: str
    by: str


class WebhookSwitchedOff(Struct, frozen=True, tag="webhook_switched_off"):
    """After lasting failure."""


class WebhookRemoved(Struct, frozen=True, tag="webhook_removed"):
    pass


PlayerEvent: TypeAlias = (
    PlayerMade
    | ProfileChanged
    | TokenIssued
    | TokensRevoked
    | WebhookSet
    | WebhookSwitchedOff
    | WebhookRemoved
)


class PlayerCommit(Struct, kw_only=True, omit_defaults=True):
    format: int
    version: int
    id: str
    time: int
    event: PlayerEvent
    grant: str | None = None  # A token's hash.
    receipt: Receipt | None = None

    @property
    def entry_id(self) -> str:
        return f"{self.version}-{int(self.id, 16)}"


class Webhook(Struct, frozen=True):
    url: str
    format: WebhookFormat
    secret: str
    by: str | None  # The hash of the token that set it, or of the one that took that one's place.
    active: bool = True


class Player(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    kind: PlayerKind
    games: tuple[str, ...]
    listed: bool
    commits: tuple[PlayerCommit, ...] = ()
    tokens: dict[str, PlayerCommit] = {}  # The commits that granted the live ones, by their hashes.
    revocations: int = 0
    revoker: str | None = None  # The hash of the token that last revoked, and so voided itself.
    webhook: Webhook | None = None

    def plays(self, game_id: str) -> bool:
        """One who names no game is taken to play any."""
        return not self.games or game_id in self.games


def _evolve(player: Player, commit: PlayerCommit) -> Player:
    webhook = player.webhook
    match commit.event:
        case ProfileChanged(name, games, listed):
            return replace(player, name=name, games=games, listed=listed)
        case TokensRevoked(by):
            if webhook and webhook.by == by:
                webhook = replace(webhook, by=commit.grant)
            elif webhook:  # A thief may have set it, and it is sent the links to tables.
                webhook = replace(webhook, active=False)
            count = player.revocations + 1
            return replace(player, tokens={}, revocations=count, revoker=by, webhook=webhook)
        case WebhookSet(url, format, secret, by):
            return replace(player, webhook=Webhook(url, format, secret, by))
        case WebhookSwitchedOff() if webhook:
            return replace(player, webhook=replace(webhook, active=False))
        case WebhookRemoved():
            return replace(player, webhook=None)
    return player


def damaged(cause: str) -> UnreadableLog:
    return UnreadableLog(f"This player's log cannot be read: {cause}.")


def extend(player: Player, commits: Iterable[PlayerCommit]) -> Player:
    known = list(player.commits)
    player = replace(player, tokens=dict(player.tokens))  # Its own, until it is handed out.
    for commit in commits:
        if commit.version != len(known) + 1:
            raise damaged(f"a commit is missing or out of place after version {len(known)}")
        known.append(commit)
        player = _evolve(player, commit)
        if commit.grant:
            player.tokens[commit.grant] = commit
    return replace(player, commits=tuple(known))


def fold(player_id: str, commits: list[PlayerCommit]) -> Player:
    made = commits[0].event
    if not isinstance(made, PlayerMade):
        raise damaged("it does not begin with `player_made`")
    return extend(Player(id=player_id, **msgspec.structs.asdict(made)), commits)


_decode = msgspec.json.Decoder(PlayerCommit).decode


def decode_commit(entry_id: bytes, stored: bytes) -> PlayerCommit:
    try:
        commit = _decode(stored)
        in_place = commit.entry_id.encode() == entry_id
    except (msgspec.DecodeError, ValueError, RecursionError):
        raise damaged("a commit is damaged, or a later release wrote it") from None
    if commit.format > FORMAT:
        raise damaged(f"a later release wrote it, in format {commit.format}")
    if not in_place:
        raise damaged(f"the commit at version {commit.version} is stored under another's id")
    return commit
