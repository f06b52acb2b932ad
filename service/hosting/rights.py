"""Whether a Redis ACL user may do all that the service does."""

from typing import cast

from redis import Redis
from rq.defaults import RQ_KEY_PREFIX

from events import keys

ACL_RULES = (
    f"~{keys.PREFIX}* ~{RQ_KEY_PREFIX}:* &{keys.PREFIX}* +@all -@dangerous +info +role +config|get"
)

# It asks and runs nothing. A command that the server has under no such name is passed over.
_REFUSED = """#!lua flags=no-writes,allow-stale
local refused = {}
for _, line in ipairs(ARGV) do
  local words = {}
  for word in string.gmatch(line, '%S+') do words[#words + 1] = word end
  local known, allowed = pcall(redis.acl_check_cmd, unpack(words))
  if known and not allowed then refused[#refused + 1] = line end
end
return refused
"""

_ON_OUR_KEYS = (
    "XADD {} * f v", "XRANGE {} - +", "XREVRANGE {} + -", "GET {}", "SET {} v", "EXISTS {}",
    "UNLINK {}", "PEXPIRE {} 1", "HSET {} f v", "HGETALL {}", "HDEL {} f", "ZADD {} 0 m",
    "ZRANGE {} 0 1", "ZREM {} m",
)  # fmt: skip
_ON_JOBS = (
    "RPUSH {} v", "BLMOVE {0} {0} LEFT RIGHT 1", "LREM {} 1 v", "SADD {} m", "HSET {} f v",
    "EXPIRE {} 1", "DEL {}",
)  # fmt: skip
_NEEDED = (
    f"PUBLISH {keys.PREFIX}… v",
    f"SUBSCRIBE {keys.PREFIX}…",
    f"PSUBSCRIBE {keys.PREFIX}*",
    *(line.format(f"{keys.PREFIX}…") for line in _ON_OUR_KEYS),
    *(line.format(f"{RQ_KEY_PREFIX}:…") for line in _ON_JOBS),
    *("TIME", "PING", "MULTI", "EXEC", "SCAN 0"),
)


def missing_rights(client: Redis) -> list[str]:
    """Each as a command and its key or channel. A script that lacks one would stop half done."""
    refused = cast(list[bytes], client.register_script(_REFUSED)(args=_NEEDED))
    return [" ".join(line.decode().split()[:2]) for line in refused]
