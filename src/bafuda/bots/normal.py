"""`normal`: a club player, who counts cards, reads the table and weighs each choice in turn."""

from collections.abc import Iterable

from bafuda.bots.bidding import cheapest_bids, to_spare
from bafuda.bots.blunders import options, without_blunders
from bafuda.bots.call_and_discard import call_order, discard_measures
from bafuda.bots.card_kinds import Kind, kind_of
from bafuda.bots.cardplay import Measures, follow_measures, lead_measures
from bafuda.bots.knowledge import Knowledge
from bafuda.bots.normal_weights import WEIGHTS
from bafuda.napoleon import Action, Call, Card, Discard, Phase, View
from bafuda.napoleon.actions import PASS

# Past so many discards, only those made of the cards that are easiest to spare are weighed.
_MOST_DISCARDS, _SPARE_CARDS = 300, 9


def choose(view: View, seed: int) -> Action:
    """The action of `normal`, which leaves nothing to chance."""
    return view.legal[0] if len(view.legal) == 1 else ranked(view)[0]


def most_natural(view: View, actions: Iterable[Action]) -> Action:
    """The one that a club player would pick, among actions that are worth the same."""
    return choose(view._replace(legal=tuple(actions)), 0)


def ranked(view: View) -> list[Action]:
    """The legal actions that are worth a thought, best first. Never empty."""
    if view.table.phase is Phase.CALL:
        return [call for card in call_order(view) if (call := Call(card)) in view.legal]
    if view.table.phase is not Phase.AUCTION:
        return best_first(*consider(view))
    merits: dict[Action, float] = {PASS: 0} if PASS in view.legal else {}
    merits.update((bid, to_spare(view, bid)) for bid in cheapest_bids(view))
    return sorted(merits, key=lambda action: -merits[action])


def best_first(situation: str, choices: dict[Action, Measures]) -> list[Action]:
    """The choices that `consider` gives, by the weighted sum of their measures."""
    return sorted(choices, key=lambda action: -_weigh(situation, choices[action]))


def consider(view: View) -> tuple[str, dict[Action, Measures]]:
    """The kind of decision, and what speaks for and against each discard or play."""
    if view.table.phase is Phase.EXCHANGE:
        unseen = view.unseen
        kinds = {card: kind_of(card, view.table.trump, view.rules, unseen) for card in view.hand}
        discards = [action for action in view.legal if isinstance(action, Discard)]
        if len(discards) > _MOST_DISCARDS:
            discards = _likely_discards(view, discards, kinds)
        return "discard", {each: discard_measures(view, each, kinds) for each in discards}
    knows = Knowledge(view)
    turn, measure = (
        ("follow", follow_measures) if view.table.trick.cards else ("lead", lead_measures)
    )
    plays = without_blunders(knows, options(knows))
    return f"{knows.role}_{turn}", {option.play: measure(knows, option) for option in plays}


def _likely_discards(view: View, discards: list[Discard], kinds: dict[Card, Kind]) -> list[Discard]:
    def merit(card: Card) -> float:
        return _weigh("discard", discard_measures(view, Discard((card,)), kinds))

    spare = set(sorted(view.hand, key=merit)[-_SPARE_CARDS:])
    return [each for each in discards if spare.issuperset(each.cards)] or discards


def _weigh(situation: str, measures: Measures) -> float:
    counts = WEIGHTS[situation]
    return sum([counts.get(name, 0) * amount for name, amount in measures.items()])
