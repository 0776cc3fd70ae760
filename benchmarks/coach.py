"""How right and how quick the coach is, with the server's evaluator and with the page's.

    python -m benchmarks.coach                   a short run of every part
    python -m benchmarks.coach blunders 200      planted blunders that the review finds
    python -m benchmarks.coach flags 20          master's own moves that it flags, in so many deals
    python -m benchmarks.coach chances 12000     stated chances against results, a position a deal
    python -m benchmarks.coach overbids 100      planted overbids that it names
    python -m benchmarks.coach reviews 200       last resorts, and random play that it lets pass
    python -m benchmarks.coach times 10          a hint, a turning point, and a deal's review

A third word, `search`, `small_search` or `network`, measures that evaluator alone. A fourth is the
most play-outs that it may spend on a decision.
"""

import sys
import time
from collections import Counter
from functools import partial
from itertools import count, islice
from statistics import fmean

from bafuda import search
from bafuda.bots import bot, hard
from bafuda.chance import Chance
from bafuda.coach.advice import hint, score_unit
from bafuda.coach.judging import WORTH_A_WORD, explained, judge, moves_of
from bafuda.coach.reasons import LAST_RESORT
from bafuda.coach.review import review
from bafuda.coach.turning_point import turning_point
from bafuda.napoleon import CLASSIC, COMMON, Deal, Rules
from bafuda.search import small
from benchmarks.blunders import planted, played
from benchmarks.overbids import planted_overbid

EVALUATORS = {"search": search.evaluate, "small_search": small.evaluate, "network": hard.evaluate}


def is_flagged(view, move, evaluate):
    return judge(view, move, evaluate).grade == "mistake"


def blunders(size, evaluators):
    catch("blunder", planted, size, evaluators)


def overbids(size, evaluators):
    catch("overbid", planted_overbid, size, evaluators)


def catch(kind, plant, size, evaluators):
    found = (plant(f"{kind}/{number}") for number in count())
    cases = list(islice(filter(None, found), size))
    for name, evaluate in evaluators.items():
        caught = sum(is_flagged(view, move, evaluate) for view, move in cases)
        print(f"{name}: found {caught} of {size} planted {kind}s ({caught / size:.1%})")


def reviews(size, evaluators):
    """One seat of each deal, among `normal` bots: in turn it plays at random, and as `easy`."""
    for name, evaluate in evaluators.items():
        keys, ends = Counter(), Counter()
        for number in range(size):
            moves = moves_of(weakly_played(number, is_random := number % 2 == 0), 0)
            verdicts = [(view, judge(view, move, evaluate)) for _, view, move in moves]
            faults = [(view, verdict) for view, verdict in verdicts if verdict.grade != "sound"]
            keys.update(explained(*fault)["reason"]["key"] for fault in faults)
            grades = {verdict.grade for _, verdict in faults}
            if is_random:
                end = (
                    "a mistake" if "mistake" in grades else "only doubts" if grades else "no fault"
                )
                is_wrong = not grades and any(is_found_by_long_search(*m[1:]) for m in moves)
                ends[end + ", though a long search finds a mistake" * is_wrong] += 1
        share = keys[LAST_RESORT] / keys.total()
        print(f"{name}: the last resort is {share:.1%} of {keys.total()} reasons: {dict(keys)}")
        print(f"{name}: deals played at random had {dict(ends)}")


def weakly_played(number, is_random):
    luck = Chance(number, "weakly")
    drawn = Rules.drawn_from_all(luck).but(max_bid=20, min_bid=luck.between(11, 13))
    deal = Deal.shuffled(luck.choice([CLASSIC, COMMON, drawn]), seed=number, first=number % 4)
    while not deal.is_over:
        view = deal.view(deal.turn)
        if deal.turn or not is_random:
            action = bot("normal" if deal.turn else "easy")(view, number)
        elif deal.table.phase == "auction":  # Or nearly every deal would be one wild overbid.
            action = luck.choice(view.legal[: 1 if luck.random() < 0.6 else 5])
        else:
            action = luck.choice(view.legal)
        deal = deal.apply(action)
    return deal


