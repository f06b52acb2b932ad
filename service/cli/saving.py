"""Writing a command's output, as the library's commands do."""

from provenance.saving import saving

__all__ = ["saving"]
