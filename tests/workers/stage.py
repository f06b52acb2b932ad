"""A Redis and an API with no workers, so that a test starts those that it needs."""

import sys

from events import keys
from tests.harness.client import asked
from tests.harness.processes import Process, part, wait_until
from workers import queues
from workers.dispatcher import Dispatcher

HARD = {"kind": "ai", "level": "hard"}


class Stage:
    def __init__(self, redis, api):
        self.redis_url, self.client, self.api = redis.redis_url, redis.client, api
        self.dispatch = Dispatcher(self.client).dispatch
        self.turns = queues.queue(queues.AI, self.client)
        self.background = queues.queue(queues.BACKGROUND, self.client)
        self.timers = queues.queue(queues.TIMERS, self.client)

    def lent_seat(self, level):
        mover, _ = asked(self.api.seated())
        mover.autopilot(level)
        return mover

    def end_leases(self):
        for work in self.client.hkeys(keys.LEASES):
            self.client.zadd(keys.DUE, {work: 0}, xx=True)

    def dispatch_until(self, check):
        return wait_until(lambda: (self.dispatch(), check())[1])

    def worker(self, role="ai"):
        return part("worker", "--role", role, "--alone", redis_url=self.redis_url)

    def faulty_worker(self, bot_seconds=0.2, role="ai", **more):
        command = (sys.executable, "-m", "tests.workers.faulty_worker", role)
        return Process(*command, redis_url=self.redis_url, bot_seconds=bot_seconds, **more)


def rolled(player):
    return [event["by"] for event in player.events() if event["data"]["type"] == "die_rolled"]


def ai_moved(visitor):
    return any(event["by"] == "ai" for event in visitor.events())
