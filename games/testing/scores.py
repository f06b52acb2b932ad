"""Scoresheets add up, and end as the result does."""

from games.explanations import Scoresheet
from games.testing.play import Run


class ScoreChecks:
    def __init__(self, run: Run) -> None:
        self._run = run

    def _sheets(self) -> list[Scoresheet]:
        run, itemise = self._run, self._run.game.scoresheet
        seats = range(len(run.cast.names))
        return [itemise(run.state, seat, run.cast) for seat in seats] if itemise else []

    def step(self, closely: bool) -> None:
        for seat, sheet in enumerate(self._sheets() if closely else ()):
            assert sheet.seat == seat, f"Seat {seat} is given the scoresheet of seat {sheet.seat}"
            lines = sum(line.points for line in sheet.lines)
            assert lines == sheet.total, f"A scoresheet's lines add up to {lines}: {sheet}"
            for line in sheet.lines:
                items = sum(item.points for item in line.items)
                assert not line.items or items == line.points, f"Items add up to {items}: {line}"

    def end(self) -> None:
        result = self._run.game.result(self._run.state)
        assert result is not None
        for sheet in self._sheets():
            lines = [(line.name, line.points) for line in sheet.lines]
            steps = [(step.name, step.points[sheet.seat]) for step in result.breakdown]
            assert lines == steps, f"A scoresheet ends as {lines}, and the result as {steps}"
