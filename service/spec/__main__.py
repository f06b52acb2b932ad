"""`python -m service.spec FILE` writes the document for the default settings."""

from pathlib import Path

import click

from decks import Library
from games.registry import GAMES, RELEASED
from service.api.app import create_app
from service.api.context import Service
from service.settings import Settings
from service.spec.document import as_text, document
from service.spec.operations import operations


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def write(file: Path) -> None:
    """Write the OpenAPI document to FILE. It has the released games, whatever is installed."""
    for game_id in GAMES.keys() - RELEASED.keys():
        del GAMES[game_id]
    settings = Settings(redis_url="unix://")  # The app is never started, so it never connects.
    app = create_app(Service(settings, Library()))
    file.write_bytes(as_text(document(operations(app), settings)).encode())


write()
