"""The `master` and the evaluator of a page, which has one thread and only `hard`'s network.

They count play-outs and read no clock, so a seed gives the same answer on a server too.
"""

from collections.abc import Sequence

from bafuda.bots.evaluator import Estimate
from bafuda.bots.version import COUNTED_PLAYOUTS
from bafuda.napoleon import Action, View
from bafuda.search.evaluator import estimates_by
from bafuda.search.master import SmallMaster
from bafuda.search.position import SMALL

_WHOLE_PLAYOUTS = 1500
"""These fit in a second. Later in the deal the same number of tricks is spent."""
_REPLAYED = 0.7
"""The share of the past tricks that inference replays before it can turn a redeal down."""

master = SmallMaster(playouts=COUNTED_PLAYOUTS)


def evaluate(
    view: View, actions: Sequence[Action], seed: int, playouts: int | None = None
) -> list[Estimate]:
    """Each action's chance and score, with `hard` playing every seat to the end.

    `hard`'s beliefs forget the order of the plays, so inference puts them right, with a redeal for
    each trick gone. A look that is limited to `playouts` has no time for that.
    """
    if playouts:
        return estimates_by(view, actions, seed, playouts, SMALL)
    gone, tricks = len(view.table.wins), view.variant.hand_size
    a_sample = len(actions) * (tricks - gone) + (gone + 1) * gone * _REPLAYED
    samples = int(_WHOLE_PLAYOUTS * tricks / max(a_sample, 1))
    return estimates_by(view, actions, seed, samples * len(actions), SMALL, redeals=gone)
