"""A seat's position, made ready for play-outs on several threads."""

from array import array
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from bafuda.bots import hard
from bafuda.bots.networks import features
from bafuda.bots.networks.weights import BELIEFS
from bafuda.bots.rollouts.determinization import make_sampler, sampler_size
from bafuda.bots.rollouts.playouts import impossible
from bafuda.chance import Chance
from bafuda.napoleon import Action, Play, View
from bafuda.search.backend import Kernel, zeros
from bafuda.search.inference import History
from bafuda.search.network import forward, load, new_buffers
from bafuda.search.playouts import MOST_MOVES, NO_MOVE, Task, new_workspace, play_out
from bafuda.simulator import state as at
from bafuda.simulator.encoding import moves_of, state_of
from bafuda.simulator.state import State

MASTER = Path(__file__).with_name("master.weights")
CRITIC = Path(__file__).with_name("critic.weights")

_forward, _make_sampler, _play_out = Kernel(forward), Kernel(make_sampler), Kernel(play_out)


class Networks(NamedTuple):
    """The files of those that a search has. `hard`'s names candidates and plays them out."""

    adviser: Path
    """Says where the unseen cards lie, and gives a second opinion of the candidates."""
    critic: Path | None
    """With none, every play-out runs to the end."""


LARGE = Networks(MASTER, CRITIC)
SMALL = Networks(hard.WEIGHTS, None)
"""What a page has room for."""


def hard_outputs(s: State) -> list[float]:
    """What `hard.outputs` gives, from machine code."""
    return _outputs(hard.WEIGHTS, s)


def policy_outputs(networks: Networks, s: State) -> list[float]:
    """Logits for the moves. The mean of two networks' plays better than either alone."""
    own = hard_outputs(s)
    # Only `hard` has been taught not to bid on nothing.
    if s[at.PHASE] == at.AUCTION or networks.adviser == hard.WEIGHTS:
        return own
    advised = _outputs(networks.adviser, s)
    return [(own[move] + advised[move]) / 2 for move in range(at.MOVES)]


def _outputs(path: Path, s: State) -> list[float]:
    network, words, buffers = load(path), zeros("q", features.WORDS), new_buffers()
    features.recall(s, words)
    features.observe(s, words)
    _forward(network, words, features.REVEALED - network.words, network.outputs, buffers)
    return list(buffers.out[: network.outputs])


def _history(view: View) -> History:
    plays = [action for action in view.table.actions if isinstance(action, Play)]
    s = state_of(view, len(view.table.actions) - len(plays))
    opening: Any = array("q", s)
    moves: Any = array("q", [moves_of(s, play)[0] for play in plays])
    return History(opening, moves)


class Outcomes(NamedTuple):
    """What an action came to, in each sample."""

    scores: Sequence[float]
    chances: Sequence[float]

    def gaps_to(self, other: "Outcomes") -> list[float]:
        """How much more it scored than another action, in each sample."""
        return [own - theirs for own, theirs in zip(self.scores, other.scores, strict=True)]


class Position:
    """The deals that a seat's view allows, to be played out in batches."""

    def __init__(
        self,
        view: View,
        seed: int,
        tricks: int,
        *,
        reads_styles: bool,
        redeals: int = 0,
        networks: Networks = LARGE,
    ) -> None:
        """A critic judges a play-out after `tricks` more tricks, the present one included."""
        s = state_of(view)
        start: Any = array("q", s)
        sampler = zeros("d", sampler_size(s))
        if not _make_sampler(start, array("d", _outputs(networks.adviser, s)[-BELIEFS:]), sampler):
            raise impossible()
        until = s[at.TRICKS] + tricks if networks.critic else s[at.HAND_SIZE]
        player, critic = load(hard.WEIGHTS), load(networks.critic or hard.WEIGHTS)
        history = _history(view) if redeals else History(start, zeros("q", 1))
        self._task = Task(start, sampler, player, critic, until, reads_styles, history, redeals)
        self._chance = Chance(seed, "samples")

    def play_out(self, actions: Sequence[Action], samples: int, threads: int) -> list[Outcomes]:
        """Each action's outcomes, in the same new deals.

        Each deal has its own seed, so the number of threads changes nothing but the time.
        """
        moves = array("q")
        for action in actions:
            made = moves_of(self._task.start, action)
            moves.extend([*made, *[NO_MOVE] * (MOST_MOVES - len(made))])
        jobs, stride = [], 2 * len(actions)
        for thread in range(threads):
            share = (samples + thread) // threads
            seeds = array("q", [self._chance.below(1 << 48) for _ in range(share)])
            jobs.append((self._task, moves, seeds, zeros("d", share * stride), new_workspace()))
        _play_out.run_all(jobs)
        results = sum((job[3] for job in jobs), array("d"))
        return [Outcomes(results[n::stride], results[n + 1 :: stride]) for n in range(0, stride, 2)]
