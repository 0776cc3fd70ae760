"""What fixes the bots' play, for people who compare their scores on the same cards."""

BOTS_VERSION = 7
"""`python -m tests.bots.test_golden` raises it after a change of weights or pinned moves."""

COUNTED_PLAYOUTS = 2000
"""For each decision of `master`, where a seed must fix its choice and so the clock cannot."""
