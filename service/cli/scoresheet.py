"""A result as lines of text."""

from collections.abc import Callable, Sequence

from games.model import Result


def score_sheet(
    result: Result, names: Sequence[str], amount: Callable[[int], str] = "{:,}".format
) -> list[str]:
    rows = [["", *names]]
    rows += [[step.name, *map(amount, step.points)] for step in result.breakdown]
    rows.append(["Total", *map(amount, result.scores)])
    label_width, *widths = (max(map(len, column)) for column in zip(*rows, strict=False))
    lines = [
        "  ".join([label.ljust(label_width), *map(str.rjust, cells, widths)])
        for label, *cells in rows
    ]
    return [*lines, result.remark] if result.remark else lines
