"""The route for the operator's monitoring."""

from litestar import Response, get
from litestar.di import NamedDependency

from service.api.context import Service
from service.api.controllers.base import ApiController
from service.metrics import MEDIA_TYPE


class MetricsController(ApiController):
    path = "/metrics"

    @get(media_type="text/plain")
    async def get_metrics(self, service: NamedDependency[Service]) -> Response[bytes]:
        """Get this replica's metrics, and those of the workers, in Prometheus's text format."""
        text = await service.metrics.scrape(service.store.connection)
        return Response(text, headers={"content-type": MEDIA_TYPE})
