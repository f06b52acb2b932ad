"""The followers that each background worker runs beside its jobs."""

from collections.abc import Iterator
from contextlib import contextmanager

from events.store import TableStore
from projections.ratings.follower import RatingsFollower
from workers.side_loop import side_loop

CACHE_TABLES = 1  # They read a table once, when it is over.


@contextmanager
def following(store: TableStore) -> Iterator[None]:
    """The store must be one of their own."""

    async def follow() -> None:
        try:
            await RatingsFollower(store).run()
        finally:
            await store.connection.close()

    with side_loop(follow):
        yield
