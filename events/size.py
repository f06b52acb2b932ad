"""How large a table is: in its log, and in a process's memory."""

from collections.abc import Iterable, Sequence

from events.afterword import Note
from events.commit import StoredCommit, encode

# tests/events/test_size.py holds the estimate above what Python really allocates.
_A_TABLE = 16 * 1024
_A_COMMIT = 700
_USUAL = 2  # Bytes of memory for a byte of log.
_DENSE = 5  # The same for a set-up's many short strings, and for text that Python holds wide.
_SET_UP = 4096


class Size:
    """Counts each commit once, and only when it is asked to."""

    __slots__ = ("_noted", "counted", "logged", "weight")

    def __init__(self) -> None:
        self.counted = self._noted = 0
        self.logged = 0  # Bytes of commits, unpacked.
        self.weight = _A_TABLE  # Bytes of the folded table and of a replay's bookmark in it.

    def add(self, lines: Iterable[bytes]) -> None:
        """The next commits, encoded."""
        for line in lines:
            self.counted += 1
            length = len(line)
            self.logged += length
            usual = length < _SET_UP and line.isascii()
            self.weight += _A_COMMIT + length * (_USUAL if usual else _DENSE)

    def count(self, commits: Sequence[StoredCommit], notes: Sequence[Note] = ()) -> "Size":
        if self.counted == len(commits) and self._noted == len(notes):
            return self
        self.add(map(encode, commits[self.counted :]))
        for line in map(encode, notes[self._noted :]):  # An afterword is in no record.
            self.weight += _A_COMMIT + len(line) * (_USUAL if line.isascii() else _DENSE)
        self._noted = len(notes)
        return self
