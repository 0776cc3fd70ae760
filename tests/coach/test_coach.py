import json

import pytest

from bafuda.bots import hard
from bafuda.bots.evaluator import Estimate
from bafuda.coach.advice import hint
from bafuda.coach.judging import judge, moves_of
from bafuda.coach.review import review
from bafuda.errors import Refusal
from bafuda.napoleon import Deal, Match, Rules, parse_action, write_record, write_request
from bafuda.room.games.questions import answers
from bafuda.search import small
from tests.bots.positions import in_play, turns, varied_deal, view_after
from tests.coach.evaluators import short_search
from tests.fuzz import mutations
from tests.napoleon.positions import after, arranged, bought
from tests.napoleon.secrecy import leaks, peek

EVALUATORS = {"network": hard.evaluate, "search": short_search}
RUFF = in_play("H4 H7 S4 S6 S7 S8 D3 D5 D7 D8", "CA CK CT C6")


def scripted(*rounds):
    """An evaluator that gives "play H4" each round's (gain, error) over all else."""

    def evaluate(view, actions, seed, playouts):
        gain, error = rounds[seed]
        scores = [gain * (str(action) == "play H4") for action in actions]
        return [
            Estimate(a, (1 + s) / 2, s, error, 99) for a, s in zip(actions, scores, strict=True)
        ]

    return evaluate


@pytest.fixture(scope="module")
def missed_ruff():
    """Napoleon needs 18, and seat 4 lets four point cards go that a small trump would take."""
    hands = "CA HJ DJ HA HK HQ HT H9 H8 JO", "CK SA", "CT", "CQ", "H4 H7 S4 S6 S7 S8 D3 D5 D7 D8"
    deal = bought(arranged(*hands, exchange="blind_optional"), "H17")
    return after(deal, "call SA, discard, play CA, play CK, play CT, play CQ, play S4")


@pytest.mark.parametrize(
    ("rounds", "grade"),
    [
        ([(0.6, 0.05), (0.5, 0.05)], "mistake"),
        ([(0.3, 0.2), (0.3, 0.05)], "mistake"),  # Clear only on a second look.
        ([(0.6, 0.3), (0.5, 0.3)], "sound"),  # Lost in the noise.
        ([(0.04, 0.0)], "sound"),  # Too small to mention.
        ([(0.6, 0.05), (0.05, 0.05)], "sound"),  # A lucky sample.
        ([(0.1, 0.02), (0.1, 0.02)], "doubt"),
    ],
)
def test_a_move_is_a_mistake_only_when_its_loss_is_clear(rounds, grade):
    verdict = judge(RUFF, parse_action("play S4"), scripted(*rounds))
    assert verdict.grade == grade
    assert grade == "sound" or (str(verdict.better.action), verdict.loss) == (
        "play H4",
        rounds[1][0],
    )


@pytest.mark.parametrize(
    ("played", "if_rescued", "grade"),
    [("bid C12", 0.5, "sound"), ("bid C12", -0.04, "mistake"), ("bid S12", -0.04, "sound")],
)
def test_a_long_shot_is_an_overbid_unless_the_hint_or_hard_would_make_it(played, if_rescued, grade):
    def evaluate(view, actions, seed, playouts):
        if view.table.phase != "auction":
            return [Estimate(action, 0.2, -1.2, 0.0, 999) for action in actions]
        return [Estimate(a, 0.5, if_rescued * (a == bid), 0.0, 999) for a in actions]

    view = arranged("SA SJ CJ SK SQ H2 H3 D2 D3 C2").view(0)
    bid = parse_action(played)
    assert str(hard.choose(view, 0)) == "bid S12"
    assert judge(view, bid, evaluate).grade == grade


def test_the_pages_coach_reads_the_plays_before_it_blames_a_move():
    rules = Rules(exchange="pickup", joker="high", joker_hunt="C3", stagger=True)
    rules = rules.but(role_cards_beat_same_two=True, stop_when_lost=True)
    auction = "pass, pass, bid H12, pass, bid C13, pass, pass, bid H13, pass, pass, pass, pass"
    cards = "CA C8 CT C9 C4 H7 HQ H3 HK H4 SQ S3 S2 S4 SK HA D5 D8 H2 H6 "
    cards += "CK CJ C5 C2 H5 S7 SJ C3 S6 H9 DQ DK"
    deal = after(Deal.shuffled(rules, seed="flagdev/3"), auction + ", call SA, discard D4 D6 D7")
    view = after(deal, ",".join(f"play {card}" for card in cards.split())).view(2)
    low, high = parse_action("play HT"), parse_action("play HJ")
    unread = small.evaluate(view, [low, high], 0, playouts=600)
    assert unread[1].score - unread[0].score > 0.5
    assert judge(view, low, small.evaluate).grade == "sound"


