"""What a player can ask of their own log. A handler refuses, or gives the event to append."""

from base64 import b64encode
from collections.abc import Sequence
from secrets import token_bytes

from events import names
from events.facts import DAY
from events.handlers.context import Context
from events.players.player import (
    Player,
    PlayerEvent,
    PlayerKind,
    PlayerMade,
    ProfileChanged,
    TokenIssued,
    TokensRevoked,
    Webhook,
    WebhookFormat,
    WebhookRemoved,
    WebhookSet,
    WebhookSwitchedOff,
)
from events.receipts import fingerprint
from games.model import Refused
from games.registry import GAMES


def _name(name: str) -> str:
    names.check_visible(name)
    return name


def _games(games: Sequence[str]) -> tuple[str, ...]:
    if any(game not in GAMES for game in games):
        raise Refused("bad_setup", f"Each of `games` must be one of: {', '.join(GAMES)}.")
    return tuple(dict.fromkeys(games))


def make_player(name: str, kind: PlayerKind, games: Sequence[str], listed: bool) -> PlayerMade:
    return PlayerMade(_name(name), kind, _games(games), listed)


def change_profile(
    player: Player, name: str | None, games: Sequence[str] | None, listed: bool | None
) -> ProfileChanged | None:
    changed = ProfileChanged(
        player.name if name is None else _name(name),
        player.games if games is None else _games(games),
        player.listed if listed is None else listed,
    )
    return None if changed == ProfileChanged(player.name, player.games, player.listed) else changed


def issue_token(token: str, revoke_others: bool) -> TokenIssued | TokensRevoked:
    return TokensRevoked(fingerprint(token.encode())) if revoke_others else TokenIssued()


def set_webhook(token: str, url: str, format: WebhookFormat) -> WebhookSet:
    secret = "whsec_" + b64encode(token_bytes(24)).decode()
    return WebhookSet(url, format, secret, fingerprint(token.encode()))


def remove_webhook(player: Player) -> WebhookRemoved | None:
    return WebhookRemoved() if player.webhook else None


def switch_off_webhook(player: Player, failing: Webhook) -> WebhookSwitchedOff | None:
    """Nothing, if the player has set another since."""
    now = player.webhook
    return WebhookSwitchedOff() if now and now.active and now.secret == failing.secret else None


def check_pace(player: Player, event: PlayerEvent, context: Context) -> None:
    """Revoking is counted apart, so that a thief cannot use up the means to shut them out."""
    if isinstance(event, WebhookRemoved | WebhookSwitchedOff):  # Each follows one that was counted.
        return
    most, since = context.limits.max_player_changes, context.now - DAY * 1000
    revokes = isinstance(event, TokensRevoked)
    today = (commit.event for commit in player.commits[1:] if commit.time > since)
    if sum(isinstance(earlier, TokensRevoked) == revokes for earlier in today) >= most:
        raise Refused(
            "change_limit", f"A player may make {most} such changes in a day. Try again tomorrow."
        )
