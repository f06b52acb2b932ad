"""The page's frames a second while it stages a game, on a slow CPU."""

import asyncio
import time
from random import Random
from statistics import median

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
# Notes the length of each frame that begins with something on the move. An animation is `pending`
# until the browser has painted its first frame, and only then does its clock start.
WATCH_FRAMES = """
window.lengths = [];
const watch = (began, moving) => requestAnimationFrame((now) => {
    if (moving) lengths.push((now - began) / 1000);
    watch(now, document.getAnimations().some(({ pending }) => !pending));
});
watch(0, false);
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


async def _frames(run: Run, page: Page, port: int, game: str, seed: str) -> list[float]:
    """The seconds that each frame of staging took, in the first seat's browser."""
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
    lengths: list[float] = page.evaluate("lengths")
    require(lengths, f"Nothing was staged in {game}.")
    return lengths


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
            rates = [len(lengths) / sum(lengths) for lengths in rounds]
            progress(f"  {name}: {', '.join(f'{rate:.1f}' for rate in rates)} frames a second.")
            slow = percentile((length for lengths in rounds for length in lengths), 99)
            figure = f"Staging {name}, CPU throttled {THROTTLE} ×: frames a second"
            rows.append(Row(figure, f"{median(rates):.0f}; p99 frame {ms(slow)}", target="≥ 50"))
    return rows
