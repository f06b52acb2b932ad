"""The page's frames a second while it stages a game, on a slow CPU."""

import asyncio
import time
from random import Random
from statistics import median
from typing import NamedTuple

from msgspec.json import decode

from benchmarks.chromium import Page, chromium, find_chromium
from benchmarks.client import Connection, View, join, open_table, wait_for
from benchmarks.figures import Row, Run, ms, percentile, progress, require
from benchmarks.hosted import PATIENCE, database, hosted

THROTTLE = 4
SEATS = 3
MOVES = 30
MOST_ROUNDS = 3
# Each game's name, the page's own pause between AI's moves, and the moves before the page opens.
GAMES = {
    "masterpiece": ("Masterpiece", 0.9, 30),
    "stolen-paintings": ("Stolen Paintings", 1.5, 0),
    "gallerist": ("The Gallerist", 0.6, 90),
}
# Notes the length of each frame that begins with an animation, and whether any was on the move.
# One is `pending` until the browser has painted its first frame, and only then does it start.
WATCH_FRAMES = """
window.noted = [];
const watch = (began, animated, moving) => requestAnimationFrame((now) => {
    if (animated) noted.push([(now - began) / 1000, moving]);
    const all = document.getAnimations();
    watch(now, all.length > 0, all.some(({ pending }) => !pending));
});
watch(0, false, false);
"""
# A briefing would lie over the table.
BRIEFED = """
for (const game of %s) localStorage.setItem(`provenance.guide.${game}`, '["briefing"]');
"""
COVERED = "Boolean(document.querySelector('dialog'))"
STILL = "document.getAnimations().length === 0"


def _until(page: Page, condition: str) -> None:
    give_up = time.monotonic() + PATIENCE
    while not page.evaluate(condition):
        require(time.monotonic() < give_up, f"The page never came to `{condition}`.")
        time.sleep(0.2)


def _shows(view: View) -> str:
    return f"Boolean(document.querySelector('main[data-version=\"{view.version}\"]'))"


class Frames(NamedTuple):
    """The seconds that each took."""

    moving: list[float]
    animated: list[float]  # With those in which a staging waits for its move to be painted.


def _rate(lengths: list[float]) -> float:
    return len(lengths) / sum(lengths)


async def _frames(run: Run, page: Page, port: int, game: str, seed: str) -> Frames:
    """In the first seat's browser."""
    _, pause, skipped = GAMES[game]
    rng = Random(seed)
    with await Connection.to(port) as api:
        table = await open_table(api, game, [{"kind": "human"}] * SEATS, seed)
        tokens = [await join(api, table, seat) for seat in range(SEATS)]

    async def play(moves: int, pause: float) -> View:
        with await Connection.to(port) as api:

            async def look(token: str = "") -> View:
                return decode(await api.get(f"/v1/tables/{table}/view", token), type=View)

            while (view := await look()).waiting_for and moves:
                token = tokens[view.waiting_for[0]]
                asked = (await look(token)).decision
                assert asked
                await api.command(table, token, asked.id, rng.choice(asked.offers).command)
                await asyncio.sleep(pause)
                moves -= 1
            return view

    view = await play(skipped, 0)
    page.send("Emulation.setCPUThrottlingRate", rate=1)
    page.send(
        "Page.navigate", url=f"http://127.0.0.1:{port}/?{table}#/table/{table}?seat={tokens[0]}"
    )
    _until(page, f"location.search === '?{table}' && {_shows(view)}")
    _until(page, "[...document.images].every((image) => image.complete)")
    page.send("Emulation.setCPUThrottlingRate", rate=THROTTLE)
    page.evaluate(WATCH_FRAMES)
    view = await play(run.sized(MOVES, least=8), pause)
    _until(page, f"{_shows(view)} && {STILL}")
    require(not page.evaluate(COVERED), "A dialog hid the table.")
    noted = page.evaluate("noted")
    frames = Frames([length for length, moving in noted if moving], [length for length, _ in noted])
    require(frames.moving, f"Nothing was staged in {game}.")
    return frames


def staging(run: Run) -> list[Row]:
    """The page's frames a second while it stages a game, on a slow CPU."""
    program = find_chromium()
    if program is None:
        return [Row("Staging", "not run: Chromium is not on PATH")]
    rows = []
    with (
        database(run) as data,
        hosted(run, data, workers=False) as service,
        chromium(run, program) as page,
    ):
        window = {"width": 1440, "height": 900, "deviceScaleFactor": 1, "mobile": False}
        page.send("Emulation.setDeviceMetricsOverride", **window)
        page.send("Page.enable")
        page.send("Page.addScriptToEvaluateOnNewDocument", source=BRIEFED % list(GAMES))
        for game, (name, *_) in GAMES.items():
            seeds = (f"round {number}" for number in range(min(run.rounds, MOST_ROUNDS)))
            rounds = [wait_for(_frames(run, page, service.port, game, seed)) for seed in seeds]
            rates = [_rate(frames.moving) for frames in rounds]
            progress(f"  {name}: {', '.join(f'{rate:.1f}' for rate in rates)} frames a second.")
            slow = percentile((length for frames in rounds for length in frames.moving), 99)
            with_drawing = median(_rate(frames.animated) for frames in rounds)
            figure = f"Staging {name}, CPU throttled {THROTTLE} ×: frames a second"
            measured = f"{median(rates):.0f}; p99 frame {ms(slow)}"
            measured += f"; {with_drawing:.0f} with the drawing of each move"
            rows.append(Row(figure, measured, target="≥ 50"))
    return rows
