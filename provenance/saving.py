"""Writing a command's output to the file that it was given, or with - to standard output."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex
from typing import IO

import click

from provenance.terminal import plain


@contextmanager
def _replacing(path: Path, mode: int) -> Iterator[IO[bytes]]:
    """The file takes the path only once it is whole and on disk."""
    draft = path.with_name(f".provenance-{token_hex(8)}.part")
    handle = os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode)
    try:
        with open(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)
    folder = os.open(path.parent, os.O_RDONLY)
    os.fsync(folder)
    os.close(folder)


@contextmanager
def saving(name: str, *, replace: bool, secret: bool) -> Iterator[IO[bytes]]:
    """Only a plain file is ever replaced: never a folder, a pipe or a device."""
    path = Path(name)
    try:
        if name == "-":
            if secret and sys.stdout.isatty():
                raise click.UsageError("This holds secrets: send it to a file or a pipe.")
            yield sys.stdout.buffer
            sys.stdout.buffer.flush()
        elif path.exists() and not path.is_file():
            sentence = f"{name} is no plain file; name a file, or - for standard output."
            raise click.ClickException(plain(sentence))
        elif path.exists() and not replace:
            raise click.ClickException(plain(f"{name} exists; --force replaces it."))
        else:
            with _replacing(Path(os.path.realpath(name)), 0o600 if secret else 0o666) as file:
                yield file
    except OSError as error:
        raise click.ClickException(plain(f"Cannot write {name}: {error.strerror}.")) from None
