"""Tunes tastes.py and weights.py in games/gallerist/bot by self-play, and prints their numbers.

python -m tests.games.gallerist.tune tastes-rivals 4000
python -m tests.games.gallerist.tune tastes-alone 2000
python -m tests.games.gallerist.tune weights-rivals 2500
python -m tests.games.gallerist.tune weights-alone 2500
"""

import sys
from functools import partial
from math import exp
from operator import mul, sub
from random import Random

from msgspec import structs

from games.gallerist.bot import normal, outlook
from games.gallerist.bot.tastes import ALONE, WITH_RIVALS, Tastes
from tests.games.gallerist.selfplay import finished, positions

SHARES = {"lobby", "smooth_fame", "curator", "dealer", "unsold", "majority", "auction"}
NUDGE = 0.3
RATE = 0.0005
RIDGE = 30
RANK = 40  # What earning one is worth to a solo seat.


def _scaled(start, logs):
    scaled = {name: getattr(start, name) * exp(log) for name, log in logs.items()}
    return Tastes(**{k: min(v, 1) if k in SHARES else v for k, v in scaled.items()})


def _lead_with_rivals(up, down, trial):
    pairs, lead = 2 if trial % 5 == 0 else 1, 0
    for table, side in (([up, down], 1), ([down, up], -1)):
        scores = finished(table * pairs, f"tune-{trial}").result.scores
        lead += side * (sum(scores[::2]) - sum(scores[1::2])) / pairs / 2
    return lead


def _lead_alone(up, down, trial):
    results = [finished([policy], f"tune-{trial}").result for policy in (up, down)]
    return sub(*(result.scores[0] + RANK * len(result.winners) for result in results)) / 2


def tastes(start, lead_of, trials):
    """Each trial nudges every taste up or down, plays that against its opposite, and follows."""
    rng, logs = Random("tune"), dict.fromkeys(Tastes.__struct_fields__, 0.0)
    for trial in range(trials):
        signs = {name: rng.choice((-1, 1)) for name in logs}
        nudged = [{k: logs[k] + way * signs[k] for k in logs} for way in (NUDGE, -NUDGE)]
        lead = lead_of(*(partial(normal.choose, tastes=_scaled(start, n)) for n in nudged), trial)
        for name in logs:
            logs[name] += RATE * (1.1 - trial / trials) * lead * signs[name]
    for name, taste in structs.asdict(_scaled(start, logs)).items():
        print(f"    {name}={taste:.2f},")


def _solve(rows):
    """Gauss-Jordan elimination of an augmented matrix."""
    for index, pivot in enumerate(rows):
        pivot[:] = [value / pivot[index] for value in pivot]
        for row in rows:
            if row is not pivot:
                row[:] = [value - row[index] * by for value, by in zip(row, pivot, strict=True)]
    return [row[-1] for row in rows]


def _lessons(seats, game):
    """For each turn, a seat's signs and then what it has yet to earn, less those of a rival."""
    turn, seen = None, []
    for state in positions([partial(_wayward, Random(game))] * seats, f"tune-{game}"):
        if turn != (turn := (state.round, state.active)) and state.phase == "move":
            seen.append((outlook.signs(state), outlook.standings(state)))
    for signs, standings in seen:
        earned = map(sub, outlook.standings(state), standings)
        rows = [[*own, more] for own, more in zip(signs, earned, strict=True)]
        yield from rows if seats == 1 else map(partial(map, sub), rows[::2], rows[1::2])


def _wayward(rng, state, legal):
    """A search tries moves that `normal` would not, so the fit must have seen some."""
    return rng.choice(legal) if rng.random() < 0.04 else normal.choose(state, legal)


def weights(tables, games):
    """Fits the hard level's outlook to how games between normal seats went on, by least squares."""
    lessons = [list(row) for n in range(games) for row in _lessons(tables[n % len(tables)], n)]
    columns = list(zip(*lessons, strict=True))
    rows = [[sum(map(mul, one, other)) for other in columns] for one in columns[:-1]]
    for index, row in enumerate(rows):
        row[index] += RIDGE
    fitted = iter(_solve(rows))
    state = finished([normal.choose], "tune-0")
    for name in outlook.assets(state, state.actor, 0, 0):
        print(f'    "{name}": ({next(fitted):.2f}, {next(fitted):.2f}),')


JOBS = {
    "tastes-rivals": partial(tastes, WITH_RIVALS, _lead_with_rivals),
    "tastes-alone": partial(tastes, ALONE, _lead_alone),
    "weights-rivals": partial(weights, (4, 2, 2, 2)),
    "weights-alone": partial(weights, (1,)),
}

if __name__ == "__main__":
    if len(sys.argv) != 3 or sys.argv[1] not in JOBS or not sys.argv[2].isdecimal():
        sys.exit(__doc__)
    JOBS[sys.argv[1]](int(sys.argv[2]))
