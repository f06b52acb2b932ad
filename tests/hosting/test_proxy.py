"""deploy/nginx.conf under a real nginx, with a name server that stands for Docker's."""

import socket
import socketserver
import struct
import tempfile
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest

from tests.harness.client import Api, refusal
from tests.harness.processes import NGINX_AS_IS, ROOT, Process, need_nginx, part, wait_until
from tests.harness.sockets import connected, heard


class Answer(socketserver.BaseRequestHandler):
    def handle(self):
        query, channel = self.request
        header = query[:2] + struct.pack(">5H", 0x8180, 1, 1, 0, 0)
        record = struct.pack(">3HIH", 0xC00C, 1, 1, 600, 4)  # Docker's also live for 600 s.
        reply = header + query[12:] + record + socket.inet_aton(self.server.address_of_api)
        channel.sendto(reply, self.client_address)


@contextmanager
def name_server():
    with socketserver.UDPServer(("127.0.0.1", 0), Answer) as server:
        server.address_of_api = "127.0.0.2"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def ready(api):
    with suppress(httpx.TransportError):
        return api.get("/readyz").is_success


@pytest.mark.ci
def test_the_proxy_finds_a_replica_that_is_recreated_at_another_address(shared_redis):
    nginx, redis_url = need_nginx(), shared_redis.redis_url
    with socket.create_server(("127.0.0.1", 0)) as free:
        proxy_port = free.getsockname()[1]
    with (
        name_server() as names,
        tempfile.TemporaryDirectory() as folder,
        part("api", host="127.0.0.2", redis_url=redis_url) as first,
        Api(f"http://127.0.0.1:{proxy_port}") as api,
    ):
        port = first.url.rpartition(":")[2]
        config = (ROOT / "deploy/nginx.conf").read_text()
        for place, here in {
            "127.0.0.11": f"127.0.0.1:{names.server_address[1]}",
            "api:8000": f"api:{port}",
            "listen 8080": f"listen 127.0.0.1:{proxy_port}",
            "/tmp/": f"{folder}/",
            **NGINX_AS_IS,
        }.items():
            config = config.replace(place, here)
        Path(folder, "nginx.conf").write_text(config)

        with Process(nginx, "-c", f"{folder}/nginx.conf", "-g", "daemon off;") as proxy:
            wait_until(lambda: ready(api) or proxy.popen.poll(), "the proxy")
            assert ready(api), proxy.output
            with connected(api.seated()[0], origin=str(api.base_url)) as table_socket:
                assert heard(table_socket)["view"]["seat"] == 0
            first.kill()
            assert refusal(api.get("/readyz")) == (503, "unavailable")

            with part("api", host="127.0.0.3", port=port, redis_url=redis_url):
                names.address_of_api = "127.0.0.3"
                wait_until(lambda: ready(api), "the proxy to find the new replica")
