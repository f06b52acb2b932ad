"""The released names of `provenance.arena.standings`."""

from provenance.arena.standings import Z_95, Standing, as_table, standing, wilson

__all__ = ["Z_95", "Standing", "as_table", "standing", "wilson"]
