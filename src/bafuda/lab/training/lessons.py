"""Lessons from the search: a pupil's decisions, each with what its likelier moves came to.

The moves are played out as `master` would play them out, but with the cards and the company as
they really are. One such deal says little, but it costs little and it is never misjudged.
"""

from typing import Any, NamedTuple

import numpy as np

from bafuda.bots.networks.features import OBSERVED, WORDS, observe, recall, reveal
from bafuda.bots.networks.moves import best_move, best_output, move_of, outputs_of
from bafuda.bots.networks.traits import score_unit
from bafuda.bots.rollouts.heuristic import advance
from bafuda.lab.training.tables import (
    ENDED,
    LONE_SCORE,
    NO_MOVE,
    WAS_LONE,
    WAS_VOID,
    is_lone,
    is_self_play,
    start,
)
from bafuda.lab.training.variants import Array
from bafuda.search.compiling import kernel
from bafuda.search.network import Network, forward
from bafuda.search.playouts import Workspace, new_workspace, play_on
from bafuda.simulator import state as at
from bafuda.simulator.bits import MIGHTY, bottom, count, suit_cards
from bafuda.simulator.outcome import chance_to_win, expected_score, is_settled
from bafuda.simulator.rules import apply, legal
from bafuda.simulator.state import MOVES, State, below, copy

CANDIDATES = 4
# What a move came to, in the variant's `score_unit`. Its merit is what the policy goes by.
MERIT, SCORE, WON = range(3)
_PUPIL = 0  # a seat
_TO_THE_END = 99
_LEAST_LOG_PRIOR = -6.0
_VOID_COST = 0.15
# How often a bid is taken to be left standing. Among bots, a bid can push the price up at no risk,
# since a good hand always outbids it. People cannot be counted on to do so.
_LEFT_STANDING = 0.3
_TRIALS_PER_HUNDRED = 3
# Learning costs more than play, so a lesson is kept by chance: surely if its moves are this far
# apart in score, and seldom if they are equal. Its weight makes up for those that are not.
_TELLING, _LEAST_KEPT = 0.4, 0.15


class Lessons(NamedTuple):
    """A row for each decision. Moves are numbered as the networks' outputs are."""

    words: Any
    legal: Any
    on_nothing: Any
    moves: Any
    results: Any
    weight: Any
    is_auction: Any
    is_self_play: Any


def gather(player: Network, rules: Array, job: tuple[int, int]) -> tuple[Lessons, Array]:
    """So many lessons from a seed, and the sum of the deals' results as `tables` gives them."""
    size, seed = job
    lessons = Lessons(
        words=np.zeros((size, WORDS), np.int64),
        legal=np.zeros(size, np.int64),
        on_nothing=np.zeros(size, np.int64),
        moves=np.zeros((size, CANDIDATES), np.int64),
        results=np.zeros((size, CANDIDATES, 3), np.float32),
        weight=np.zeros(size, np.float32),
        is_auction=np.zeros(size, np.bool_),
        is_self_play=np.zeros(size, np.bool_),
    )
    luck, totals = np.zeros(at.SIZE, np.int64), np.zeros(LONE_SCORE + 1)
    luck[at.RNG] = seed
    # Ray hands over read-only arrays, for which Numba would compile everything again.
    _compiled(player, rules.copy(), lessons, new_workspace(), luck, totals)
    return lessons, totals


def _fill(
    player: Network, rules: Any, lessons: Lessons, work: Workspace, luck: State, totals: Any
) -> None:
    row = 0
    while row < len(lessons.weight):
        work.sample[at.RNG] = below(luck, 1 << 30) << 16
        start(work.sample, rules[below(luck, len(rules))])
        copy(work.sample, work.s, 0)
        score, won = _result(player, work)
        totals[ENDED] += 1
        totals[WAS_VOID] += work.s[at.PHASE] == at.VOID
        totals[WAS_LONE] += is_lone(work.s)
        totals[LONE_SCORE] += is_lone(work.s) * score
        row = _learn_from_deal(player, lessons, row, work, luck, score, won)


