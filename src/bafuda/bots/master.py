"""`master` where nothing can be compiled: `hard`, with the last tricks played out.

`bafuda.search` has the full `master`. Plain Python affords a few hundred passes of the network
for a decision, which tell something only when few cards are left.
"""

from bafuda.bots import hard
from bafuda.bots.bitboard import state as at
from bafuda.bots.bitboard.bridge import moves_of, state_of
from bafuda.bots.bitboard.features import best_move
from bafuda.bots.bitboard.outcome import stake, verdict
from bafuda.bots.bitboard.rules import apply
from bafuda.bots.bitboard.state import State
from bafuda.bots.bitboard.thumb import advance
from bafuda.bots.bitboard.worlds import draw_styles, draw_world, guess_size, is_possible, make_guess
from bafuda.bots.contest import Contest
from bafuda.bots.policy import ranked
from bafuda.bots.weights import BELIEFS
from bafuda.chance import Chance
from bafuda.napoleon import Action, View

_FIRST_TRICK_SEARCHED = 6
_PASSES = 350
_MOST_WORLDS = 200


def choose(view: View, seed: int) -> Action:
    if len(view.table.wins) < _FIRST_TRICK_SEARCHED or len(view.legal) == 1:
        return hard.choose(view, seed)
    s = state_of(view)
    contest = Contest(ranked(view, s, hard.outputs), stake=1, tricks=len(view.table.wins))
    guess = [0.0] * guess_size(s)
    make_guess(s, list(hard.outputs(s)[-BELIEFS:]), guess)
    chance, passes = Chance(seed, "worlds"), 0
    for _ in range(_MOST_WORLDS if is_possible(guess) else 0):
        if passes >= _PASSES or contest.is_settled:
            break
        world = s.copy()
        world[at.LUCK] = chance.below(1 << 48)
        draw_world(world, guess)
        draw_styles(world, guess)
        played = [_play_out(world.copy(), action) for action in contest.open]
        gaps = [result - played[0][0] for result, _ in played]
        contest.add(1, gaps, [gap * gap for gap in gaps])
        passes += sum(cost for _, cost in played)
    return contest.winner(view)


def _play_out(s: State, action: Action) -> tuple[int, int]:
    """1 if the seat's side wins after `action` and -1 if not, and the passes that it took."""
    side = 1 if stake(s, s[at.TURN]) > 0 else -1
    passes = 1  # The moves by thumb take less than that.
    apply(s, *moves_of(action))
    while (moves := advance(s)) and not verdict(s):
        apply(s, best_move(s, moves, hard.outputs(s)))
        passes += 1
    return side * verdict(s), passes
