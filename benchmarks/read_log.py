"""python -m benchmarks.read_log URL TABLE: prints a log's commits, and the seconds to get them."""

import gc
import sys
import time

import uvloop

from events.address import RedisAddress
from events.codec import prepare_decoders
from events.connection import BatchingConnection
from events.log import Log


async def main(url: str, table_id: str) -> None:
    connection = BatchingConnection(RedisAddress(url, timeout=120))
    await connection.call("PING")
    prepare_decoders()  # As the API does at its start.
    gc.freeze()  # A sweep of the imports' objects would flatter us by slowing this side.
    start = time.perf_counter()
    commits = await Log(connection).read(table_id)
    print(len(commits), time.perf_counter() - start)
    await connection.close()


if __name__ == "__main__":
    uvloop.run(main(*sys.argv[1:]))
