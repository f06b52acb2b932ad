"""Logs, as JSON lines on standard error.

They must hold no token, seed or hidden card, and an exception's text can quote any of them. So an
exception is logged as its type and its place, and a library's message without its values.
"""

import faulthandler
import json
import logging
import re
import sys
from datetime import UTC, datetime
from traceback import walk_tb
from types import TracebackType

LEVELS = ("info", "warning", "error")
TABLE_ID = re.compile(r"\b[0-9a-f]{24}\b")

_OURS = "provenance"
_FIELDS = ("request", "table", "seat", "operation", "status", "code", "seconds", "address")
_BEFORE_ANY_VALUE = re.compile(r"[^\n(<'\"]*")


def _trace(error: BaseException | None) -> list[str]:
    lines: list[str] = []
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        places = [
            f"{frame.f_code.co_filename}:{line} in {frame.f_code.co_qualname}"
            for frame, line in walk_tb(error.__traceback__)
        ]
        lines = [f"Traceback of {type(error).__qualname__}", *places[-30:], *lines]
        error = error.__cause__ or error.__context__
    return lines


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        moment = datetime.fromtimestamp(record.created, UTC)
        line: dict[str, object] = {
            "time": moment.isoformat(timespec="milliseconds").replace("+00:00", "Z"),
            "level": record.levelname.lower(),
            "logger": record.name,
        }
        error = record.exc_info[1] if record.exc_info else None
        if record.name.partition(".")[0] == _OURS:
            line["message"] = record.getMessage()
            given = {name: getattr(record, name, None) for name in _FIELDS}
            line |= {name: value for name, value in given.items() if value is not None}
        else:
            line["message"] = _BEFORE_ANY_VALUE.findall(str(record.msg))[0].strip()
            # RQ gives a failed job's arguments, and its exception only as text.
            tables = set(TABLE_ID.findall(str(getattr(record, "arguments", ""))))
            if len(tables) == 1:
                line["table"] = tables.pop()
            error = error or sys.exception()
        if error:
            line["exception"] = _trace(error)
        return json.dumps(line, default=str)  # All ASCII, so nothing in it can steer a terminal.


def _log_crash(kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
    logging.getLogger(_OURS).error("The process failed.", exc_info=error)


def configure_logs(level: str = "warning") -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    handler.setLevel(level.upper())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger(_OURS).setLevel(level.upper())
    # It warns of jobs that a killed worker left, whose work has long since come back by its lease.
    logging.getLogger("rq.registry").setLevel(logging.ERROR)
    logging.captureWarnings(True)
    sys.excepthook = _log_crash
    faulthandler.enable(2)  # A crash in compiled code names its place too, and no value.
