"""Background work that is due, shared out in rotation.

Each share (a maker's tables of machines, or a kind of upkeep) has its own backlog, oldest first.
A background job names no work: it takes the next of the share whose turn it is when it starts. So
a maker with one table waits for one job of a maker with a hundred, not for a hundred.
"""

from events import keys
from events.connection import BatchingConnection, Script
from events.due import DueWork
from workers import leases
from workers.leases import Lease

# Work cannot drop out of a backlog as a job can out of a queue, so it needs no frequent look.
_LEASE_MILLISECONDS = 600_000

KEYS = (*leases.KEYS, keys.SHARES)
PRELUDE = f"""{leases.PRELUDE}
local shares = KEYS[3]
local function backlog_of(share) return '{keys.backlog("")}' .. share end

local function add_to_backlog(work, share, holder, since)
  local mark = (holder == nil or holder == 'backlog') and 'backlog' or 'backlog-again'
  if not redis.call('LPOS', shares, share) then redis.call('RPUSH', shares, share) end
  redis.call('ZADD', backlog_of(share), since, work)
  redis.call('HSET', leases, work, mark .. ' ' .. since)
  redis.call('ZADD', due, now + {_LEASE_MILLISECONDS}, work)
end

local function count_backlog(most)
  local count = 0
  for _, share in ipairs(redis.call('LRANGE', shares, 0, most - 1)) do
    count = count + math.max(redis.call('ZCARD', backlog_of(share)), 1)
  end
  return math.min(count, most)
end
"""

# An entry whose lease has gone was done or changed while it waited, and is passed over.
_TAKE = Script(f"""{PRELUDE}
for _ = 1, 1000 do
  local share = redis.call('LINDEX', shares, 0)
  if not share then break end
  local work = redis.call('ZPOPMIN', backlog_of(share))[1]
  local holder, since = lease_of(work or '')
  local waits = holder == 'backlog' or holder == 'backlog-again'
  if redis.call('EXISTS', backlog_of(share)) == 0 then
    redis.call('LPOP', shares)
  elseif waits then
    redis.call('LMOVE', shares, shares, 'LEFT', 'RIGHT')
  end
  if waits then
    redis.call('HSET', leases, work, ARGV[1] .. ' ' .. since)
    redis.call('ZADD', due, 'XX', now + lease_time, work)
    return {{work, now, holder == 'backlog' and 0 or 1}}
  end
end
return false
""")


async def take(connection: BatchingConnection, job_id: str) -> Lease | None:
    """Lease the next work to this job."""
    taken = await connection.run(_TAKE, KEYS, job_id)
    return Lease(DueWork.named(taken[0].decode()), taken[1], bool(taken[2])) if taken else None
