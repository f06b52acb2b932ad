"""An answer can land only on the question that it was meant for."""

from games.model import Question
from games.testing.play import Run


class QuestionChecks:
    """A question keeps its decision id while its kind and run stay equal. Only the rules know
    whether it is still the same question, but a timer or a new prompt is a sign that it is not."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.before: list[Question] = []

    def step(self, closely: bool) -> None:
        run = self.run
        unanswered = {(q.seat, q.kind, q.run): q for q in self.before if q.seat != run.mover}
        self.before = run.questions
        for question in run.questions:
            was = unanswered.get((question.seat, question.kind, question.run))
            if was and question.kind not in run.probe.lasting:
                timed = run.expired is not None and run.expired.seat in (None, question.seat)
                sign = "after its timer ran out" if timed else "with another prompt"
                assert not timed and was.prompt == question.prompt, (
                    f"Seat {question.seat} is asked {question.kind!r} again {sign}, so a late "
                    "answer to the old question would land on the new. Change `Question.run`, or "
                    "if it is the same question, put its kind in the probe's `lasting`."
                )

    def end(self) -> None:
        pass
