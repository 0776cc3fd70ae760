"""Whether a move was a mistake, by what its player knew."""

from typing import Literal, NamedTuple

from bafuda.bots import hard, normal
from bafuda.bots.evaluator import Estimate, Evaluator
from bafuda.coach.advice import best_of, hint, score_unit, shortlist
from bafuda.coach.certainty import estimated
from bafuda.coach.messages import Mistake
from bafuda.coach.reasons import reason_against
from bafuda.napoleon import Action, Bid, Deal, Phase, Result, View
from bafuda.napoleon.actions import PASS
from bafuda.napoleon.scoring import Ending

QUICK_LOOK = 320
"""Play-outs enough to tell a chance within a few points."""

# In `score_unit`s.
WORTH_A_WORD = 0.15
WORTH_A_DOUBT = 0.05
_RISK_TO_A_SURE_WIN, _SURE = 0.02, 0.98
_LONG_SHOT = 0.4
"""A bid that is made less often than this is judged as if it stood."""
_ENDS: tuple[Ending, ...] = ("win", "loss")

Grade = Literal["sound", "doubt", "mistake"]


class Move(NamedTuple):
    """An action of a deal, with its place among them and the view that it answered."""

    number: int
    view: View
    action: Action

    def was_outbid(self, result: Result) -> bool:
        """Whether it is a bid that did not stand, and so cost nothing."""
        return isinstance(self.action, Bid) and self.action != result.bid


class Verdict(NamedTuple):
    """A move beside the best that was found, which may be the same."""

    made: Estimate
    better: Estimate
    grade: Grade = "sound"

    @property
    def loss(self) -> float:
        """In expected score."""
        return self.better.score - self.made.score

    @property
    def chance_lost(self) -> float:
        """Of the player's side winning."""
        return self.better.chance - self.made.chance


def moves_of(deal: Deal, seat: int | None = None) -> list[Move]:
    """The moves of one seat, or of all."""
    steps = enumerate(zip(deal.replay(), deal.actions, strict=False))
    return [
        Move(index, before.view(before.turn), action)
        for index, (before, action) in steps
        if seat in (None, before.turn)
    ]


def judge(view: View, played: Action, evaluate: Evaluator, seed: int = 0) -> Verdict:
    """The verdict on `played`."""
    verdict = compare(view, played, evaluate, seed, QUICK_LOOK if len(view.legal) == 1 else None)
    least = min(_least_loss(view, verdict), WORTH_A_DOUBT * score_unit(view))
    if verdict.loss >= least:
        # The best of many samples is flattered by its luck, so fresh ones must bear it out.
        pair = [played, verdict.better.action]
        verdict = graded(view, *estimated(view, pair, evaluate, seed + 1))
    if isinstance(played, Bid) and verdict.grade != "mistake":
        return _as_an_overbid(view, played, evaluate, seed) or verdict
    return verdict


def compare(
    view: View, played: Action, evaluate: Evaluator, seed: int, playouts: int | None
) -> Verdict:
    """`played` beside the best of the shortlist, at first sight and not yet graded."""
    actions = list(dict.fromkeys([played, *shortlist(view)]))
    estimates = estimated(view, actions, evaluate, seed, playouts)
    return Verdict(estimates[0], best_of(view, estimates))


def graded(view: View, made: Estimate, better: Estimate) -> Verdict:
    """The verdict, from samples that had no part in choosing `better`."""
    verdict = Verdict(made, better)
    if verdict.loss >= max(_least_loss(view, verdict), 3 * made.error):
        return verdict._replace(grade="mistake")
    # A network's own error is larger than any doubt.
    if made.samples and verdict.loss >= max(WORTH_A_DOUBT * score_unit(view), 2 * made.error):
        return verdict._replace(grade="doubt")
    return verdict


def explained(view: View, verdict: Verdict) -> Mistake:
    """The two moves, their chances, and what tells them apart."""
    made, better, _ = verdict
    return {
        "played": str(made.action),
        "better": str(better.action),
        "played_chance": round(made.chance, 3),
        "better_chance": round(better.chance, 3),
        "loss": round(verdict.loss, 2),
        "margin": round(2 * made.error, 2) if made.samples else None,
        "reason": reason_against(view, made.action, better.action),
    }


def if_it_stands(view: View, bid: Bid, evaluate: Evaluator, seed: int) -> Estimate:
    """What `bid` comes to when all the others pass, and the call is the natural one."""
    # The call is put first, as the widow that an exchange would show is not in this view.
    table = view.table._replace(rules=view.rules.but(call_after_exchange=False)).after(bid)
    while table.phase is Phase.AUCTION:
        table = table.after(PASS)
    bought = View.of(table, view.seat, view.dealt)
    (estimate,) = evaluate(bought, normal.ranked(bought)[:1], seed, QUICK_LOOK)
    return estimate._replace(action=bid)


def _as_an_overbid(view: View, bid: Bid, evaluate: Evaluator, seed: int) -> Verdict | None:
    """Strong players often outbid a hopeless bid, and so rescue it. That is no excuse."""
    # A player who bids as the strong bots would is not told that the bid was wild.
    if bid == hard.choose(view, seed):
        return None
    others = [action for action in shortlist(view) if action != bid]
    made = if_it_stands(view, bid, evaluate, seed)
    if made.chance >= _LONG_SHOT or not others:
        return None
    others = [PASS] if PASS in others else others
    better = best_of(view, evaluate(view, others, seed, QUICK_LOOK * len(others)))
    # The two share no samples, so the error is that of a win or a loss, taken at its widest.
    won, lost = (view.variant.score(bid.count, end, "napoleon", is_alone=False) for end in _ENDS)
    error = abs(won - lost) / 2 / made.samples**0.5 if made.samples else 0
    verdict = graded(view, made._replace(error=error), better)
    # The coach does not blame a player for taking its own advice.
    is_fault = verdict.grade == "mistake" and hint(view, evaluate, seed)["best"] != str(bid)
    return verdict if is_fault else None


def _least_loss(view: View, verdict: Verdict) -> float:
    """A deal that was as good as won should not be put at any real risk."""
    is_sure = verdict.better.chance >= _SURE
    return (_RISK_TO_A_SURE_WIN if is_sure else WORTH_A_WORD) * score_unit(view)
