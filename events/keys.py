"""The names of everything that we keep in Redis. Only the logs cannot be rebuilt."""

PREFIX = "provenance:"
LOG_PREFIX = f"{PREFIX}log:"
PLAYER_PREFIX = f"{PREFIX}player:"
AFTERWORD_PREFIX = f"{PREFIX}afterword:"
DEPARTED_PREFIX = f"{PREFIX}departed:"  # By a hash of a deleted player's id: its revocations.
# The streams that are truth besides the tables' logs, by the name that a backup gives their kind.
SIDE_LOGS = {"player": PLAYER_PREFIX, "departed": DEPARTED_PREFIX, "afterword": AFTERWORD_PREFIX}

DUE = f"{PREFIX}due"  # Sorted set: work by the time at which it is due, or its lease ends.
LEASES = f"{PREFIX}leases"  # Hash: who holds each piece of leased work, and when it fell due.
SHARES = f"{PREFIX}shares"  # List: the shares that have a backlog, in the order of their turns.
MACHINE_TABLES = f"{PREFIX}machine-tables"  # Hash: the maker of each table that only AI plays.
MAKER_KEY = f"{PREFIX}maker-key"  # String: the key under which makers' addresses are hashed.
SUMMARIES = f"{PREFIX}summaries"  # Hash: each listed table, as the lobby shows it.
CONFIRM = f"{PREFIX}confirm"  # Written only so that WAIT has a write to wait for.
COUNTERS = f"{PREFIX}tallies"  # Hash: what workers have counted for /metrics.
JOURNAL = f"{PREFIX}journal"  # Stream: the latest commits of all tables, by name.
LAST_ENDING = f"{PREFIX}last-ending"  # Sorted set of one: the time at which a table last ended.
RECORDS_EPOCH = f"{PREFIX}records-epoch"  # String: the word that every cursor of records holds.
RECORDS_DELETED = f"{PREFIX}records-deleted"  # Set: hashes of the ids of deleted records.
BACKFILLED = f"{PREFIX}backfilled"  # String: there once earlier releases' games are indexed.
OUTBOXES = f"{PREFIX}outboxes"  # Sorted set: players by the time of their next webhook.
ONLINE_BOTS = f"{PREFIX}online-bots"  # Sorted set, for a minute: bots by when they were last seen.
PACKING = f"{PREFIX}packing"  # Only within a script: a packed log, before it takes its place.

RATINGS = "ratings"  # The follower of ratings and histories. With no checkpoint, it starts again.

DUE_CHANNEL = f"{PREFIX}due"


def commits_channel(writer: str) -> str:
    """Each process announces its commits on a channel of its own, so that it need not hear them."""
    return f"{PREFIX}commits:{writer}"


def log(table_id: str) -> str:
    return f"{LOG_PREFIX}{table_id}"


def player(player_id: str) -> str:
    return f"{PLAYER_PREFIX}{player_id}"


def player_receipt(key_hash: str) -> str:
    """String, for a day: the player that this idempotency key made."""
    return f"{PREFIX}signed-up:{key_hash}"


def player_tables(player_id: str) -> str:
    """Sorted set, by member: a player's tables, those that await them first."""
    return f"{PREFIX}player-tables:{player_id}"


def invitations(player_id: str) -> str:
    """Hash: who made each open table that keeps a seat for this player."""
    return f"{PREFIX}invitations:{player_id}"


def met(player_id: str) -> str:
    """Set: the players with whom this one has sat at a game."""
    return f"{PREFIX}met:{player_id}"


def online(player_id: str) -> str:
    """For a minute: this player has been waiting for news."""
    return f"{PREFIX}online:{player_id}"


def tallies(game: str) -> str:
    """Hash: each player's skill, games and wins, by a hash of their id."""
    return f"{PREFIX}skills:{game}"


def leaderboard(game: str) -> str:
    """Sorted set: players by their rating, negated."""
    return f"{PREFIX}leaderboard:{game}"


def history(player_id: str, listed: bool) -> str:
    """Sorted set, by member: a player's past games at listed tables, or at the others."""
    return f"{PREFIX}history:{'listed' if listed else 'unlisted'}:{player_id}"


def outbox(player_id: str) -> str:
    """Sorted set: the subjects of a player's coming webhooks, by when each is due."""
    return f"{PREFIX}outbox:{player_id}"


def outbox_notes(player_id: str) -> str:
    """Hash: the latest news of each of those subjects, and the outbox's lease and failures."""
    return f"{PREFIX}outbox-notes:{player_id}"


def afterword(table_id: str) -> str:
    """Stream: the log of what follows a table's game."""
    return f"{AFTERWORD_PREFIX}{table_id}"


def backlog(share: str) -> str:
    """Sorted set: one share's background work, by the time at which it fell due."""
    return f"{PREFIX}backlog:{share}"


def lobby(game: str | None, status: str | None) -> str:
    """Sorted set, by member: listed tables in the order in which they were made."""
    return f"{PREFIX}lobby:{game or 'any'}:{status or 'any'}"


def records(scope: str, game: str | None) -> str:
    """Sorted set: finished tables by the time of their ending."""
    return f"{PREFIX}records:{scope}:{game or 'any'}"


def checkpoint(follower: str) -> str:
    """String: the journal's cursor up to which this follower's effects have landed."""
    return f"{PREFIX}checkpoint:{follower}"


def opening_receipt(key_hash: str) -> str:
    """String, for a day: the table that this idempotency key made."""
    return f"{PREFIX}opened:{key_hash}"


def limit(what: str, caller: str) -> str:
    """For a minute at most: what an address, or a token by its hash, has used of a limit."""
    return f"{PREFIX}limit:{what}:{caller}"


def forfeit(work_name: str, decision: str) -> str:
    """String, until its deadline: from when AI answers for a bot whose move was refused."""
    return f"{PREFIX}forfeit:{work_name}:{decision}"


def thinking(work_name: str, decision: str) -> str:
    """Counter, for a day: workers that began this AI turn again and never finished it."""
    return f"{PREFIX}thinking:{work_name}:{decision}"