def with_playouts(playouts, view, actions, seed, _=None):
    return search.evaluate(view, actions, seed, playouts)


def is_found_by_long_search(view, move):
    if len(view.legal) == 1:
        return False
    long_search = partial(with_playouts, 8000)
    verdict = judge(view, move, long_search, seed=100)
    return verdict.grade == "mistake" and verdict.loss >= WORTH_A_WORD * score_unit(view)


def flags(size, evaluators):
    deals = [played(f"flags/{number}", search.Master()) for number in range(size)]
    moves = [move for deal in deals for seat in range(5) for move in moves_of(deal, seat)]
    choices = [(view, move) for _, view, move in moves if len(view.legal) > 1]
    for name, evaluate in evaluators.items():
        flagged = sum(is_flagged(view, move, evaluate) for view, move in choices)
        share = flagged / len(choices)
        print(f"{name}: flagged {flagged} of master's {len(choices)} free choices ({share:.1%})")


def chances(size, evaluators):
    """In deals by `master`'s network. The search gets the fewest samples that a hint ever has."""
    if "search" in evaluators:
        evaluators = evaluators | {"search": partial(with_playouts, 250)}
    tenths = {name: [[] for _ in range(10)] for name in evaluators}
    for number in range(size):
        deal, luck = played(f"chances/{number}", search.Master(playouts=0)), Chance(number)
        moves = moves_of(deal, seat := luck.below(5))
        _, view, move = luck.choice(moves)
        won = bool(deal.result) and deal.result.scores[seat] > 0
        for name, evaluate in evaluators.items() if deal.result else ():
            chance = evaluate(view, [move], number)[0].chance
            tenths[name][min(9, int(chance * 10))].append((chance, won))
    for name, bins in tenths.items():
        for tenth, cases in enumerate(bins):
            if cases:
                said, won = (fmean(column) for column in zip(*cases, strict=True))
                margin = 1.96 * (said * (1 - said) / len(cases)) ** 0.5
                figures = f"said {said:5.1%}, won {won:5.1%} (luck alone: {margin:.1%})"
                print(f"{name}: {tenth * 10:2}% up, {len(cases):5} positions, {figures}")


def times(size, evaluators):
    deals = [deal for n in range(size) if (deal := played(f"times/{n}", hard.choose)).result]
    # Napoleon has the most decisions, and the widest.
    views = [view for deal in deals for _, view, _ in moves_of(deal, deal.table.napoleon)]
    for name, evaluate in evaluators.items():
        hints = [seconds(hint, view, evaluate) for view in views]
        turns = [seconds(turning_point, deal, deal.table.napoleon, evaluate) for deal in deals]
        wholes = [seconds(list, review(deal, deal.table.napoleon, evaluate)) for deal in deals]
        for what, taken in ("a hint", hints), ("a turning point", turns), ("a review", wholes):
            print(f"{name}: {what} takes {fmean(taken):.2f} s, at most {max(taken):.2f} s")


def seconds(function, *arguments):
    started = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - started


def capped(evaluate, most, view, actions, seed, playouts=None):
    return evaluate(view, actions, seed, min(playouts or most, most))


def main(part=None, size=None, evaluator=None, playouts=None):
    parts = {"blunders": (blunders, 20), "flags": (flags, 1), "chances": (chances, 50)}
    parts |= {"overbids": (overbids, 5), "reviews": (reviews, 4), "times": (times, 2)}
    evaluators = {evaluator: EVALUATORS[evaluator]} if evaluator else EVALUATORS
    if playouts:
        evaluators = {
            name: partial(capped, each, int(playouts)) for name, each in evaluators.items()
        }
    search.warm_up()
    for measure, short in [parts[part]] if part else parts.values():
        measure(int(size or short), evaluators)


if __name__ == "__main__":
    main(*sys.argv[1:])
