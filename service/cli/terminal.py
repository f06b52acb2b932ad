"""Writing other people's text to a terminal, as the library's commands do."""

from provenance.terminal import plain, say

__all__ = ["plain", "say"]
