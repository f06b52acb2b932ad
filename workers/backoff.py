"""How long to leave work that keeps failing, so that one table cannot flood a worker."""

from events.due import DueWork

FIRST_SECONDS = 10  # Short, since another worker may be of a release that can do it.
LONGEST_SECONDS = 3600
_MOST_KEPT = 100_000


class Backoff:
    def __init__(self) -> None:
        self._pauses: dict[DueWork, int] = {}

    def is_failing(self, work: DueWork) -> bool:
        return work in self._pauses

    def failed(self, work: DueWork) -> int:
        """Gives the seconds to wait, which double each time."""
        last = self._pauses.pop(work, None)
        if len(self._pauses) >= _MOST_KEPT:
            del self._pauses[next(iter(self._pauses))]
        self._pauses[work] = min(last * 2, LONGEST_SECONDS) if last else FIRST_SECONDS
        return self._pauses[work]

    def succeeded(self, work: DueWork) -> None:
        self._pauses.pop(work, None)
