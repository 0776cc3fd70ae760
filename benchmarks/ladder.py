"""Each level in one seat against the level below in the others, on duplicate deals.

The search counts play-outs, so the figures are the same on any machine, busy or not.
"""

from collections.abc import Sequence
from functools import cache, partial
from statistics import fmean
from typing import Annotated

import typer
from rich.progress import track

from bafuda.bots import Bot, bot
from bafuda.bots.networks.traits import score_unit
from bafuda.lab.cluster import spread
from bafuda.lab.standings import margin
from bafuda.napoleon import Deal, Rules
from bafuda.napoleon.presets import PRESETS
from bafuda.search import Master, small
from bafuda.simulator.encoding import empty_state

RUNGS: dict[str, tuple[Bot, str]] = {
    "normal": (bot("normal"), "easy"),
    "hard": (bot("hard"), "normal"),
    "plain-master": (bot("master"), "hard"),
    "page-master": (small.master, "hard"),
    "quick-master": (Master(playouts=300, threads=1), "hard"),
    "master": (Master(playouts=3000, threads=1), "hard"),
}


def board(rung: str, tables: Sequence[Rules], seed: int) -> float:
    """The level's mean lead over the table's mean, with one set of cards from every seat."""
    (player, below), rules = RUNGS[rung], tables[seed % len(tables)]
    others, leads = cache(bot(below)), []  # A set's deals often run alike.
    for seat in range(rules.seats):
        deal = Deal.shuffled(rules, seed=f"ladder {seed}")
        while not deal.is_over:
            chooser = player if deal.turn == seat else others
            deal = deal.apply(chooser(deal.view(deal.turn), seed))
        leads.append(deal.result.scores[seat] - fmean(deal.result.scores) if deal.result else 0)
    return fmean(leads) / score_unit(empty_state(rules))


def main(
    rungs: Annotated[list[str] | None, typer.Argument()] = None,
    sets: int = 28,
    presets: str = " ".join(PRESETS),
    seats: str = "4 5 6 7",
    jobs: int = 1,
) -> None:
    tables = [PRESETS[name].but(seats=int(n)) for n in seats.split() for name in presets.split()]
    for name in rungs or RUNGS:
        _, below = RUNGS[name]
        means = list(track(spread(partial(board, name, tables), range(sets), jobs), name, sets))
        print(f"{name} against {below}: {fmean(means):+.3f} ± {margin(means):.3f}", flush=True)


if __name__ == "__main__":
    typer.run(main)
