"""Taking steps back in `provenance play`."""

import re

import pytest

from tests.harness.client import Visitor
from tests.harness.processes import provenance


def played(service, api, typed, *flags):
    """What was shown, and the seat as it stood when the typing ran out."""
    arguments = ["play", "gallerist", "--url", service.url, "--seed", "undo", *flags]
    shown = provenance(*arguments, stdin="".join(f"{word}\n" for word in typed.split())).stdout
    table, token = re.search(r"#/table/(\w+)\?seat=(\S+)", shown).groups()
    return shown, Visitor(api, table, token)


@pytest.mark.ci
def test_a_step_is_taken_back_and_the_table_never_hears_of_it(service, api):
    shown, me = played(service, api, "1 u 2 1 ? u 3 c", "--seats", 1)

    drafted = re.findall(r"\(draft\) (Player (?:starts|goes) .*)", shown)
    made = [e["text"] for e in me.events() if re.match("Player (starts|goes) ", e["text"])]
    assert len(set(drafted)) == 4 and made == drafted[1::2]
    assert shown.count("taken back") == 2 and "Hint: " in shown


def test_the_step_that_ends_a_turn_waits_to_be_confirmed(service, api):
    shown, me = played(service, api, "1 u 2 c", "--seats", 3, "--confirm")

    drafted = re.findall(r"\(draft\) (Player starts .*)", shown)
    made = [event["text"] for event in me.events() if event["text"].startswith("Player starts ")]
    assert len(set(drafted)) == 2 and made == drafted[1:]
    assert shown.count("Confirm (c), or undo (u)") == 2
