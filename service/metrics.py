"""What /metrics tells: this process's own counts, and those that all replicas share in Redis."""

import asyncio
from collections import Counter as Tally
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import accumulate

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    Metric,
)
from prometheus_client.exposition import generate_latest

from events import keys
from events.connection import BatchingConnection, Unavailable
from service.limits.memory import memory_of
from workers import counters, queues
from workers.overdue import overdue

MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8"

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class _Scrape:
    def __init__(self, families: Iterable[Metric]) -> None:
        self._families = families

    def collect(self) -> Iterable[Metric]:
        return self._families


def _from_tallies(counts: Tally[str]) -> Iterator[Metric]:
    failures = CounterMetricFamily(
        "provenance_bot_failures", "AI turns that fell back on the first offer.", labels=["cause"]
    )
    for cause in counters.BOT_FAILURES:
        failures.add_metric([cause], counts[counters.failure_field(cause)])
    yield failures
    yield CounterMetricFamily(
        "provenance_unreadable_logs",
        "Times that work was put off because its table's log could not be read.",
        counts[counters.UNREADABLE],
    )
    bounds = (*counters.LATENESS_BOUNDS, None)
    totals = accumulate(counts[counters.lateness_field(bound)] for bound in bounds)
    names = (str(bound / 1000) if bound else "+Inf" for bound in bounds)
    yield HistogramMetricFamily(
        "provenance_timer_lateness_seconds",
        "From a deadline to its commit.",
        buckets=list(zip(names, totals, strict=True)),
        sum_value=counts[counters.LATENESS_SUM] / 1000,
    )


async def _shared(connection: BatchingConnection) -> list[Metric]:
    told, ages, info, *depths = await asyncio.gather(
        connection.call("HGETALL", keys.COUNTERS),
        overdue(connection),
        connection.call("INFO", "memory"),
        *(connection.call("LLEN", queues.key(name)) for name in queues.BY_ROLE.values()),
    )
    waiting = GaugeMetricFamily("provenance_queue_depth", "Jobs that wait.", labels=["queue"])
    oldest = GaugeMetricFamily(
        "provenance_oldest_due_seconds", "Age of the oldest work not yet done.", labels=["queue"]
    )
    for (label, name), depth in zip(queues.BY_ROLE.items(), depths, strict=True):
        waiting.add_metric([label], depth)
        if name != queues.WEBHOOKS:  # Its work is not in the due set.
            oldest.add_metric([label], max(ages[name], default=0))
    undone = sum(map(len, ages.values()))
    used, most = memory_of(info)
    counts = zip(told[::2], told[1::2], strict=True)
    return [
        waiting,
        oldest,
        GaugeMetricFamily("provenance_overdue", "Work that is due and not yet done.", undone),
        GaugeMetricFamily("provenance_redis_used_bytes", "Memory that Redis uses.", used),
        GaugeMetricFamily("provenance_redis_max_bytes", "Memory that Redis may use.", most),
        *_from_tallies(Tally({field.decode(): int(count) for field, count in counts})),
    ]


class Metrics:
    def __init__(self) -> None:
        self._registry = own = CollectorRegistry()
        ProcessCollector(registry=own)
        self.commands = Counter("provenance_commands", "Commands accepted.", registry=own)
        self.refusals = Counter(
            "provenance_refusals", "Requests refused.", ["operation", "code"], registry=own
        )
        self.latency = Histogram(
            "provenance_request_seconds",
            "From a request to the start of its reply.",
            ["operation"],
            buckets=_SECONDS,
            registry=own,
        )
        self.streams = Gauge("provenance_open_streams", "Streams that are open.", registry=own)
        self.cache = Gauge("provenance_cache_bytes", "Weight of the cached tables.", registry=own)

    async def scrape(self, connection: BatchingConnection) -> bytes:
        shared = []
        with suppress(Unavailable):
            shared = await _shared(connection)
        up = GaugeMetricFamily("provenance_redis_up", "Whether Redis answers.", bool(shared))
        return generate_latest(_Scrape([*self._registry.collect(), up, *shared]))
