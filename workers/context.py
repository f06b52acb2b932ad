"""What a worker process keeps from job to job."""

import asyncio
from contextvars import ContextVar
from dataclasses import dataclass

from events.store import TableStore
from workers.backoff import Backoff
from workers.leases import LeaseRenewer


@dataclass(frozen=True)
class WorkerContext:
    runner: asyncio.Runner
    store: TableStore
    bot_seconds: float
    renewer: LeaseRenewer
    backoff: Backoff


# Set by the worker before its first job.
current_context: ContextVar[WorkerContext] = ContextVar("context")
