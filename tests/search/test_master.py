"""The search's `master` and evaluator, and the network's."""

from array import array
from collections import Counter

import pytest

from bafuda.bots import bot, hard
from bafuda.bots.networks.policy import Candidate
from bafuda.bots.rollouts.race import Race
from bafuda.napoleon import CLASSIC, COMMON, Bid, Deal, Pass, Phase, Suit, Table, View, parse_cards
from bafuda.search import Master, evaluate, position
from bafuda.search.playouts import new_workspace
from bafuda.simulator import state as at
from bafuda.simulator.encoding import bits_of, state_of
from tests.search.deals import positions, random_deal

EVALUATORS = {"search": lambda *args: evaluate(*args, playouts=64), "network": hard.evaluate}


def views(seeds, every):
    return [deal.view(deal.turn) for deal in positions(seeds, every)]


def test_a_seed_and_a_count_of_play_outs_fix_the_choice_on_any_number_of_threads():
    for view in views(range(6), every=4):
        choices = {Master(playouts=120, threads=threads)(view, 7) for threads in (1, 2, 3)}
        assert len(choices) == 1
        assert choices <= set(view.legal)


def test_the_large_network_has_a_say_in_everything_but_the_auction():
    says = {}
    for view in views(range(3), every=1):
        s = state_of(view)
        own = position.hard_outputs(s)[: at.MOVES]
        assert position.policy_outputs(position.SMALL, s)[: at.MOVES] == own
        differs = position.policy_outputs(position.LARGE, s)[: at.MOVES] != own
        says.setdefault(view.table.phase is Phase.AUCTION, set()).add(differs)
    assert says == {True: {False}, False: {True}}


def test_threads_share_out_the_same_samples():
    view = Deal.shuffled(seed=3).view(0)
    one, three = (
        position.Position(view, 1, 2, reads_styles=True).play_out(view.legal[:3], 20, threads)
        for threads in (1, 3)
    )
    assert one == three
    assert len(set(one[0].scores)) > 1


@pytest.fixture
def counted(monkeypatch):
    """The number of play-outs in each batch that is run."""
    batches, play_out = [], position.Position.play_out

    def counting(self, actions, samples, threads):
        batches.append(len(actions) * samples)
        return play_out(self, actions, samples, threads)

    monkeypatch.setattr(position.Position, "play_out", counting)
    return batches


def test_the_budget_is_kept(counted):
    spent = []
    for view in views(range(3), every=6):
        Master(playouts=100)(view, 0)
        spent.append(sum(counted))
        counted.clear()
    assert 50 < max(spent) <= 100


def test_with_no_time_the_network_decides(counted):
    view = Deal.shuffled(seed=3).view(0)
    assert Master(think_ms=0)(view, 0) in view.legal
    assert not counted


def test_the_search_stops_when_the_choice_is_clear(counted):
    for view in views(range(8), every=1):
        if len(view.hand) == 2 and view.table.is_playing:
            Master(playouts=10**9)(view, 0)
    assert 0 < sum(counted) < 10**6


def cards_placed_right(deal, redeals):
    """In 20 of the deals that the seat in turn samples."""
    task = position.Position(deal.view(deal.turn), 0, 1, reads_styles=False, redeals=redeals)._task
    jobs = [(task, array("q"), array("q", [n]), array("d"), new_workspace()) for n in range(20)]
    position._play_out.run_all(jobs)
    return sum(
        (int(work.sample[at.HAND + seat]) & bits_of(hand)).bit_count()
        for *_, work in jobs
        for seat, hand in enumerate(deal.hands)
        if seat != deal.turn
    )


def test_inference_places_more_cards_right_than_the_beliefs_alone():
    right = Counter()
    for seed in range(12):
        deal = Deal.shuffled(COMMON, seed=seed)
        while not deal.is_over and len(deal.table.wins) < 7:
            for redeals in (0, 24) if len(deal.table.wins) == 6 else ():
                right[redeals] += cards_placed_right(deal, redeals)
            deal = deal.apply(bot("hard")(deal.view(deal.turn), 0))
    assert right[24] > 1.1 * right[0]


def race_after(samples, gap, tricks=0):
    view = Deal.shuffled(seed=0).view(0)
    candidates = [Candidate(view.legal[0], -0.1), Candidate(view.legal[1], -3)]
    later = view._replace(table=view.table._replace(wins=(None,) * tricks))
    race = Race(later, candidates, stake=1)
    race.add(samples, [0, gap * samples], [0, 0.5 * samples])
    return view.legal.index(race.winner()), race.is_settled


def test_play_outs_overrule_the_network_only_when_there_are_enough():
    assert race_after(10, gap=0.1) == (0, False)
    assert race_after(3000, gap=0.1) == (1, True)
    assert race_after(3000, gap=-0.1) == (0, True)


def test_a_choice_that_changes_nothing_is_not_searched_for_long():
    view = Deal.shuffled(seed=0).view(0)
    race = Race(view, [Candidate(action, -1) for action in view.legal[:2]], stake=1)
    race.add(20, [0, 0], [0, 0])
    assert not race.is_settled
    race.add(40, [0, 0], [0, 0])
    assert race.is_settled


def test_fewer_play_outs_overrule_the_network_late_in_the_deal():
    assert race_after(20, gap=0.15, tricks=0)[0] == 0
    assert race_after(20, gap=0.15, tricks=7)[0] == 1


@pytest.mark.parametrize("name", EVALUATORS)
def test_every_action_asked_about_is_given_a_chance_and_a_score(name):
    for view in views(range(4), every=3):
        actions = view.legal[::-9][:12]
        estimates = EVALUATORS[name](view, actions, 0)
        assert [estimate.action for estimate in estimates] == list(actions)
        assert all(0 <= e.chance <= 1 and e.error >= 0 for e in estimates)
        most = max(map(abs, sum(view.variant.score_table, ()))) * max(view.variant.stakes)
        assert all(abs(estimate.score) <= most + 0.5 for estimate in estimates)
        assert max(estimates, key=lambda estimate: estimate.score).error == 0


def test_the_search_knows_a_result_that_the_seat_can_see():
    seen = Counter()
    for seed in range(30):
        finished = random_deal(seed)
        last = list(finished.replay())[-2]
        view = last.view(last.turn)
        if (
            finished.result
            and view.table.is_playing
            and view.tally.allies > 20 - view.table.contract.count
        ):
            (estimate,) = evaluate(view, view.legal[:1], 0, playouts=16)
            seen[estimate.chance] += 1
            assert estimate.chance == finished.result.won_by(view.seat)
    assert seen.keys() == {0, 1}


@pytest.mark.parametrize("rules", [CLASSIC, *(COMMON.but(seats=n) for n in (4, 5, 6, 7))])
@pytest.mark.parametrize("player", [bot("hard"), Master(playouts=40)], ids=["hard", "master"])
def test_a_table_of_one_kind_makes_a_lively_auction(player, rules):
    void = 0
    for seed in range(40):
        deal = Deal.shuffled(rules, seed=seed)
        while deal.table.phase is Phase.AUCTION and not deal.table.bid:
            deal = deal.apply(player(deal.view(deal.turn), seed))
        void += deal.is_over
    assert void <= 6


@pytest.mark.parametrize("player", [bot("hard"), Master(playouts=200)], ids=["hard", "master"])
def test_a_poor_hand_is_not_bid_as_a_signal(player):
    hand = parse_cards("C6 CT D3 D4 D8 H7 HK S3 S5 S6")
    table = Table(COMMON, first=0, turn=0).after(Bid(12, Suit.CLUBS))
    assert player(View.of(table, 1, hand), 0) == Pass()