def _learn_from_deal(
    player: Network,
    lessons: Lessons,
    row: int,
    work: Workspace,
    luck: State,
    score: float,
    won: float,
) -> int:
    """Go through a deal whose result is known, so that the pupil's own moves need no play-out."""
    s = work.sample
    out: Any = work.buffers.out
    moves = advance(s)
    while moves and row < len(lessons.weight):
        observe(s, work.words)
        forward(player, work.words, OBSERVED, MOVES, work.buffers)
        move = best_move(s, moves, out)
        if s[at.TURN] == _PUPIL:
            tried = _propose(s, moves, out, lessons, row)
            kept = _try_out(player, tried, lessons, row, work, score, won)
            if below(luck, 100) < _TRIALS_PER_HUNDRED:
                n = below(luck, tried)
                move = move_of(s, lessons.moves[row, n])
                score, won = lessons.results[row, n, SCORE], lessons.results[row, n, WON]
            lessons.weight[row] = 1 / kept
            row += below(luck, 1000) < 1000 * kept
        apply(s, move)
        moves = advance(s)
    return row


def _propose(s: State, moves: int, logits: Any, lessons: Lessons, row: int) -> int:
    """Note the position and the likeliest moves. Returns how many.

    In the auction, a pass and a bid are always among them: at a new table, either may be right.
    """
    recall(s, lessons.words[row])
    observe(s, lessons.words[row])
    reveal(s, lessons.words[row])
    lessons.legal[row], lessons.is_auction[row] = outputs_of(s, moves), s[at.PHASE] == at.AUCTION
    lessons.on_nothing[row] = outputs_of(s, _bids_on_nothing(s, moves))
    lessons.is_self_play[row] = is_self_play(s)
    left, is_auction, tried = lessons.legal[row], lessons.is_auction[row], 0
    least = logits[best_output(left, logits)] + _LEAST_LOG_PRIOR
    for n in range(CANDIDATES):
        lessons.moves[row, n] = NO_MOVE
        output = best_output(left, logits)
        is_likely = left != 0 and logits[output] >= least
        if is_auction and left >> at.PASS & 1 and (n == CANDIDATES - 1 or not is_likely):
            output, is_likely = at.PASS, True
        if is_likely or (is_auction and n == 1 and left != 0):
            lessons.moves[row, tried] = output
            left ^= 1 << output
            tried += 1
    return tried


def _try_out(
    player: Network,
    tried: int,
    lessons: Lessons,
    row: int,
    work: Workspace,
    score: float,
    won: float,
) -> float:
    """Note what each move comes to, given the first's result. Returns the chance of keeping it."""
    results, widest = lessons.results[row], 0.0
    for n in range(tried):
        move = move_of(work.sample, lessons.moves[row, n])
        if n and not is_settled(work.sample):
            copy(work.sample, work.s, 0)
            apply(work.s, move)
            score, won = _result(player, work)
        results[n, MERIT], results[n, SCORE], results[n, WON] = score, score, won
        results[n, MERIT] -= _VOID_COST * (won < 0)
        if lessons.is_auction[row] and move != at.PASS:
            copy(work.sample, work.s, 0)
            apply(work.s, move)
            _let_stand(work.s)
            results[n, MERIT] += _LEFT_STANDING * (_result(player, work)[0] - score)
        widest = max(widest, abs(results[n, MERIT] - results[0, MERIT]))
    return 1.0 if lessons.is_auction[row] else min(max(widest / _TELLING, _LEAST_KEPT), 1.0)


def _let_stand(s: State) -> None:
    """End the auction with the bid that has just been made, or begun."""
    while s[at.PHASE] == at.AUCTION:
        apply(s, bottom(legal(s)) if s[at.SAID_NO_TRUMP] else at.PASS)


def _bids_on_nothing(s: State, moves: int) -> int:
    """The unforced bids with no role card in the hand, and no more than a third of it trumps."""
    hand, bids = s[at.HAND + s[at.TURN]], 0
    for suit in range(4 if s[at.PHASE] == at.AUCTION and moves >> at.PASS else 0):
        rules = at.TRICK_RULES + (3 * suit + at.MIDDLE_TRICK) * at.TRICK_RULES_SIZE
        roles = MIGHTY | s[rules + at.TRUMP_JACK] | s[rules + at.REVERSE_JACK]
        if not hand & roles and 3 * count(hand & suit_cards(suit)) <= s[at.HAND_SIZE]:
            bids |= moves & at.CLUB_BIDS << suit
    return bids


def _result(player: Network, work: Workspace) -> tuple[float, float]:
    """Finish `work.s`. The pupil's score, and 1 if its side won, 0 if it lost and -1 if void."""
    s, lead = work.s, play_on(player, player, _TO_THE_END, work)
    won = -1.0 if s[at.PHASE] == at.VOID else chance_to_win(s, _PUPIL, lead)
    return expected_score(s, _PUPIL, lead) / score_unit(s), won


_compiled = kernel(_fill)
