"""The Litestar application in this process, and its routes."""

from decks import Library
from service.api.app import create_app
from service.api.context import Service
from service.settings import Settings
from service.spec.operations import operations


def app_with(guards=(), **settings):
    return create_app(Service(Settings(**settings), Library()), guards)


_APP = app_with(redis_url="unix://")  # It is never started, so it never connects.
OPERATIONS = operations(_APP)  # Those of the OpenAPI document.
ROUTES = operations(_APP, hidden=True)
