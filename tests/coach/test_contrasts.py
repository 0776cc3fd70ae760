"""Each kind of claim is true of the better move, and false of the one that was played.

A fact is checked against the real cards, which the coach never sees. A claim about what follows is
checked on fresh lines, in other placings of the cards.
"""

from collections import Counter
from functools import cached_property
from itertools import permutations

from bafuda.bots.call_and_discard import wanted_cards
from bafuda.chance import Chance
from bafuda.coach.contrast_sentences import CONTRASTS
from bafuda.coach.futures import future_of
from bafuda.coach.reasons import contrasts
from bafuda.napoleon import Bid, Pass, Rules, parse_action
from bafuda.napoleon.cards import JOKER, MIGHTY, SUITS, count_points, without
from tests.bots.positions import turns
from tests.coach.test_reasons import Move
from tests.napoleon.positions import after, arranged, bought


class Tried(Move):
    """A move, with what follows it on fresh lines."""

    @cached_property
    def future(self):
        return future_of(self.deal.view(self.seat), self.action, 1)

    @cached_property
    def is_surely(self):
        """Whose the trick is, if that never varies."""
        takers = self.takers()
        return takers.pop() if len(takers) == 1 else None

    @property
    def ours(self):
        return self.future.now(lambda trick: trick.is_ours)

    @property
    def kept(self):
        return without(self.hand, getattr(self.action, "cards", [self.card]))

    @property
    def margin(self):
        """The point cards that a bid has to spare."""
        return self.future.points - self.action.count

    def leads_trumps(self):
        return self.after.table.trick.suit is self.table.trump

    def called_out(self):
        return self.future.now(lambda trick: trick.cards >> self.table.called.index & 1)

    def wins_with(self, cards):
        def wins(line, card):
            return any(t.is_mine and t.own_card == 1 << card.index for t in line.tricks)

        return max(
            [sum(wins(line, card) for line in self.future.playouts) for card in cards] or [0]
        )


def more(measure):
    return lambda move, rival: measure(move) > measure(rival)


def less(measure):
    return lambda move, rival: measure(move) < measure(rival)


def oftener(holds):
    return more(lambda move: move.future.now(holds))


def passes_over(is_so):
    return lambda m, r: isinstance(m.action, Pass) and is_so(r)


def bids(is_so):
    return lambda m, r: isinstance(m.action, Bid) and is_so(m)


