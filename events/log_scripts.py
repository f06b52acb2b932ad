"""The Lua scripts with which `Log` writes. `WRITE` is the append script."""

from events.connection import Script

# Checks first and writes last, since a script that fails keeps its earlier writes.
WRITE = Script("""
local head, first, receipt, ending, writes, beside, rooms = unpack(cmsgpack.unpack(ARGV[1]))
local tail = redis.pcall('XRANGE', KEYS[1], head == '' and '-' or head, '+', 'COUNT', 2)
if tail.err then
  if string.find(tail.err, '^WRONGTYPE') then return 0 end -- The next read names it.
  return tail
end
local after = head == '' and 1 or 2
if head ~= '' and not (tail[1] and tail[1][1] == head) then return 0 end
if tail[after] then
  if tail[after][1] ~= first then return 0 end
  -- This very write has landed before. Write something, so that WAIT covers it.
  return redis.call('SET', KEYS[2], 1) and 1
end
if beside[1] then
  local last = redis.pcall('XREVRANGE', beside[1], '+', '-', 'COUNT', 1)[1]
  if (last and last[1] or '') ~= beside[2] then return 0 end
end
if receipt ~= '' then
  local made = redis.call('GET', receipt)
  if made and redis.call('EXISTS', ARGV[2] .. made) == 1 then return made end
end
if ending ~= '' then
  local last = tonumber(redis.call('ZSCORE', KEYS[3], 'time')) or 0
  if last >= tonumber(ending) then return {last + 1} end
end
for number, room in ipairs(rooms) do
  local invitations, met, inviter, most, most_strange = unpack(room)
  local own, strange = 0, 0
  for _, other in ipairs(redis.call('HVALS', invitations)) do
    if other == inviter then own = own + 1 end
    strange = strange + 1 - redis.call('SISMEMBER', met, other)
  end
  if own >= most or (strange >= most_strange and redis.call('SISMEMBER', met, inviter) == 0) then
    return -number
  end
end
for _, write in ipairs(writes) do
  -- A packed log comes apart from the plan, since Lua's msgpack has no binary type.
  if write[1] == 'XADD' and #write == 4 then write[5] = ARGV[3] end
  if write[1] ~= 'IF' then redis.call(unpack(write))
  elseif redis.call('EXISTS', write[2]) == 1 then redis.call(unpack(write, 3)) end
end
return 1
""")

WRITE_ANYWAY = Script("""
for _, write in ipairs(cmsgpack.unpack(ARGV[1])) do redis.call(unpack(write)) end
""")

# Each entry is its number of words, its id and its fields. A plan could not hold their bytes.
ADD_ENTRIES = Script("""
if redis.call('EXISTS', KEYS[1]) == 1 then return 0 end
local at = 1
while ARGV[at] do
  redis.call('XADD', KEYS[1], unpack(ARGV, at + 1, at + ARGV[at]))
  at = at + ARGV[at] + 1
end
""")

# A failover may come between reading a commit and confirming it, so this looks for it again.
CONFIRM = Script("""
if #redis.call('XRANGE', KEYS[1], ARGV[1], ARGV[1]) == 0 then return 0 end
return redis.call('SET', KEYS[2], 1) and 1
""")

# Each index names its table with the same 24 hex digits.
DROP_ORPHAN = Script("""
local table_id = string.match(ARGV[3], string.rep('%x', 24))
if table_id and redis.call('EXISTS', ARGV[1] .. table_id) == 1 then return 0 end
return redis.call(ARGV[2], KEYS[1], ARGV[3])
""")
