"""The API's socket."""

import errno
import socket
import time

from service.hosting import CannotStart
from service.hosting.open_files import raise_limit

PATIENCE = 1.0  # Seconds. A service that was just killed may still hold the port.


def listen(host: str, port: int) -> socket.socket:
    raise_limit()
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    give_up = time.monotonic() + PATIENCE
    while True:
        try:
            return socket.create_server((host, port), family=family, backlog=4096)
        except (OSError, OverflowError, UnicodeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise CannotStart(f"Cannot listen on {host} port {port}: {error}.") from None
            if time.monotonic() > give_up:
                raise CannotStart(f"Port {port} is taken; choose another with --port.") from None
            time.sleep(0.1)


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
