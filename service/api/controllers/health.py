"""Probes for a load balancer."""

from typing import Literal

from litestar import get
from litestar.di import NamedDependency
from msgspec import Struct

from events.connection import Unavailable
from service.api.context import Service
from service.api.controllers.base import ApiController
from service.spec.operations import Example, spec


class Health(Struct, frozen=True):
    """The service is alive, or able to serve."""

    status: Literal["ok"] = "ok"


class HealthController(ApiController):
    opt = spec(lambda _: Example(Health()), examples_of="service")

    @get("/healthz")
    async def get_health(self) -> Health:
        """Say that this process is alive."""
        return Health()

    @get("/readyz")
    async def get_readiness(self, service: NamedDependency[Service]) -> Health:
        """Say whether this process can serve: Redis answers, and it is not shutting down."""
        if service.draining:
            raise Unavailable("This replica is shutting down.")
        await service.store.connection.call("PING")
        return Health()
