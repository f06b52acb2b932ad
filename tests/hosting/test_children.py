from types import SimpleNamespace

from service.hosting import children
from service.hosting.children import Child, Family


def test_a_child_that_keeps_ending_is_started_ever_less_often(monkeypatch, caplog):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(children, "time", clock)
    starts = set()

    with Family() as family:
        child = family.start(Child("The part", ["sh", "-c", "exit 3"], cause=lambda: "No luck."))
        for clock.now in (*range(100), 200, 300):
            child.process.wait()
            family.revive()
            starts.add(child.started)

    assert sorted(starts) == [0, 1, 3, 7, 15, 31, 61, 91, 200, 300]
    assert child.wait == 0  # Its last run was long.
    assert set(caplog.messages) == {"The part ended with status 3; starting it again. No luck."}