def test_among_equal_moves_the_hint_is_the_natural_one():
    advice = hint(in_play("SA CT C3 C7 S6 S7 D3 D5 D7 D8", "CA C4 C5 C6"), scripted((0, 0)))
    assert advice["best"] == advice["options"][0]["action"] == "play CT"
    assert advice["reason"]["key"] == "feed_partner"


@pytest.mark.parametrize(("gain", "best"), [(0.1, "play H4"), (0.6, "play S4")])
def test_a_play_that_looks_silly_is_advised_only_when_it_is_far_ahead(gain, best):
    def evaluate(view, actions, seed, playouts):
        scores = {"play S4": gain, "play H4": 0.0}
        return [Estimate(a, 0.5, scores.get(str(a), -1.0), 0.0, 99) for a in actions]

    assert hint(RUFF, evaluate)["best"] == best


@pytest.mark.parametrize("name", EVALUATORS)
def test_hints_for_every_phase_use_only_the_seats_view(name):
    by_phase = {deal.table.phase: deal for deal in reversed(turns(range(3)))}
    assert len(by_phase) == 4

    def advised(deal):
        advice = hint(deal.view(deal.turn), EVALUATORS[name])
        assert parse_action(advice["best"]) in deal.legal
        assert all(0 <= option["chance"] <= 1 for option in advice["options"])
        return advice

    assert leaks(advised, by_phase.values()) == []


def first_tricks():
    """So early that no seat has shown a void, and any reshuffle of the rest could be the deal."""
    return [next(d for d in turns([seed]) if len(d.table.played) == 1) for seed in (1, 2)]


def reviewed_by(evaluate):
    return lambda deal: list(review(deal, deal.turn, evaluate))


@pytest.mark.parametrize("name", EVALUATORS)
def test_a_review_is_handed_every_card_and_uses_only_the_seats(name):
    assert leaks(reviewed_by(EVALUATORS[name]), first_tricks()) == []


def test_a_coach_that_reads_hidden_cards_is_caught():
    def evaluate(view, actions, seed, playouts):
        return [Estimate(action, peek() % 100 / 100, 0.0, 0.0, 99) for action in actions]

    assert leaks(reviewed_by(evaluate), first_tricks())
    assert leaks(lambda deal: hint(deal.view(deal.turn), evaluate), first_tricks())


@pytest.mark.parametrize("name", EVALUATORS)
def test_a_review_finds_a_missed_ruff(name, missed_ruff):
    passed, played = review(missed_ruff, 4, EVALUATORS[name])
    assert passed["mistake"] is None
    assert played["mistake"]["better"] in ("play H4", "play H7")
    assert played["mistake"]["reason"]["key"] == "takes_or_loses"
    assert played["source"]["evaluator"] == name


def test_a_review_streams_each_move_and_then_the_result():
    deal = varied_deal(1)
    question = {"record": write_record(Match(deal.table.rules, (deal,))), "deal": 0, "seat": 2}
    steps = list(answers("review", question))
    indexes = [index for index, _, _ in moves_of(deal, 2)]
    assert [step["action"] for step in steps] == [*indexes, len(deal.actions)]
    assert [step["done"] for step in steps] == list(range(1, steps[0]["total"] + 1))
    assert steps[-1]["chance"] == (deal.result.scores[2] > 0)


def test_damaged_questions_are_refused_or_answered(missed_ruff):
    record = write_record(Match(missed_ruff.table.rules, (missed_ruff,)))
    questions = {
        "hint": {"request": write_request(RUFF)},
        "review": {"record": record, "deal": 0, "seat": 4},
        "adjutant": {"record": record, "deal": 0, "seat": 4},
        "line": {
            "record": record,
            "deal": 0,
            "action": 11,
            "better": "play H4",
            "open_hands": False,
        },
    }
    for topic, question in questions.items():
        refused = 0
        for damaged in mutations(question, 100):
            try:
                json.dumps(list(answers(topic, damaged)), allow_nan=False)
            except Refusal:
                refused += 1
        assert 30 < refused < 100


