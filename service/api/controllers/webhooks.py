"""A player's webhook. workers/webhooks sends to it."""

from typing import Annotated

from litestar import delete, get, put
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Meta, Struct

from events.players import handlers
from events.players.player import WebhookFormat
from events.players.store import void_token
from service.api.controllers.base import RATE_LIMITED, ApiController
from service.api.fields import NoQuery, about
from service.api.guards import requires_player
from service.api.request import ApiRequest
from service.spec.operations import Example, spec
from workers.webhooks import outbox

Url = Annotated[str, Meta(min_length=1, max_length=2000), about("Where messages are posted.")]
Format = Annotated[WebhookFormat, about("What the endpoint expects as a body.")]

_URL = "https://hooks.example.org/provenance"
_SECRET = "whsec_ZXhhbXBsZS1leGFtcGxlLWV4YW1wbGUh"


class NewWebhook(Struct, frozen=True, forbid_unknown_fields=True):
    """Where to tell you of a turn, an invitation and the end of a game."""

    url: Url
    format: Format = "json"


class WebhookSecret(Struct, frozen=True):
    """What a webhook's messages are signed with."""

    secret: Annotated[str, about("For any Standard Webhooks library. It is shown only here.")]


class OwnWebhook(Struct, frozen=True):
    """Your webhook."""

    url: Url
    format: Format
    active: Annotated[bool, about("False once it has been switched off. Set it again to go on.")]


class WebhookStatus(Struct, frozen=True):
    """Your webhook, and where one may go."""

    webhook: Annotated[OwnWebhook | None, about("Null if you have none.")]
    hosts: Annotated[list[str], about("Those that the operator allows. With none, none is sent.")]


_STATUS = WebhookStatus(OwnWebhook(_URL, "json", True), ["hooks.example.org"])


class WebhookController(ApiController):
    path = "/v1/me/webhook"
    opt = RATE_LIMITED
    guards = (requires_player,)

    @get(opt=spec(lambda _: Example(_STATUS), examples_of="service"))
    async def get_webhook(
        self, request: ApiRequest, params: NamedDependency[NoQuery]
    ) -> WebhookStatus:
        """Get your webhook, and the hosts that this service sends to."""
        player = await request.service.store.players.find(request.player)
        if player is None:
            raise void_token()
        found = player.webhook
        own = OwnWebhook(found.url, found.format, found.active) if found else None
        return WebhookStatus(own, list(request.service.settings.webhook_host))

    @put(
        opt=spec(
            lambda _: Example(WebhookSecret(_SECRET), {"url": _URL, "format": "json"}),
            "webhook_refused",
            "change_limit",
            examples_of="service",
        )
    )
    async def set_webhook(
        self, request: ApiRequest, data: JSONBody[NewWebhook], params: NamedDependency[NoQuery]
    ) -> WebhookSecret:
        """Set your webhook, in place of any other, with a new secret."""
        service, caller = request.service, request.principal
        service.settings.webhook_policy().allowed_url(data.url)
        assert caller.token
        event = handlers.set_webhook(caller.token, data.url, data.format)
        await service.store.players.handle(caller, lambda _: event, outbox.pardon(request.player))
        return WebhookSecret(event.secret)

    @delete()
    async def delete_webhook(self, request: ApiRequest, params: NamedDependency[NoQuery]) -> None:
        """Remove your webhook, and what was still to be sent to it."""
        await request.service.store.players.handle(
            request.principal, handlers.remove_webhook, outbox.removal(request.player)
        )
