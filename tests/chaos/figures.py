"""How much a run put to the test."""

from collections import Counter

from tests.chaos.checker import firings

_FIRED = {"clock": "clocks run out", "timer": "hourglasses run out"}


def figures(history):
    found = Counter(faults=history.faults.total())
    found.update(dict(sorted(history.faults.items())))
    found.update(dict(sorted(history.counts.items())))
    for request in history.requests:
        found["refused requests"] += not request.acknowledged
        found["messages"] += request.route == "talk" and request.acknowledged
    for commits in history.logs.values():
        found[f"games of {commits[0].events[0].game}"] += 1
        found["rated games"] += commits[0].events[0].terms.rated
        found["rematches"] += commits[0].previous is not None
        found["AI moves"] += sum(commit.by == "ai" for commit in commits)
        found.update(_FIRED[commit.by] for commit, _, _ in firings(commits))
    updates = [update for stream in history.streams for update in stream.updates]
    found["streamed views"] = len(updates)
    found["streamed events"] = sum(len(update.events) for update in updates)
    found["samples of the due set"] = len(history.due_samples)
    found["followed commits"] = len(history.feeds["pages"])
    found["followed records"] = len(history.records)
    found["packed games"] = len(history.logs) - len(history.unpacked)
    return found
