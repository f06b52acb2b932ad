"""Running the service's processes."""

from provenance.collector import spare_the_collector

__all__ = ["CannotStart", "spare_the_collector"]


class CannotStart(Exception):
    """Its text is one sentence for the person at the terminal."""
