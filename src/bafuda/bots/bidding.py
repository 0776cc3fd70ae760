"""How many point cards a hand is worth to Napoleon, as `normal` counts it."""

from math import log

from bafuda.bots.card_kinds import WINNERS, is_trump, kind_of, suit_length
from bafuda.napoleon import Bid, Card, Suit, View
from bafuda.napoleon.cards import ACE, KING, QUEEN, count_points
from bafuda.napoleon.jokers import WINNING_PLACES
from bafuda.napoleon.scoring import ScoreTable

# All in point cards. What the adjutant brings is in the figure for any hand.
_ANY_HAND = {4: 8.4, 5: 5.35, 6: 4.9, 7: 4.1}
_EACH_TRUMP = {4: 0.55, 5: 0.9, 6: 0.9, 7: 0.95}
_USUAL_HAND = 10  # With fewer tricks, each holds more points, and a winner takes more.
_WINNERS = {"mighty": 2.3, "trump_jack": 1.75, "reverse_jack": 2.0, "joker": 2.7}
_JOKER_AS_A_LEAD = 1.3  # one that wins only when it is led
_TRUMP_HONOURS = {ACE: 0.9, KING: 0.55, QUEEN: 0.3, 2: 0.25}
_SIDE_HONOURS = {ACE: 0.5, KING: 0.1, 2: 0.3}
_EXCHANGE = {"blind": 0.0, "blind_optional": 0.15, "pickup": 0.3}
_BURIED_POINTS = {"allies": 0.0, "first_trick": 0.6, "napoleon": 0.8}
_EXTRA_POINT_CARD = {"allies": -0.3, "first_trick": 0.25, "napoleon": 0.25}  # which may be buried
_PLAIN_FIRST_TRICK = 1.3  # Napoleon leads it, and nothing can trump an ace.
_RIVALS_SUIT = -0.6
# An opener counts on at least this from the rules, or a large table would void too many deals.
_TO_OPEN = {4: 0.0, 5: 0.0, 6: 0.45, 7: 1.35}
_USUAL_OPENING = 13
_PER_LOG_ODDS = 0.7
_USUAL_SUCCESS = 0.6


def cheapest_bids(view: View) -> list[Bid]:
    """The lowest bid on offer in each suit: a higher one would only promise more."""
    bids = sorted((action for action in view.legal if isinstance(action, Bid)), reverse=True)
    return sorted({bid.suit: bid for bid in bids}.values())


def to_spare(view: View, bid: Bid) -> float:
    """The point cards that the hand should take beyond `bid`. Below 0, a pass is better."""
    rules, leading = view.rules, view.table.bid
    from_rules = _EXCHANGE[rules.exchange] + _BURIED_POINTS[rules.buried_points]
    from_rules += _PLAIN_FIRST_TRICK * bool(view.variant.plain_tricks)
    value = _ANY_HAND[rules.seats] + _hand_value(view, bid.suit)
    if leading is None:
        value += max(from_rules, _TO_OPEN[rules.seats])
    else:
        value += from_rules + _RIVALS_SUIT * (leading.suit is bid.suit)
    return value - promised(view, bid) - _caution(view)


def promised(view: View, bid: Bid) -> float:
    """The bid's count, made light of for an opening under a high minimum.

    Somebody has to be bold at such a table, or every deal would be void.
    """
    excess = 0 if view.table.bid else max(0, view.rules.min_bid - _USUAL_OPENING)
    return bid.count - excess * 2 / 3


def _caution(view: View) -> float:
    """The point cards to keep in hand because the score table is harder on bidders than usual."""
    seats, table = view.variant.seats, view.variant.score_table
    usual = _odds_needed(ScoreTable.default(seats), seats)
    return _PER_LOG_ODDS * log(_odds_needed(table, seats) / usual)


def _odds_needed(table: ScoreTable, seats: int) -> float:
    """The odds of success at which being Napoleon scores as well as leaving it to another."""
    rows = (table.win, _USUAL_SUCCESS), (table.loss, 1 - _USUAL_SUCCESS)
    others = sum((row.adjutant + (seats - 2) * row.ally) * chance for row, chance in rows)
    passing = others / (seats - 1)
    risk, gain = max(passing - table.loss.napoleon, 0.01), max(table.win.napoleon - passing, 0.01)
    return min(max(risk / gain, 0.2), 5)


def _hand_value(view: View, trump: Suit | None) -> float:
    rules, deck = view.rules, view.variant.deck
    extra_points = count_points(view.hand) - count_points(deck) * len(view.hand) / len(deck)
    value = _EXTRA_POINT_CARD[rules.buried_points] * extra_points
    value += _EACH_TRUMP[rules.seats] * suit_length(view.hand, trump)
    return value + sum([_honour_value(view, card, trump) for card in view.hand])


def _honour_value(view: View, card: Card, trump: Suit | None) -> float:
    kind = kind_of(card, trump, view.rules, ())
    if kind not in WINNERS:
        return (_TRUMP_HONOURS if is_trump(card, trump) else _SIDE_HONOURS).get(card.rank, 0)
    must_lead = kind == "joker" and view.variant.joker.otherwise not in WINNING_PLACES
    value = _JOKER_AS_A_LEAD if must_lead else _WINNERS[kind]
    return value * _USUAL_HAND / view.variant.hand_size
