"""Every control through every fault takes too long for each run, so the controls share some faults out."""

import os

IS_WHOLE = bool(os.environ.get("WHOLE_SWEEPS"))


def share_of(faults, number):
    """For the control of that number: the first fault always, and one of the others in turn."""
    first, *others = faults
    return [first, *others] if IS_WHOLE else [first, others[number % len(others)]]
