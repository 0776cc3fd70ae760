"""What one seat among `hard`'s network gains, in each part of a deal, if it sees all the cards.

It searches as `master` does, but on the one true deal: `python -m benchmarks.all_seeing`.
"""

from array import array
from statistics import fmean

import typer

from bafuda.bots import hard
from bafuda.bots.networks.features import OBSERVED, observe
from bafuda.bots.networks.moves import best_output, move_of, outputs_of
from bafuda.bots.rollouts.heuristic import advance
from bafuda.lab.standings import margin
from bafuda.napoleon import CLASSIC, COMMON, Deal
from bafuda.search.compiling import kernel
from bafuda.search.network import forward, load
from bafuda.search.playouts import new_workspace, play_on
from bafuda.search.position import CRITIC
from bafuda.simulator import state as at
from bafuda.simulator.encoding import open_state
from bafuda.simulator.outcome import expected_score, is_settled, verdict
from bafuda.simulator.rules import apply
from bafuda.simulator.state import MOVES, copy

PARTS = ("auction", "call", "exchange", "tricks 1 to 4", "tricks 5 to 7", "tricks 8 to 10")
NO_PART = -1
CANDIDATES, PRIOR_WEIGHT = 6, 0.006


def score_seeing(s, part, player, critic, logits, work):
    """Of seat 0, which sees everything in that one part."""
    moves = advance(s)
    while moves and not is_settled(s):
        observe(s, work.words)
        forward(player, work.words, OBSERVED, MOVES, work.buffers)
        for output in range(MOVES):
            logits[output] = work.buffers.out[output]
        sees = s[at.TURN] == 0 and s[at.PHASE] + 3 * s[at.TRICKS] // s[at.HAND_SIZE] == part
        left = outputs_of(s, moves)
        best, most = best_output(left, logits), -99.0
        for _ in range(CANDIDATES * sees):
            if left:
                output = best_output(left, logits)
                left ^= 1 << output
                copy(s, work.s, 0)
                apply(work.s, move_of(s, output))
                lead = play_on(player, critic, s[at.TRICKS] + 1, work)
                merit = expected_score(work.s, 0, lead) + PRIOR_WEIGHT * logits[output]
                if merit > most:
                    best, most = output, merit
        apply(s, move_of(s, best))
        moves = advance(s)
    return expected_score(s, 0, 1.0 * verdict(s))


def main(deals: int = 5000) -> None:
    tools = load(hard.WEIGHTS), load(CRITIC), array("d", [0]) * MOVES, new_workspace()
    dealt = (Deal.shuffled((CLASSIC, COMMON)[n % 2], seed=n, first=n % 5) for n in range(deals))
    states = [open_state(deal) for deal in dealt]

    def scores(part):
        return [kernel(score_seeing)(array("q", s), part, *tools) for s in states]

    blind = scores(NO_PART)
    for part, name in enumerate(PARTS):
        gains = [seeing - usual for seeing, usual in zip(scores(part), blind, strict=True)]
        print(f"{name}: {fmean(gains):+.2f} ± {margin(gains):.2f}", flush=True)


if __name__ == "__main__":
    typer.run(main)
