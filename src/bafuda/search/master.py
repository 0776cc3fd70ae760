"""`master`: the networks propose, and play-outs in likely deals decide."""

from dataclasses import dataclass
from functools import partial
from math import fsum
from time import perf_counter
from typing import ClassVar

from bafuda.bots.networks.policy import ranked
from bafuda.bots.rollouts.race import Race
from bafuda.napoleon import Action, Phase, View
from bafuda.search.backend import cores
from bafuda.search.position import LARGE, SMALL, Networks, Position, policy_outputs
from bafuda.simulator.encoding import state_of

# With these, the search infers the deal from the plays. With less, more samples are worth more.
_AMPLE_MS, _AMPLE_PLAYOUTS = 100, 1000
_REDEALS_A_TRICK = 3
# The critic judges after one trick, which is least noisy. In the last few it errs more.
_LAST_TRICKS = 4
_FIRST_SAMPLES = 8
_RESERVE_MS = 3  # for choosing among equals, and for a last batch that runs over
_LONGEST_BATCH = 0.03  # seconds


@dataclass(frozen=True)
class Master:
    """A bot that thinks for up to `think_ms`, on all cores unless `threads` says otherwise.

    Given `playouts`, it counts those and ignores the clock, so a seed fixes its choice.
    """

    think_ms: int = 400
    playouts: int | None = None
    threads: int | None = None
    _networks: ClassVar[Networks] = LARGE

    def __call__(self, view: View, seed: int) -> Action:
        if len(view.legal) == 1:
            return view.legal[0]
        deadline = perf_counter() + (self.think_ms - _RESERVE_MS) / 1000
        candidates = ranked(view, state_of(view), partial(policy_outputs, self._networks))
        race = Race(view, candidates, _stake(view))
        if not race.is_settled:
            self._search(view, seed, race, deadline)
        return race.winner()

    def _is_ample(self) -> bool:
        if self.playouts is None:
            return self.think_ms >= _AMPLE_MS
        return self.playouts >= _AMPLE_PLAYOUTS

    def _search(self, view: View, seed: int, race: Race, deadline: float) -> None:
        """Play out growing batches of samples, until the choice is clear or the budget is spent."""
        gone = len(view.table.wins)
        tricks = 1 + (view.variant.hand_size - gone <= _LAST_TRICKS)
        redeals = _REDEALS_A_TRICK * gone * self._is_ample()
        position = Position(
            view, seed, tricks, reads_styles=True, redeals=redeals, networks=self._networks
        )
        per_playout = 1 if self._networks.critic else 3  # redeals that take as long
        threads, started, spent = self.threads or cores(), perf_counter(), 0
        while not race.is_settled:
            cost = len(race.open) + redeals // per_playout
            if self.playouts is not None:
                affordable = float(self.playouts - spent)
            elif spent:
                # Only part of the time left is committed, in case this batch runs slower.
                now = perf_counter()
                affordable = min(0.6 * (deadline - now), _LONGEST_BATCH) * spent / (now - started)
            else:
                affordable = _FIRST_SAMPLES * cost * (perf_counter() < deadline)
            wanted = _FIRST_SAMPLES + spent // 2 // cost
            samples = min(wanted, int(affordable) // cost)
            if samples < min(wanted, 4):
                return
            outcomes = position.play_out(race.open, samples, threads)
            gaps = [each.gaps_to(outcomes[0]) for each in outcomes]
            squares = [fsum([gap * gap for gap in row]) for row in gaps]
            race.add(samples, list(map(fsum, gaps)), squares)
            spent += samples * cost


class SmallMaster(Master):
    """The `master` of a page, which has only the small networks. It runs anywhere."""

    _networks = SMALL


def _stake(view: View) -> float:
    """Half of what winning is worth to the seat, supposing an adjutant, or that it will bid."""
    table, variant = view.table, view.variant
    role = "napoleon" if table.phase is Phase.AUCTION else view.roles[view.seat] or "ally"
    count = (table.bid or variant.bids[0]).count
    won, lost = (variant.score(count, end, role, is_alone=False) for end in ("win", "loss"))
    return abs(won - lost) / 2 or 1