@pytest.fixture
def record(tmp_path, missed_ruff):
    path = tmp_path / "記録.json"
    path.write_text(write_record(Match(missed_ruff.table.rules, (missed_ruff,))), "utf-16")
    return path


def test_the_command_prints_one_line_of_json(bafuda, record):
    done = bafuda("napoleon", "review", record, "--seat", 4, "--json")
    (line,) = done.stdout.splitlines()
    (mistake,) = json.loads(line)["deals"][0]["mistakes"]
    assert list(mistake) == ["action", "played", "better", "loss", "reason"]
    assert (mistake["action"], mistake["played"]) == (11, "play S4")
    assert 0.3 < mistake["loss"] <= 2


def test_the_command_speaks_japanese_on_a_console_without_suit_signs(bafuda, record):
    done = bafuda("napoleon", "review", record, "--seat", 4, "--lang", "ja", encoding="cp932")
    assert "S4では、このトリックは必ず相手に渡ります。" in done.stdout
    assert "?" not in done.stdout


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_a_bad_record_fails_as_it_does_for_score(bafuda, record, flags):
    record.write_text(record.read_text("utf-16").replace("play S4", "play SA"))
    reviewed = bafuda("napoleon", "review", record, "--seat", 0, *flags)
    scored = bafuda("napoleon", "score", record, *flags)
    assert (reviewed.returncode, reviewed.stdout, reviewed.stderr) == (
        1,
        scored.stdout,
        scored.stderr,
    )


def test_a_loss_is_weighed_against_what_rides_on_the_deal():
    rules = RUFF.rules.but(stake="by_bid", stake_base=3)  # Ten times, for a bid of 13.
    view = RUFF._replace(table=RUFF.table._replace(rules=rules))
    for gain, is_flagged in (0.6, False), (6.0, True):
        verdict = judge(view, parse_action("play S4"), scripted(*[(gain, 0.05)] * 2))
        assert (verdict.grade == "mistake") == is_flagged


@pytest.mark.parametrize("name", EVALUATORS)
def test_hints_and_reviews_under_any_rules(name):
    for seed in range(4):
        deal = varied_deal(seed, Rules.drawn_from_all)
        seat = deal.table.bidder or 0
        moves = moves_of(deal, seat)
        for _, view, played in moves[:3] + moves[-2:]:
            assert parse_action(hint(view, EVALUATORS[name])["best"]) in view.legal
            assert 0 <= judge(view, played, EVALUATORS[name]).made.chance <= 1


@pytest.mark.parametrize("name", EVALUATORS)
@pytest.mark.parametrize("bid", ["bid C12", "bid D17"])
def test_a_hopeless_bid_is_named_though_another_seat_would_outbid_it(name, bid):
    view = view_after("C2 C4 C7 D3 D6 D8 H4 H6 S3 S7")
    verdict = judge(view, parse_action(bid), EVALUATORS[name])
    assert (verdict.grade, str(verdict.better.action)) == ("mistake", "pass")


@pytest.mark.parametrize("name", EVALUATORS)
def test_a_call_of_a_low_card_and_a_discard_of_the_best_are_named(name):
    hand, bought = "HJ DJ HA HK H9 H4 CA C4 D5 S6", "bid H14, pass, pass, pass, pass"
    for before, move in (bought, "call C2"), (f"{bought}, call SA", "discard HJ DJ HA"):
        verdict = judge(view_after(hand, before), parse_action(move), EVALUATORS[name])
        assert verdict.grade == "mistake"


@pytest.mark.parametrize("name", EVALUATORS)
def test_a_chance_that_is_certain_is_none_or_all(name):
    """Napoleon needs 18. An ally is last to a trick of three point cards, and can trump it."""
    opening = "bid H18, pass, pass, pass, pass, call CA, discard"
    hand = "H4 H7 S4 S6 S7 S8 D3 D5 D7 D8"
    view = view_after(hand, f"{opening}, play CK, play CA, play CT, play C6")
    chances = {each["action"]: each["chance"] for each in hint(view, EVALUATORS[name])["options"]}
    assert chances["play H4"] == chances["play H7"] == 1 > chances["play S4"] > 0

    # The adjutant has no card to stop an ally's taking them.
    hand = "SA C4 C5 S4 S6 S7 D3 D5 D7 D8"
    view = view_after(hand, f"{opening.replace('CA', 'SA')}, play CT, play CK, play CA, play C6")
    assert {each["chance"] for each in hint(view, EVALUATORS[name])["options"]} == {0}
