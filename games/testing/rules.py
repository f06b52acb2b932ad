"""One game of random play, under every check of the rules."""

from games.testing.history import HistoryChecks
from games.testing.moves import MoveChecks
from games.testing.play import Run
from games.testing.questions import QuestionChecks
from games.testing.scores import ScoreChecks


def check_rules(run: Run) -> None:
    checks = (MoveChecks(run), QuestionChecks(run), HistoryChecks(run), ScoreChecks(run))
    try:
        for closely in run.steps():
            run.probe.invariants(run.state)
            for check in checks:
                check.step(closely)
        for check in checks:
            check.end()
    except Exception as error:
        error.add_note(run.where())
        raise
