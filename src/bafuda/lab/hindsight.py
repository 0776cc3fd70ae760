"""How good each action was, with all the cards face up: the teacher of `normal`'s weights.

One deal says little about a decision, but weights that are fitted to thousands average that out.
The chances that `hard` states for moves that it would not make are a worse teacher.
"""

from array import array
from collections.abc import Sequence

from bafuda.bots import hard
from bafuda.bots.networks.features import OBSERVED, observe
from bafuda.bots.networks.moves import output_of
from bafuda.napoleon import Action
from bafuda.search.backend import zeros
from bafuda.search.compiling import kernel
from bafuda.search.network import Network, forward, load
from bafuda.search.playouts import Workspace, new_workspace, play_on
from bafuda.search.position import CRITIC
from bafuda.simulator import state as at
from bafuda.simulator.encoding import moves_of
from bafuda.simulator.outcome import chance_to_win
from bafuda.simulator.rules import apply
from bafuda.simulator.state import MOVES, Floats, Ints, State, copy

# `hard`'s liking counts a little, which keeps play natural where the result is not at stake.
_PER_LOGIT, _LEAST_LOGIT = 0.005, -10


def merits_of(s: State, actions: Sequence[Action]) -> list[float]:
    """For each discard or play, about the chance of the seat's side winning."""
    tools, rows = (load(hard.WEIGHTS), load(CRITIC), new_workspace()), []
    for action in actions:
        rows.append(zeros("d", 2))
        kernel(_try_out)(array("q", s), array("q", moves_of(s, action)), *tools, rows[-1])
    most = max(logit for _, logit in rows)
    return [chance + _PER_LOGIT * max(logit - most, _LEAST_LOGIT) for chance, logit in rows]


def _try_out(
    s: State, moves: Ints, player: Network, critic: Network, work: Workspace, row: Floats
) -> None:
    """Fills `row` with the critic's chance after the trick, and the sum of the moves' logits."""
    copy(s, work.s, 0)
    for move in moves:
        observe(work.s, work.words)
        forward(player, work.words, OBSERVED, MOVES, work.buffers)
        row[1] += work.buffers.out[output_of(work.s, move)]
        apply(work.s, move)
    lead = play_on(player, critic, s[at.TRICKS] + 1, work)
    row[0] = chance_to_win(work.s, s[at.TURN], lead)
