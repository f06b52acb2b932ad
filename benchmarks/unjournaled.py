"""`provenance api` with the journal's write taken out of every append, to weigh it."""

import sys
from collections.abc import Coroutine, Sequence
from typing import Any
from unittest.mock import patch

from events.indexes import Write
from events.journal import Journal
from events.log import Log
from service.cli import main

_write = Log._write


def _without(
    log: Log, table: str, head: str, first: str, writes: Sequence[Write], **more: Any
) -> Coroutine[Any, Any, int | bytes]:
    return _write(log, table, head, first, list(filter(None, writes)), **more)


if __name__ == "__main__":
    sys.argv[1:] = ["api"]
    with (
        patch.object(Journal, "addition", lambda *_, **__: ()),
        patch.object(Log, "_write", _without),
    ):
        main()
