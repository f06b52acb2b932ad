"""Every way in which an operation may be refused."""

from service.api.problems import STATUSES
from service.spec.operations import Operation

MEANINGS = {
    "malformed": "Not JSON, or a field is unknown, missing or mistyped. `detail` gives its path.",
    "bad_token": "The token is wrong, or is needed and missing.",
    "forbidden": "This caller may not do or see that.",
    "not_found": "There is no such table, seat, player, deck or route.",
    "method_not_allowed": "The route does not take this method.",
    "already_seated": "This player holds a seat at the table, and may have no other.",
    "bad_record": "The record is cut short, inconsistent or of a later format.",
    "bad_setup": "An unknown game or deck, or a seat or setting that is out of range.",
    "chain_too_long": "There are more commands than this service plays at once.",
    "change_limit": "The player has used up a day's new tokens or other changes.",
    "chatter_limit": "The seat has used up its events outside the game. It can still move.",
    "history_changed": "The point that you name is lost or too old. Start again.",
    "illegal_move": "No offer covers this command.",
    "key_reused": "This `Idempotency-Key` came before with another body.",
    "not_your_turn": "This seat is not being asked.",
    "player_needed": "The table is rated, so a seat at it needs a player's token.",
    "stale_decision": "The decision is no longer open. Read the view again.",
    "table_full": "The seat, or every seat, is taken.",
    "too_soon": "That seat has not kept the table waiting for long enough.",
    "too_many_invitations": "A player that you invite has too many open invitations.",
    "webhook_refused": "This is not the URL of a host that the operator allows.",
    "wrong_status": "The table's `status` does not allow this.",
    "too_large": "The body is over the limit.",
    "rate_limited": "Too many requests. Wait for `Retry-After` seconds.",
    "internal": "A fault of the service.",
    "unavailable": "The outcome is unknown. Repeat it after `Retry-After`, with the same key.",
}


def refusals(operation: Operation) -> dict[int, list[str]]:
    """The codes that an operation may answer with, by status."""
    asks_as = "as" in getattr(operation.query, "__struct_encode_fields__", ())
    applies = {
        "malformed": operation.body or operation.query,
        "bad_token": operation.caller != "anyone" or operation.makes_table or operation.scoped,
        "forbidden": operation.caller in ("seat", "host", "member") or asks_as,
        "not_found": "{" in operation.path,
        **dict.fromkeys(operation.notes.conflicts, True),
        "key_reused": operation.method == "POST",
        "too_large": operation.body,
        "rate_limited": operation.limited,
        "internal": True,
        "unavailable": True,
    }
    found: dict[int, list[str]] = {}
    for code in filter(applies.get, applies):
        found.setdefault(STATUSES.get(code, 409), []).append(code)
    return dict(sorted(found.items()))
