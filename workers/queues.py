"""The RQ queues. Each has workers of its own, so that no job waits behind a slower kind."""

from typing import Final

from redis import Redis
from rq import Queue
from rq.serializers import JSONSerializer

TIMERS: Final = "provenance-timers"  # Quick work with a deadline.
AI: Final = "provenance-ai"  # Slower work that a person waits for.
BACKGROUND: Final = "provenance-background"  # Work that nobody waits for.
WEBHOOKS: Final = "provenance-webhooks"  # Requests to other people's servers.
BY_ROLE: Final = {"ai": AI, "timers": TIMERS, "background": BACKGROUND, "webhooks": WEBHOOKS}


def key(name: str) -> str:
    """The list of a queue's waiting jobs."""
    return f"{Queue.redis_queue_namespace_prefix}{name}"


def queue(name: str, connection: Redis) -> Queue:
    return Queue(name, connection=connection, serializer=JSONSerializer)