FACTS = {
    "pass_to_be_called": passes_over(lambda r: MIGHTY in r.hand),
    "bids_less": less(lambda m: m.action.count),
    "bids_higher": more(lambda m: m.action),
    "longer_trumps": more(lambda m: m.length(m.action.suit)),
    "more_role_cards": more(
        lambda m: len({*m.hand} & (m.roles(m.action.suit) if m.action.suit else {MIGHTY}))
    ),
    "finds_adjutant": lambda m, r: m.card not in m.hand + m.deal.discards,
    "goes_alone": lambda m, r: m.card in m.hand + m.deal.discards,
    "calls_stronger": less(lambda m: wanted_cards(m.deal.view(m.seat)).index(m.card)),
    "buries_fewer": less(lambda m: count_points(m.action.cards)),
    "buries_for_napoleon": more(lambda m: count_points(m.action.cards)),
    "buries_for_first_trick": more(lambda m: count_points(m.action.cards)),
    "keeps_trumps": more(lambda m: m.length(m.table.trump, m.kept)),
    "draws_more": more(lambda m: m.action.size),
    "takes_or_loses": lambda m, r: (m.is_surely, r.is_surely) == (True, False),
    "hunts_joker": lambda m, r: m.card is m.table.trick_rules.hunter and JOKER not in m.hand,
    "draws_trumps": lambda m, r: m.leads_trumps(),
    "spares_trumps": lambda m, r: not m.leads_trumps(),
    "stays_hidden": lambda m, r: m.after.table.came_out is None,
    "comes_out": lambda m, r: m.after.table.came_out == m.seat,
    "keeps_trump": more(lambda m: m.length(m.table.trump, m.kept)),
    "saves_two": lambda m, r: r.card.rank == 2 and r.card in m.kept,
    "keeps_higher": lambda m, r: any(m.card < c < r.card for c in m.deal.view(m.seat).unseen),
}
FORECASTS = {
    "overbid": passes_over(lambda r: r.margin < 0),
    "thin_bid": passes_over(lambda r: r.margin < 2),
    "missed_bid": bids(lambda m: m.margin > -1),
    "contests_bid": bids(lambda m: m.margin > -2 and m.table.bid),
    "near_bid": bids(lambda m: m.margin > -2),
    "better_strain": more(lambda m: m.margin),
    "keeps_trick": lambda m, r: (
        m.wins_with(without(m.kept, r.kept)) > r.wins_with(without(r.kept, m.kept))
    ),
    "more_points": more(lambda m: m.future.points),
    "settles_now": lambda m, r: (
        m.is_surely
        and m.wins_deal()
        and m.future.now(lambda t: t.net_points) > r.future.now(lambda t: t.net_points)
    ),
    "makes_sure": lambda m, r: m.is_surely and r.ours < 1,
    "contests": lambda m, r: m.ours > 0 and r.is_surely is False,
    "takes_oftener": more(lambda m: m.ours),
    "partner_ruffs": oftener(lambda t: t.is_ruffed and t.is_ours),
    "avoids_ruff": oftener(lambda t: t.is_ours or not t.is_ruffed),
    "adds_point": lambda m, r: m.card.is_point and m.ours > 0.4,
    "cashes_point": lambda m, r: m.card.is_point and m.ours > 0.4,
    "withholds_point": lambda m, r: not m.card.is_point and r.ours < 1,
    "nets_more": oftener(lambda t: t.net_points),
    "dodges_sweep": oftener(lambda t: t.net_points < 0),
    "forces_sweep": oftener(lambda t: t.net_points <= 0),
    "draws_called": more(Tried.called_out),
    "spares_called": less(Tried.called_out),
    "keeps_winner": lambda m, r: m.future.wins_with(r.card) > r.future.wins_with(m.card),
    "keeps_lead": oftener(lambda t: t.is_mine),
    "leaves_lead": oftener(lambda t: not t.is_mine),
    "takes_next": more(lambda m: m.future.later(lambda t: t.is_ours, 1)),
}
# These speak of one suit or card. Each takes it from the better move, and asks it of both.
OF_ONE_THING = {
    "discards_suit": lambda m, good, bad: any(
        not m.length(suit, m.kept)
        for suit in SUITS
        if bad.length(suit, bad.kept) and not good.length(suit, good.kept)
    ),
    "buries_loser": lambda m, good, bad: count_points(
        without(without(bad.kept, good.kept), m.kept)
    ),
    "makes_void": lambda m, good, bad: not m.length(good.card.suit, m.kept),
    "sheds_point": lambda m, good, bad: good.card.is_point and good.card not in m.kept,
    "banks_later": lambda m, good, bad: m.future.collects(bad.card) > 0,
    "keeps_exit": lambda m, good, bad: bad.card in m.kept and not bad.card.is_point,
    "keeps_guard": lambda m, good, bad: m.length(bad.card.suit, m.kept) == 2,
}


HAND = "HJ DJ HA HK C3 CA C4 D5 SK SA"
OPENING = arranged(HAND, joker="high", joker_hunt="C3", exchange="blind_optional")
RUFFER = "H4 H7 S4 S6 S7 S8 D3 D5 D7 D8"
WEAK = "H2 H3 H4 H5 H6 C3 C4 D3 DT S4"


def played(cards, *hands, bid="H13", called="SA", **options):
    """Seat 0 is Napoleon and swapped nothing. Then `cards` were played."""
    deal = bought(arranged(*hands, exchange="blind_optional", **options), bid)
    return after(
        deal, ",".join([f"call {called}", "discard", *(f"play {c}" for c in cards.split())])
    )


