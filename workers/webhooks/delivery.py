"""Sending an outbox's next message, and what follows if that fails."""

import logging
from typing import Final

from events.clocks import milliseconds
from events.players import handlers
from events.players.player import Webhook
from events.receipts import fingerprint
from events.store import TableStore
from projections.reading import readable, readable_player
from workers.webhooks import formats, messages, outbox
from workers.webhooks.formats import Message
from workers.webhooks.outbox import Letter
from workers.webhooks.policy import WebhookPolicy
from workers.webhooks.posting import Failure, post

TABLE_PAGE: Final = "/#/table/"

log = logging.getLogger("provenance.webhooks")


async def _compose(
    store: TableStore, policy: WebhookPolicy, letter: Letter
) -> Message | int | None:
    """The message; or the time at which to look again; or None if there is nothing left to say."""
    kind, _, about = letter.subject.partition(" ")
    table = await readable(store, about if kind == "your_turn" else letter.stamp)
    if table is None:
        return None
    link = f"{policy.public_url.rstrip('/')}{TABLE_PAGE}{table.id}"
    if kind == "game_over":
        return messages.game_over(table, letter.player, link)
    if kind == "invited":
        host = await readable_player(store, about)
        return messages.invited(table, letter.player, host.name if host else None, link)
    ask = messages.open_question(table, letter.player, letter.stamp)
    if ask is None:
        return None
    time = messages.nudge_time(table, ask, milliseconds(policy.quiet_seconds))
    if time > store.connection.now():
        return time
    return messages.your_turn(table, letter.player, ask, link)


async def deliver(store: TableStore, policy: WebhookPolicy, player_id: str, lease: int) -> None:
    """If this is cut short, the lease ends and the message goes again, under the same id."""
    connection = store.connection
    letter = await outbox.take(connection, player_id, lease, milliseconds(policy.timeout))
    if letter is None:
        return None
    player = await readable_player(store, player_id)
    webhook = player and player.webhook
    if not (webhook and webhook.active and letter.stamp):
        return await outbox.settle(connection, letter, done=True)
    message = await _compose(store, policy, letter)
    if not isinstance(message, Message):
        return await outbox.settle(connection, letter, done=message is None, again=message)
    message_id = "msg_" + fingerprint(f"{player_id} {letter.subject} {letter.stamp}".encode())[:32]
    if failure := await post(policy, webhook, message_id, formats.body(message, webhook.format)):
        return await _back_off(store, policy, webhook, letter, failure)
    # The subject stays, so that further news of it waits until then.
    again = connection.now() + milliseconds(policy.quiet_seconds)
    return await outbox.settle(connection, letter._replace(failures=0), done=True, again=again)


async def _back_off(
    store: TableStore, policy: WebhookPolicy, webhook: Webhook, letter: Letter, failure: Failure
) -> None:
    player, failures = letter.player, letter.failures + 1
    if failure.for_good or failures >= policy.attempts:
        log.warning("The webhook of player %s is switched off: %s.", player, failure.cause)
        await store.players.act(
            player, lambda now: handlers.switch_off_webhook(now, webhook), outbox.removal(player)
        )
        return
    log.info("The webhook of player %s has failed: %s.", player, failure.cause)
    rest = store.connection.now() + milliseconds(
        max(policy.pause_after(failures), failure.retry_after)
    )
    await outbox.settle(store.connection, letter._replace(failures=failures), done=False, rest=rest)
