"""A brief run of tools/differential. Select it with `tests/run tools/differential`."""

from functools import partial

from .model import ROOT, TESTS, Failure, Settings, Test, execute

TOOL = ROOT / "tools/differential"
PROGRAMS = 1000
BATCH = 250
EVERY = 10  # One program in so many runs in every mode.


def check(settings: Settings, seed: int) -> None:
    options = [f"--seed={seed}", f"--count={BATCH}", f"--every={EVERY}", "--jobs=1"]
    outcome = execute([str(TOOL), str(settings.simile), *options], ROOT)
    if outcome.status != 0:
        raise Failure(outcome.output)


def collect(settings: Settings) -> list[Test]:
    if not settings.selects(TOOL) and not settings.selects(TESTS):
        return []
    return [Test(f"random programs from seed {seed}", partial(check, settings, seed))
            for seed in range(0, PROGRAMS, BATCH)]
