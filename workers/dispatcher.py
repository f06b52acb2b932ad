"""Leases what is due and enqueues RQ jobs for it. Any number of dispatchers may run."""

import json
import logging
import time
from secrets import token_hex
from typing import Any

from redis import Redis, RedisError
from rq import Queue

from events import keys
from events.address import RedisAddress
from events.facts import DAY
from events.indexes import DISPATCHER_NAP
from events.notices import Keepalive
from workers import backlog, queues
from workers.jobs import JOB_SECONDS
from workers.outage import Outage
from workers.routes import ROUTES

BATCH = 100
GATHERING_MILLISECONDS = 10  # How often to look whether gathered timers can go.

log = logging.getLogger("provenance.dispatcher")

# Each turn that a person waits for is a job. Timers gather into one while their worker has a job
# waiting, so the further behind it is, the more of them share its round trips, and it catches up.
_LEASE = f"""{backlog.PRELUDE}
local machine_tables, ai, timers, background = unpack(KEYS, 4)
local queue_of, job_prefix, gathering_job = cjson.decode(ARGV[1]), ARGV[2], ARGV[3]
local leased = {{}}
local found = redis.call('ZRANGE', due, '-inf', now, 'BYSCORE', 'LIMIT', 0, {BATCH})
for index, work in ipairs(found) do
  local table_id, kind = string.match(work, '^([^:]*):?([^:]*)')
  local queue = queue_of[kind] or background
  local maker = queue == ai and redis.call('HGET', machine_tables, table_id)
  local holder, since = lease_of(work)
  if not holder or since == '' then since = redis.call('ZSCORE', due, work) end
  if maker or queue == background then
    add_to_backlog(work, maker or kind, holder, since)
  else
    redis.call('ZADD', due, now + lease_time, work)
    local job = holder
    if not (holder and redis.call('LPOS', queue, holder)) then
      job = queue == ai and job_prefix .. '-' .. index or gathering_job
      leased[#leased + 1] = {{work, job, holder and 1 or 0}}
    end
    redis.call('HSET', leases, work, job .. ' ' .. since)
  end
end
local next_due = redis.call('ZRANGE', due, 0, 0, 'WITHSCORES')[2]
return {{
  now,
  next_due and next_due - now or {DISPATCHER_NAP},
  leased,
  redis.call('LLEN', timers),
  count_backlog({BATCH}) - redis.call('LLEN', background),
}}
"""


class Dispatcher:
    def __init__(self, connection: Redis) -> None:
        self._connection = connection
        self._lease = connection.register_script(_LEASE)
        self._routes = json.dumps({kind: queues.key(route.queue) for kind, route in ROUTES.items()})
        self._ai = queues.queue(queues.AI, connection)
        self._timers = queues.queue(queues.TIMERS, connection)
        self._background = queues.queue(queues.BACKGROUND, connection)
        self._gathered: set[str] = set()
        self._gathering_id = token_hex(8)

    def dispatch(self) -> float:
        """One pass. Gives the seconds until the next is needed."""
        lists = (self._ai.key, self._timers.key, self._background.key)
        now, wait, leased, timer_jobs, lacking = self._lease(
            keys=(*backlog.KEYS, keys.MACHINE_TABLES, *lists),
            args=(self._routes, token_hex(8), self._gathering_id),
        )
        turns = []
        for work, job_id, again in leased:
            if job_id.decode() == self._gathering_id:
                self._gathered.add(work.decode())
            else:
                turns.append(_job("take_turn", job_id.decode(), work.decode(), now, bool(again)))
        with self._connection.pipeline() as pipeline:
            if self._gathered and (not timer_jobs or len(self._gathered) >= BATCH):
                job = _job("ring", self._gathering_id, sorted(self._gathered), now)
                self._timers.enqueue_many([job], pipeline=pipeline)
                self._gathered, self._gathering_id = set(), token_hex(8)
            if turns:
                self._ai.enqueue_many(turns, pipeline=pipeline)
            if lacking > 0:
                jobs = [_job("work_backlog", token_hex(8)) for _ in range(lacking)]
                self._background.enqueue_many(jobs, pipeline=pipeline)
            pipeline.execute()
        longest = GATHERING_MILLISECONDS if self._gathered else DISPATCHER_NAP
        return min(max(int(wait), 0), longest) / 1000

    def follow(self) -> None:
        """Dispatch until Redis fails, sleeping until work is due or an append announces some."""
        with self._connection.pubsub() as channel:
            channel.subscribe(keys.DUE_CHANNEL)
            keepalive = Keepalive()
            while True:
                heard = channel.get_message(timeout=self.dispatch()) is not None
                while heard and channel.get_message():
                    pass
                if keepalive.needs_ping(heard):
                    channel.ping()


def _job(name: str, job_id: str, *arguments: object) -> Any:
    return Queue.prepare_data(
        f"workers.jobs.{name}",
        arguments,
        job_id=job_id,
        description=name,
        timeout=JOB_SECONDS,
        result_ttl=0,
        failure_ttl=DAY,
    )


def run_dispatcher(address: RedisAddress) -> None:
    outage = Outage(log)
    while True:
        try:
            with address.client() as connection:
                Dispatcher(connection).follow()
        except (RedisError, OSError) as error:
            outage.note(error)
            time.sleep(0.25)
