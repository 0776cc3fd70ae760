"""What tells two plays apart. Each claim is true of the first card and false of the second.

The bars are set well above the noise of the play-outs, so that fresh ones bear a claim out.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from bafuda.bots.blunders import is_dodging_sweep
from bafuda.bots.card_kinds import WINNERS, is_trump
from bafuda.bots.forecast import Forecast, forecast
from bafuda.bots.knowledge import Knowledge
from bafuda.coach.futures import Future, TrickEnd, future_of
from bafuda.coach.messages import Reason
from bafuda.coach.play_reasons import settles
from bafuda.coach.wording import Detail, Often, say
from bafuda.napoleon import Card, Play, View
from bafuda.napoleon.cards import JOKER
from bafuda.napoleon.trick import Trick

_CLEARLY, _FAIRLY = 0.25, 0.15
"""By how much more often a thing must follow one move than the other."""

Claim = tuple[str, dict[str, Detail]]


class _Side(NamedTuple):
    """One of the two plays."""

    play: Play
    card: Card
    trick: Trick
    outlook: Forecast
    future: Future

    @property
    def ours(self) -> float:
        return self.future.now(lambda trick: trick.is_ours)


def play_contrasts(view: View, played: Play, better: Play) -> Iterator[Reason]:
    """All that follows `better` and does not follow `played`, the weightiest first."""
    knows = Knowledge(view)

    def side(play: Play) -> _Side:
        trick = knows.trick_rules.add(view.table.trick, play)
        return _Side(play, play.card, trick, forecast(knows, play), future_of(view, play))

    good, bad = side(better), side(played)
    for kind in (_of_a_sweep,) if is_dodging_sweep(knows) else _KINDS:
        for key, details in kind(knows, good, bad):
            yield say(key, better=better, played=played, **details)


def _oftener(
    key: str, good: float, bad: float, by: float = _CLEARLY, **details: Detail
) -> Iterator[Claim]:
    """The claim, if the two figures are `by` apart: below 0, `good` must be the smaller."""
    if (good - bad) / by >= 1:
        yield key, {"good": Often(good), "bad": Often(bad), **details}


def _now(
    key: str, good: _Side, bad: _Side, holds: Callable[[TrickEnd], bool], by: float = _CLEARLY
) -> Iterator[Claim]:
    return _oftener(key, good.future.now(holds), bad.future.now(holds), by)


def _of_a_sweep(knows: Knowledge, good: _Side, bad: _Side) -> Iterator[Claim]:
    if knows.role == "ally":
        yield from _now("forces_sweep", good, bad, lambda trick: trick.net_points <= 0, _FAIRLY)
    else:
        yield from _now("dodges_sweep", good, bad, lambda trick: trick.net_points < 0, _FAIRLY)


def _of_this_trick(knows: Knowledge, good: _Side, bad: _Side) -> Iterator[Claim]:
    if good.outlook.surely_ours and bad.outlook.surely_theirs:
        yield "takes_or_loses", {}
    if settles(knows, good.play, good.outlook) and not settles(knows, bad.play, bad.outlook):
        yield "settles_now", {}
    if good.outlook.surely_ours and bad.ours <= 1 - _FAIRLY:
        yield "makes_sure", {"bad": Often(1 - bad.ours)}
    if good.ours - bad.ours < _CLEARLY:
        return
    if not knows.table.trick.cards:
        yield from _now("partner_ruffs", good, bad, lambda t: t.is_ruffed and t.is_ours)
        yield from _now("avoids_ruff", good, bad, lambda t: t.is_ruffed > t.is_ours, -_CLEARLY)
    if bad.outlook.surely_theirs:
        yield "contests", {"good": Often(good.ours)}
    yield from _oftener("takes_oftener", good.ours, bad.ours)


def _of_a_winner(knows: Knowledge, good: _Side, bad: _Side) -> Iterator[Claim]:
    if knows.kind(bad.card) in WINNERS and knows.kind(good.card) not in WINNERS:
        yield from _of_a_card_kept(knows, good, bad)


def _of_point_cards(knows: Knowledge, good: _Side, bad: _Side) -> Iterator[Claim]:
    if good.card.is_point > bad.card.is_point and good.ours >= 0.55:
        is_mine = good.future.now(lambda trick: trick.is_mine) > good.ours / 2
        yield "cashes_point" if is_mine else "adds_point", {"good": Often(good.ours)}
    if bad.card.is_point > good.card.is_point and bad.ours <= 0.6:
        yield "withholds_point", {"bad": Often(1 - bad.ours)}


def _of_a_lead(knows: Knowledge, good: _Side, bad: _Side) -> Iterator[Claim]:
    table, suit_of = knows.table, knows.trick_rules.suit_of
    if table.trick.cards:
        return
    if knows.hunts(good.trick) and JOKER in knows.unseen:
        yield "hunts_joker", {}
    out = sum(suit_of[card] is table.trump for card in knows.unseen if table.trump)
    if out and knows.role != "ally" and good.trick.suit is table.trump is not bad.trick.suit:
        yield "draws_trumps", {"count": out}
    if out and knows.role == "ally" and bad.trick.suit is table.trump is not good.trick.suit:
        yield "spares_trumps", {}
    if (called := table.called) and called in knows.unseen:

        def comes_out(trick: TrickEnd) -> bool:
            return bool(trick.cards >> called.index & 1)

        yield from _now("draws_called", good, bad, comes_out)
        if knows.role == "napoleon":
            yield from _now("spares_called", good, bad, comes_out, -_CLEARLY)


def _of_a_card_kept(knows: Knowledge, good: _Side, bad: _Side) -> Iterator[Claim]:
    kept, other = good.future.wins_with(bad.card), bad.future.wins_with(good.card)
    if kept - other >= _FAIRLY:
        yield "keeps_winner", {"kept": bad.card, "good": Often(kept)}


def _of_later_tricks(knows: Knowledge, good: _Side, bad: _Side) -> Iterator[Claim]:
    hand, trump, suit = knows.view.hand, knows.table.trump, good.card.suit
    is_last = suit and suit is not trump and [card.suit for card in hand].count(suit) == 1
    if suit and is_last and any(is_trump(card, trump) for card in hand if card is not good.card):
        ruffs = (side.future.later(lambda t: t.is_mine and t.is_ruffed) for side in (good, bad))
        yield from _oftener("makes_void", next(ruffs), next(ruffs), 0.1, suit=suit)
    if good.card.is_point and (lost := 1 - bad.future.collects(good.card)) >= 0.4 + (1 - good.ours):
        yield "sheds_point", {"kept": good.card, "bad": Often(lost)}
    if bad.card.is_point > good.card.is_point:
        yield from _oftener("banks_later", good.future.collects(bad.card), bad.ours, _FAIRLY)
    if len(hand) > 1:
        yield from _now("keeps_lead", good, bad, lambda trick: trick.is_mine)
        yield from _now("leaves_lead", good, bad, lambda trick: trick.is_mine, -_CLEARLY)


def _of_narrow_edges(knows: Knowledge, good: _Side, bad: _Side) -> Iterator[Claim]:
    yield from _oftener("takes_oftener", good.ours, bad.ours, _FAIRLY)
    nets = [side.future.now(lambda trick: trick.net_points) for side in (good, bad)]
    if nets[0] - nets[1] >= 0.5:
        yield "nets_more", {"count": round((nets[0] - nets[1]) / 2, 1)}
    following = (side.future.later(lambda trick: trick.is_ours, 1) for side in (good, bad))
    yield from _oftener("takes_next", next(following), next(following), _FAIRLY)


def _of_the_hand(knows: Knowledge, good: _Side, bad: _Side) -> Iterator[Claim]:
    table, kept = knows.table, bad.card
    if kept is good.card:
        return
    if kept is table.called and knows.role == "adjutant":
        yield "stays_hidden", {}
    if good.card is table.called and knows.role == "adjutant":
        yield "comes_out", {}
    if is_trump(kept, table.trump) and not is_trump(good.card, table.trump):
        yield "keeps_trump", {}
    if kept.is_point > good.card.is_point and bad.ours < 0.9:
        yield "withholds_point", {"bad": Often(1 - bad.ours)}
    if knows.kind(kept) == "two" != knows.kind(good.card):
        yield "saves_two", {}
    between = [card for card in knows.unseen if good.card < card < kept]
    if kept.suit is good.card.suit and between:
        yield "keeps_higher", {"rival": max(between)}
    fellows = [card for card in knows.view.hand if card.suit is kept.suit and card is not kept]
    if len(fellows) == 1 and fellows[0].is_point > kept.is_point and good.card not in fellows:
        yield "keeps_guard", {"kept": fellows[0]}
    if good.card.is_point > kept.is_point and (lost := 1 - bad.future.collects(good.card)) >= 0.6:
        yield "keeps_exit", {"bad": Often(lost)}


_KINDS = (
    _of_this_trick,
    _of_a_winner,
    _of_point_cards,
    _of_a_lead,
    _of_a_card_kept,
    _of_later_tricks,
    _of_narrow_edges,
    _of_the_hand,
)
