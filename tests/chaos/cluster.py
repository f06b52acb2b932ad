"""The processes of a chaos run, and the faults that befall them."""

import asyncio
import signal
from contextlib import ExitStack

from tests.chaos.wire import Door
from tests.harness.processes import RedisServer, part
from workers import queues

STAFF = {"api": 2, "dispatcher": 2, "ai": 2, "timers": 2, "background": 1}
LONGEST_PAUSE = {"redis": 4.0, "api": 4.0}  # Beyond the 3 s after which the API gives up on Redis.
PAUSE_BEYOND_LEASE = 6.0

# Each fault, and the role of the process that it takes up while it lasts.
FAULTS = (
    *((harm, role) for harm in ("kill", "pause") for role in (*STAFF, "redis")),
    ("drain", "api"),
    ("delete jobs in", "redis"),
    ("cut connections to", "redis"),
    ("fill", "redis"),
)


class Member:
    def __init__(self, role, process):
        self.role, self.process = role, process
        self.door = Door() if role == "api" else None
        self.ailing = False

    async def open_door(self):
        if self.door:
            self.door.open(await asyncio.to_thread(lambda: self.process.url))


class Cluster(ExitStack):
    def __init__(self, history):
        super().__init__()
        self._history = history

    async def start(self):
        # Frequent rewrites keep restarts short, and let kills fall in the middle of one.
        self.redis = self.enter_context(RedisServer("--auto-aof-rewrite-min-size", "8mb"))
        self.members = [Member("redis", self.redis)]
        for role, number in STAFF.items():
            # As under a supervisor, a part that starts while Redis is away waits for it.
            command = ("api",) if role == "api" else ("worker", "--role", role)
            command += ("--alone",) * (role == "ai")
            for _ in range(number):
                process = part(
                    *command, "--quiet", redis_url=self.redis.redis_url, pack_after_seconds=0.05
                )
                self.callback(process.kill)
                self.members.append(Member(role, process))
        self.doors = [member.door for member in self.members if member.door]
        await asyncio.gather(*(member.open_door() for member in self.members))

    def examine(self, member):
        """RQ logs a traceback for an outage that it gets over; the API has no such excuse."""
        process = member.process
        if process.popen.poll() is not None or (member.door and "Traceback" in process.output):
            how = f"{member.role} failed (exit status {process.popen.poll()})"
            self._history.surprises.append(f"{how}: {process.output[-3000:]}")

    def well(self, role):
        return [member for member in self.members if member.role == role and not member.ailing]

    async def inflict(self, harm, member, rng):
        """Returns once the member is well again."""
        self.examine(member)
        await getattr(self, f"_{harm.split()[0]}")(member, rng)
        self._history.faults[f"{harm} {member.role}"] += 1
        member.ailing = False

    async def _kill(self, member, rng):
        if member.door:
            member.door.shut()
        member.process.popen.kill()
        await self._revive(member, rng)

    async def _drain(self, member, rng):
        member.door.shut()
        member.process.popen.terminate()
        await self._revive(member, rng)

    async def _revive(self, member, rng):
        await asyncio.to_thread(member.process.popen.wait, 60)
        await asyncio.sleep(rng.uniform(0, 0.5))
        await asyncio.to_thread(member.process.start)
        await member.open_door()

    async def _pause(self, member, rng):
        longest = LONGEST_PAUSE.get(member.role, PAUSE_BEYOND_LEASE)
        member.process.popen.send_signal(signal.SIGSTOP)
        await asyncio.sleep(longest if rng.random() < 0.3 else rng.uniform(0.2, 1.5))
        member.process.popen.send_signal(signal.SIGCONT)

    async def _delete(self, member, rng):
        """Workers take jobs at once, so hold those of one queue until it has some."""
        role, name = rng.choice([("ai", queues.AI), ("timers", queues.TIMERS)])
        held = self.well(role)
        for worker in held:
            worker.ailing = True
            worker.process.popen.send_signal(signal.SIGSTOP)
        queue = queues.queue(name, self.redis.client)
        for _ in range(60):
            await asyncio.sleep(0.05)
            if deleted := await asyncio.to_thread(queue.empty):
                self._history.counts["deleted jobs"] += deleted
                break
        for worker in held:
            worker.process.popen.send_signal(signal.SIGCONT)
            worker.ailing = False

    async def _cut(self, member, rng):
        """Replies from Redis are lost too, some of them to writes that it made."""
        for _ in range(5):
            for kind in ("normal", "pubsub"):
                await asyncio.to_thread(self.redis.client.client_kill_filter, _type=kind)
            await asyncio.sleep(0.1)

    async def _fill(self, member, rng):
        await asyncio.to_thread(self.redis.client.config_set, "maxmemory", 1)
        await asyncio.sleep(rng.uniform(0.2, 1.5))
        await asyncio.to_thread(self.redis.client.config_set, "maxmemory", 0)
