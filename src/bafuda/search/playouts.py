"""Play-outs: draw a world, make an action in it, and let the networks play on."""

from math import tanh
from typing import Any, NamedTuple

import numpy as np

from bafuda.bots.bitboard import state as at
from bafuda.bots.bitboard.features import OBSERVED, WORDS, best_move, observe, reveal
from bafuda.bots.bitboard.outcome import stake, verdict
from bafuda.bots.bitboard.rules import apply
from bafuda.bots.bitboard.state import MOVES, SEATS, Floats, State
from bafuda.bots.bitboard.thumb import advance
from bafuda.bots.bitboard.worlds import draw_styles, draw_world
from bafuda.bots.weights import WIN
from bafuda.search.network import Array, Bench, Network, forward, new_bench

NO_MOVE = -1


class Task(NamedTuple):
    start: State
    guess: Floats
    player: Network
    critic: Network
    until: int
    """Once this many tricks are finished, the critic judges the rest."""
    reads_styles: bool
    """Whether seats that seem to be club players are played as such."""


class Desk(NamedTuple):
    """Room to work in. Each thread has its own."""

    world: State
    s: State
    words: Any
    bench: Bench


def new_desk() -> Desk:
    states: Any = np.zeros((2, at.SIZE), np.int64)
    return Desk(states[0], states[1], np.zeros(WORDS, np.int64), new_bench())


def play_out(task: Task, actions: Array, seeds: Array, results: Array, desk: Desk) -> None:
    """For a world from each seed and each row of moves, the seat's score and chance of winning."""
    world, s, seat = desk.world, desk.s, task.start[at.TURN]
    for n in range(len(seeds)):
        copy(task.start, world)
        world[at.LUCK] = seeds[n]
        draw_world(world, task.guess)
        if task.reads_styles:
            draw_styles(world, task.guess)
        for row in range(len(actions)):
            copy(world, s)
            for move in actions[row]:
                if move != NO_MOVE:
                    apply(s, move)
            lead = play_on(task.player, task.critic, task.until, desk)
            share = 0 if s[at.PHASE] == at.VOID else stake(s, seat)
            results[n, row, 0] = share * lead
            results[n, row, 1] = (1 + (lead if share > 0 else -lead)) / 2 if share else 0


def play_on(player: Network, critic: Network, until: int, desk: Desk) -> float:
    """Go on from `desk.s`. From 1 if Napoleon's side wins to -1 if it loses."""
    s = desk.s
    out: Any = desk.bench.out
    while True:
        moves = advance(s)
        if s[at.PHASE] == at.VOID:
            return 0.0
        if s[at.PHASE] >= at.PLAY and verdict(s):
            return float(verdict(s))
        observe(s, desk.words)
        is_judged = s[at.PHASE] == at.PLAY and s[at.TRICKS] >= until
        if is_judged:
            reveal(s, desk.words)
        forward(critic if is_judged else player, desk.words, OBSERVED, MOVES, desk.bench)
        if is_judged:
            return tanh(out[WIN + (s[at.NAPOLEON] - s[at.TURN]) % SEATS] / 2)
        apply(s, best_move(s, moves, out))


def copy(source: State, to: State) -> None:
    for field in range(at.SIZE):
        to[field] = source[field]
