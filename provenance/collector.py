"""Python's garbage collector, in a process that runs for long."""

import gc


def spare_the_collector() -> None:
    """Imports and tables are many objects in no cycle, and walking them often stalls all."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
