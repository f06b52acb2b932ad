"""The API on uvicorn."""

import socket

import uvicorn

from decks import Library
from events.codec import prepare_decoders
from service.api.app import create_app
from service.api.context import Service
from service.hosting import spare_the_collector
from service.hosting.connections import protocol, socket_protocol
from service.settings import Settings

DRAIN_SECONDS = 5


class _Server(uvicorn.Server):
    service: Service

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.service.drain()
        await super().shutdown(sockets)


def run_api(settings: Settings, library: Library, listener: socket.socket) -> None:
    service = Service(settings, library)
    config = uvicorn.Config(
        create_app(service),
        loop="uvloop",
        http=protocol(settings),
        ws=socket_protocol(settings),
        ws_max_size=settings.max_body,
        ws_per_message_deflate=False,  # It would compress talk together with secrets.
        lifespan="on",
        access_log=False,
        log_config=None,
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=DRAIN_SECONDS,
    )
    server = _Server(config)
    server.service = service
    prepare_decoders()
    spare_the_collector()
    server.run([listener])
