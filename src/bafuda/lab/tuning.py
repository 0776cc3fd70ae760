"""Fits `normal`'s weights: `python -m bafuda.lab.tuning`, which rewrites `normal_weights.py`.

`normal` bots play each other at every size of table, the critic scores their discards and plays,
and the weights are moved to where the choices that they make would lose least.
"""

from collections import defaultdict
from functools import partial
from pathlib import Path
from typing import Annotated, NamedTuple

import numpy as np
import typer
from numpy.typing import NDArray
from rich.progress import track

from bafuda.bots import normal, normal_weights
from bafuda.bots.cardplay import Measures
from bafuda.chance import Chance
from bafuda.lab.cluster import spread
from bafuda.lab.hindsight import merits_of
from bafuda.napoleon import CLASSIC, COMMON, Deal, Phase
from bafuda.napoleon.presets import PRESETS
from bafuda.simulator.encoding import act, open_state
from bafuda.simulator.outcome import is_settled

Floats = NDArray[np.float32]

_RULES = (*PRESETS.values(), *[CLASSIC] * 4, *[COMMON] * 12)
_SEATS = (4, 5, 5, 6, 6, 7, 7)
_BEST_DISCARDS, _OTHER_DISCARDS = 12, 8
_STEPS = 400
_SHRINKAGE = 3e-6


class Lesson(NamedTuple):
    """One decision: each choice's measures, and its merit in hindsight."""

    situation: str
    measures: list[Measures]
    scores: list[float]


def lessons_of(seed: int, number: int) -> list[Lesson]:
    """The lessons of one deal, until it is decided."""
    luck = Chance(seed, number)
    rules = luck.choice(_RULES).but(seats=luck.choice(_SEATS))
    deal = Deal.shuffled(rules, seed=f"tuning/{seed}/{number}")
    s, lessons = open_state(deal), []
    while not is_settled(s):
        view = deal.view(deal.turn)
        if len(view.legal) > 1 and view.table.phase in (Phase.EXCHANGE, Phase.PLAY):
            situation, choices = normal.consider(view)
            actions = normal.best_first(situation, choices)
            best, others = actions[:_BEST_DISCARDS], luck.shuffled(actions[_BEST_DISCARDS:])
            if len(scored := best + others[:_OTHER_DISCARDS]) > 1:
                measures = [choices[action] for action in scored]
                lessons.append(Lesson(situation, measures, merits_of(s, scored)))
        else:
            actions = [normal.choose(view, 0)]
        deal = deal.apply(actions[0])
        act(s, actions[0])
    return lessons


def fit(lessons: list[Lesson]) -> dict[str, float]:
    """Weights under which a choice made by softmax has the least expected loss of score."""
    names = sorted({name for lesson in lessons for each in lesson.measures for name in each})
    rows = [each for lesson in lessons for each in lesson.measures]
    measures = np.array([[row.get(name, 0) for name in names] for row in rows], np.float32)
    losses = np.array([max(x.scores) - score for x in lessons for score in x.scores], np.float32)
    sizes = np.array([len(lesson.scores) for lesson in lessons])
    starts = np.cumsum(sizes) - sizes

    def by_lesson(reduce: np.ufunc, values: Floats) -> Floats:
        return np.repeat(reduce.reduceat(values, starts, axis=0), sizes, axis=0)

    # Only differences within a lesson matter. Whitening them makes plain descent quick.
    measures -= by_lesson(np.add, measures) / np.repeat(sizes, sizes)[:, None]
    spreads, axes = np.linalg.eigh(measures.T @ measures / len(rows))
    basis = (axes / np.sqrt(np.maximum(spreads, 0) + 0.003)).astype(np.float32)
    point, momentum = np.zeros((2, len(names)), np.float32)
    for step in range(_STEPS):
        weights = basis @ point
        merits = measures @ weights
        chances = np.exp(merits - by_lesson(np.maximum, merits))
        chances /= by_lesson(np.add, chances)
        excess = chances * (losses - by_lesson(np.add, chances * losses))
        slope = basis.T @ (measures.T @ excess / len(lessons) + _SHRINKAGE * weights)
        momentum = 0.9 * momentum + slope / (np.linalg.norm(slope) + 1e-9)
        point -= 0.05 * (1 - step / _STEPS) * momentum
    return dict(zip(names, (basis @ point).tolist(), strict=True))


def source_of(weights: dict[str, dict[str, float]]) -> str:
    """The text of `normal_weights.py`."""
    lines = [
        '"""How much each measure counts with `normal`. Written by `bafuda.lab.tuning`."""',
        "",
        "WEIGHTS: dict[str, dict[str, float]] = {",
    ]
    for situation, counts in sorted(weights.items()):
        unit = max(map(abs, counts.values())) / 5
        ordered = sorted(counts.items(), key=lambda pair: -pair[1])
        entries = [(name, round(count / unit, 2)) for name, count in ordered]
        lines.append(f'    "{situation}": {{')
        lines += [f'        "{name}": {count},' for name, count in entries if count]
        lines.append("    },")
    return "\n".join([*lines, "}", ""])


def main(
    deals: Annotated[int, typer.Option(min=100)] = 5000,
    seed: int = 0,
    jobs: Annotated[int, typer.Option(min=1)] = 1,
) -> None:
    """Fit the weights, and rewrite their file."""
    lessons = defaultdict(list)
    for found in track(spread(partial(lessons_of, seed), range(deals), jobs), "Deals", deals):
        for lesson in found:
            lessons[lesson.situation].append(lesson)
    weights = {situation: fit(examples) for situation, examples in lessons.items()}
    Path(normal_weights.__file__).write_text(source_of(weights), "utf-8", newline="\n")


if __name__ == "__main__":
    typer.run(main)
