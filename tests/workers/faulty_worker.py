"""A real AI worker whose Masterpiece bots fail: easy raises, normal overruns, hard crashes.

Its rules of The Gallerist choke on any move but the first offer, which its bots never choose.
Its rules of Stolen Paintings cannot list their offers, so that the job itself fails.
With PROVENANCE_REFUSE set, they refuse the first offer instead, which its bots then choose.
With PROVENANCE_GO_FILE set, Masterpiece's bots are sound, but think until that file exists.
"""

import os
import sys
import time
from dataclasses import replace
from pathlib import Path

from games.model import illegal
from games.registry import GAMES
from service.cli import main


def faulty_bot(sight, feed, level, chance):
    if level == "easy":
        raise ZeroDivisionError
    if level == "hard":
        os.kill(os.getpid(), 9)
    while True:
        try:  # noqa: SIM105 - a careless bot
            time.sleep(60)
        except Exception:
            pass


def choking(game):
    def decide(state, seat, command, chance):
        assert command == game.offers(state, seat)[0].command
        return game.decide(state, seat, command, chance)

    return replace(game, decide=decide, bot=lambda sight, *_: sight.offers[-1].command)


def refusing(game):
    refused = []

    def decide(state, seat, command, chance):
        refused[:] = refused or [command]
        if command == refused[0]:
            raise illegal("Not that one.")
        return game.decide(state, seat, command, chance)

    return replace(game, decide=decide, bot=lambda sight, *_: sight.offers[0].command)


def no_offers(state, seat):
    raise LookupError("a hidden card")


def slow_bot(sight, feed, level, chance):
    print("Thinking.", flush=True)
    while not Path(go_file).exists():
        time.sleep(0.02)
    return sight.offers[0].command


if __name__ == "__main__":
    go_file = os.environ.get("PROVENANCE_GO_FILE")
    GAMES["masterpiece"] = replace(GAMES["masterpiece"], bot=slow_bot if go_file else faulty_bot)
    GAMES["gallerist"] = (refusing if "PROVENANCE_REFUSE" in os.environ else choking)(
        GAMES["gallerist"]
    )
    GAMES["stolen-paintings"] = replace(GAMES["stolen-paintings"], offers=no_offers)
    main(["worker", "--alone", "--role", *(sys.argv[1:] or ["ai"])])
