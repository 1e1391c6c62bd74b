"""The programs of tools/stress. Importing a module adds its cases to `model.CASES`."""

from . import sizes, live, generated, running, refusals

__all__ = ["sizes", "live", "generated", "running", "refusals"]