def made_to_order():
    """Positions for the claims that a few random deals may not come to, with moves to compare."""
    yield OPENING, "pass, bid H12, bid H18, bid C12, bid D12"
    yield after(arranged("", HAND), "bid C12"), "pass, bid H12"
    yield bought(OPENING), "call SA, call JO, call C2"
    yield after(bought(OPENING), "call JO"), "discard, discard HJ DJ SA, discard C3 C4 CA"
    yield after(bought(OPENING), "call JO, discard"), "play C3, play HJ"
    for buried in "napoleon", "first_trick":
        deal = bought(arranged(WEAK, buried_points=buried))
        yield after(deal, "call SA"), "discard DT C3 C4, discard D3 C3 C4"
    yield played("", WEAK, called="SA"), "play S4, play C3"
    yield played("CK CA CT C6", "CK", "CA", "CT", "C6", RUFFER, bid="H18"), "play H4, play S4"
    yield played("S4", WEAK, "SA S5 SK"), "play SA, play S5"
    yield played("D3", "D3", "C3 C5 CK H7 H8 S3 S5 S6 S7 S8"), "play H7, play S3"
    # The adjutant has come out, and has shown no clubs. An ally has shown no diamonds.
    hands = (
        "C9 CA C8 DA D9 HJ HA S9 S8 HK",
        "SA H2 H3 H4 D2 D3 D4 D5 S2 S3",
        "C2 C3 C4 H5 H6 H7 S4 S5 S6 S7",
    )
    rest = "C5 C6 C7 D6 D7 D8 ST H8 H9 SJ", "CT CJ CQ DT DJ DQ SQ SK HT HQ"
    deal = played(
        "DA D2 S4 D6 DT CA SA C2 C5 CT S3 S5 ST SQ S9",
        *hands,
        *rest,
        plain_tricks="first",
        bid="H12",
    )
    deal = after(deal, "play HT, play HJ, play H3, play H5, play H8")
    yield deal, "play C8, play D9"
    yield played("CA", "CA", "D2 D5 D7 H4 H7 S4 S6 S7 S8 S9"), "play D2, play D5"
    # An ally leads, and another has shown no clubs.
    hands = "DA HK HQ H9 H8 D9 D8 S9 S8 S7", "SA C3 C4 D3 D4", "HJ DJ HA S3 S4 S5 D5 D6 D7 DT"
    deal = played("S7 SA S3 S2 S6 C4 D5 CA C5 D8", *hands, "CA C6 DK SK S2 C9", "C5 S6 D2 DQ C7")
    yield deal, "play C6, play DK"
    # An ally leads. Napoleon has shown no clubs, and has trumps.
    hands = "HJ DJ HA HK HQ S3 ST D3 D4 D5", "SA SK CA CK C2 C3 H2 D2 D6 D7"
    deal = played(
        "S3 SA S2 S4 S5 CA C5 C6 C7 D3", *hands, "S2 C5 DA", "S4 C6", "S5 C7", called="DA"
    )
    yield deal, "play CK, play SK, play H2"
    sweep = (
        "HJ DJ HA HK HQ HT SA C2 CA D2",
        "ST SJ SQ H2 H3 C3 D3 D4 D5 D6",
        "DT DQ DK H4 H5 C4 D7 D8 D9 S2",
    )
    rest = "SK DA CK H6 H7 C5 S3 S4 S5 S6", "CQ CT H8 H9 CJ C9 S7 S8 S9 JO"
    cards = "HJ H2 H4 H6 H8 HA H3 H5 H7 H9 HK ST DT SK CQ HQ SJ DQ DA CT"
    options = {"sweep_loses": True, "joker": "weakest", "same_two": "off"}
    deal = played(cards, *sweep, *rest, bid="H12", **options)
    yield deal, "play C2, play SA"
    yield after(deal, "play C2, play C3, play C4"), "play CK, play C5"


def positions():
    for deal, actions in made_to_order():
        yield deal, [parse_action(action) for action in actions.split(",")]
    luck = Chance("contrasts")
    deals = turns(range(8), Rules.drawn_from_all)
    late = [deal for deal in deals if len(deal.hands[deal.turn]) <= 4 and len(deal.legal) > 2]
    for deal in luck.shuffled(late)[:14]:
        yield deal, deal.legal[:4]


def borne_out():
    """For each kind of claim, how often it held of the better move alone, and how often not."""
    found = {key: Counter() for key in CONTRASTS}
    for deal, actions in positions():
        view, moves = deal.view(deal.turn), [Tried(deal, action, "") for action in actions]
        for good, bad in permutations(moves, 2):
            for key in (reason["key"] for reason in contrasts(view, bad.action, good.action)):
                if holds := OF_ONE_THING.get(key):
                    pair = holds(good, good, bad), holds(bad, good, bad)
                else:
                    holds = FACTS.get(key) or FORECASTS[key]
                    pair = holds(good, bad), holds(bad, good)
                found[key][bool(pair[0] and not pair[1])] += 1
    return found


def test_each_kind_of_claim_is_true_of_the_better_move_and_false_of_the_other():
    found = borne_out()
    assert [key for key in CONTRASTS if not found[key][True]] == []
    assert [key for key in FACTS | OF_ONE_THING if found[key][False]] == []
    # Fresh lines have noise of their own.
    assert {
        key: found[key] for key in FORECASTS if found[key][False] > 1 + found[key][True] / 8
    } == {}
