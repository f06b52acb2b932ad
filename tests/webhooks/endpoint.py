"""An endpoint on loopback that keeps what it is sent."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from time import monotonic
from typing import NamedTuple

from tests.harness.processes import wait_until


class Received(NamedTuple):
    headers: dict
    body: bytes
    at: float

    @property
    def json(self):
        return json.loads(self.body)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        endpoint, length = self.server, int(self.headers.get("content-length", 0))
        headers = {name.lower(): value for name, value in self.headers.items()}
        script = endpoint.replies.get(self.path)
        endpoint.got(self.path).append(Received(headers, self.rfile.read(length), monotonic()))
        reply = script.pop(0) if script else 204
        if reply == "hang":
            endpoint.closing.wait()
            return
        status, told = reply if isinstance(reply, tuple) else (reply, {})
        self.send_response(status)
        for name, value in {"content-length": "0", **told}.items():
            self.send_header(name, value)
        self.end_headers()

    def do_GET(self):
        self.do_POST()

    def log_message(self, *_):
        pass


class Endpoint(ThreadingHTTPServer):
    """`replies` scripts a path: each is a status, a status with headers, or "hang". Then 204."""

    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.received, self.replies, self.closing = {}, {}, Event()
        Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def url(self, path):
        return f"http://{self.host}{path}"

    def got(self, path):
        return self.received.setdefault(path, [])

    def until(self, path, count):
        wait_until(lambda: len(self.got(path)) >= count, f"request {count} to {path}")
        return self.got(path)

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()
