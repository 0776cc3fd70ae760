"""The coach's evaluator: what play-outs make of each action."""

from collections.abc import Sequence
from math import fsum, sqrt

from bafuda.bots.evaluator import Estimate, EvaluatorName, check_actions
from bafuda.napoleon import Action, View
from bafuda.search.backend import cores
from bafuda.search.position import LARGE, Networks, Position

_TRICKS = 4
# A play-out is longest in the auction and shortens as the deal goes on. These fit in a second.
_FIRST_PLAYOUTS, _MORE_A_TRICK = 2000, 400
_FEWEST_SAMPLES = 16
_MOST_SAMPLES = 2000


def evaluate(
    view: View, actions: Sequence[Action], seed: int, playouts: int | None = None
) -> list[Estimate]:
    """Each action's chance and score among strong players, all tried on the same deals."""
    playouts = playouts or _FIRST_PLAYOUTS + _MORE_A_TRICK * len(view.table.wins)
    return estimates_by(view, actions, seed, playouts, LARGE)


def estimates_by(
    view: View,
    actions: Sequence[Action],
    seed: int,
    playouts: int,
    networks: Networks,
    redeals: int = 0,
) -> list[Estimate]:
    """As `evaluate`, with these networks, and so many redeals to a sample for inference."""
    actions = check_actions(view, actions)
    samples = max(_FEWEST_SAMPLES, min(playouts // len(actions), _MOST_SAMPLES))
    position = Position(view, seed, _TRICKS, reads_styles=False, redeals=redeals, networks=networks)
    outcomes = position.play_out(actions, samples, cores())
    best = max(outcomes, key=lambda each: fsum(each.scores))
    by: EvaluatorName = "search" if networks == LARGE else "small_search"
    rows = [
        (_mean(each.chances), _mean(each.scores), _error(each.gaps_to(best))) for each in outcomes
    ]
    return [Estimate(action, *row, samples, by) for action, row in zip(actions, rows, strict=True)]


def _mean(values: Sequence[float]) -> float:
    return fsum(values) / len(values)


def _error(gaps: Sequence[float]) -> float:
    mean = _mean(gaps)
    return sqrt(_mean([(gap - mean) ** 2 for gap in gaps]) / (len(gaps) - 1))
