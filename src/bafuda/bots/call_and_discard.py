"""What `normal` weighs as Napoleon before the first trick: the call and the discard."""

from collections import Counter

from bafuda.bots.card_kinds import WINNERS, Kind, kind_of
from bafuda.bots.cardplay import Measures
from bafuda.napoleon import Card, Discard, View
from bafuda.napoleon.cards import JOKER, KING, SUITS, without
from bafuda.napoleon.jokers import WINNING_PLACES
from bafuda.napoleon.trick import Trick
from bafuda.napoleon.trick_rules import role_cards


def wanted_cards(view: View) -> list[Card]:
    """The whole deck in the order to call them: the strongest that Napoleon lacks comes first."""
    rules, trump = view.rules, view.table.trump
    order = list(view.variant.trick_rules(trump).order(Trick(0, suit=trump)))
    if JOKER not in order and kind_of(JOKER, trump, rules, ()) == "joker":
        # It wins only as a lead, so it ranks after the role cards.
        order.insert(len(role_cards(trump)), JOKER)
    order += sorted(set(view.variant.deck) - set(order), key=lambda card: (-card.rank, card.index))
    return sorted(order, key=lambda card: card in view.hand + view.discards)


def call_order(view: View) -> list[Card]:
    """A joker that can win any trick goes before even the Mighty, which must follow suit."""
    order = wanted_cards(view)
    is_free = view.rules.joker_any_time and view.variant.joker.otherwise in WINNING_PLACES
    if is_free and JOKER not in view.hand + view.discards:
        order.sort(key=lambda card: card is not JOKER)
    return order


def discard_measures(view: View, discard: Discard, kinds: dict[Card, Kind]) -> Measures:
    """What speaks for and against a discard, given the kind of each card in the hand."""
    rules, trump = view.rules, view.table.trump
    measures = Counter[str]()
    for card in discard.cards:
        measures["winner" if kinds[card] in WINNERS else kinds[card]] += 1
        measures[f"point_to_{rules.buried_points}"] += card.is_point
        measures["king"] += card.rank == KING
    kept = without(view.hand, discard.cards)
    # A suit with nothing left but winners is as good as a void, so they are not thrown to make one.
    losers = [card.suit for card in kept if kinds[card] not in (*WINNERS, "top_card")]
    side_lengths = [losers.count(suit) for suit in SUITS if suit is not trump]
    # Cards still to come from the widow will fill some of the gaps.
    timing = "kept" if rules.exchange == "pickup" else "hoped"
    called = view.table.called
    return {
        **measures,
        "ranks": sum(card.rank for card in discard.cards) / 14,
        f"voids_{timing}": side_lengths.count(0),
        f"singletons_{timing}": side_lengths.count(1),
        "way_to_adjutant": called is not None and called not in view.hand and called.suit in losers,
    }
