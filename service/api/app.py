"""The Litestar application."""

from collections.abc import Sequence

from litestar import Litestar, Router
from litestar.datastructures import CacheControlHeader, State
from litestar.types import Guard, Middleware

from service.api import cors
from service.api.context import Service
from service.api.controllers.absence import AbsenceController
from service.api.controllers.afterword import AfterwordController
from service.api.controllers.autopilot import AutopilotController
from service.api.controllers.bots import BotController
from service.api.controllers.decks import DeckController
from service.api.controllers.docs import DocsController
from service.api.controllers.feed import FeedController
from service.api.controllers.forks import ForkController
from service.api.controllers.games import GameController
from service.api.controllers.health import HealthController
from service.api.controllers.hints import HintController
from service.api.controllers.imports import ImportController
from service.api.controllers.lifecycle import LifecycleController
from service.api.controllers.me import MeController
from service.api.controllers.metrics import MetricsController
from service.api.controllers.moves import MoveController
from service.api.controllers.my_tables import MyTablesController
from service.api.controllers.orders import OrderController
from service.api.controllers.pages import PageController
from service.api.controllers.players import PlayerController
from service.api.controllers.previews import PreviewController
from service.api.controllers.qr_codes import QrCodeController
from service.api.controllers.ratings import RatingController
from service.api.controllers.records import RecordController
from service.api.controllers.rematch import RematchController
from service.api.controllers.seats import SeatController
from service.api.controllers.sockets import SocketController
from service.api.controllers.streams import StreamController
from service.api.controllers.tables import TableController
from service.api.controllers.talk import TalkController
from service.api.controllers.views import ViewController
from service.api.controllers.webhooks import WebhookController
from service.api.dependencies import DEPENDENCIES, prepare_queries
from service.api.middleware import RateLimitMiddleware, TelemetryMiddleware
from service.api.problems import problem_response
from service.api.request import ApiRequest
from service.api.socket_gate import keep_fault


def create_app(service: Service, guards: Sequence[Guard] = ()) -> Litestar:
    """`guards` come before those of every route."""
    settings = service.settings
    telemetry = TelemetryMiddleware(service)
    middleware: list[Middleware] = [telemetry]
    if settings.rate_limit:
        middleware.append(RateLimitMiddleware(service.limiter))
    return Litestar(
        route_handlers=[  # In the order of the OpenAPI document.
            GameController,
            DeckController,
            HealthController,
            TableController,
            ForkController,
            Router(
                "/", route_handlers=[ImportController], request_max_body_size=settings.max_record
            ),
            SeatController,
            LifecycleController,
            MoveController,
            PreviewController,
            TalkController,
            AutopilotController,
            OrderController,
            AbsenceController,
            AfterwordController,
            RematchController,
            ViewController,
            HintController,
            RecordController,
            StreamController,
            SocketController,
            FeedController,
            PlayerController,
            BotController,
            MeController,
            QrCodeController,
            MyTablesController,
            RatingController,
            WebhookController,
            MetricsController,
            DocsController,
            PageController,
        ],
        state=State({"service": service}),
        request_class=ApiRequest,
        request_max_body_size=settings.max_body,
        middleware=middleware,
        guards=guards,
        dependencies=DEPENDENCIES,
        exception_handlers={Exception: problem_response},
        after_exception=[keep_fault],
        cache_control=CacheControlHeader(no_store=True),
        cors_config=cors.config(settings.cors_origin),
        before_send=[cors.vary_by_origin] if settings.cors_origin else [],
        on_startup=[telemetry.register, prepare_queries],
        lifespan=[lambda _: service.running()],
        logging_config=None,
        openapi_config=None,  # Its document has no discriminators: service/spec writes ours.
    )
