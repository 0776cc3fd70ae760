"""Deals the cards that a seat has not seen, as a network believes them to lie.

Every card has a weight for each place, and a world is drawn in proportion to the product of its
weights. Counting the ways to fill each remainder of the places makes the draw exact: no world
breaks what the seat has seen, and none is thrown away.
"""

from math import exp

from bafuda.bots.bitboard import state as at
from bafuda.bots.bitboard.bits import CARDS, DECK, count, nth, top
from bafuda.bots.bitboard.features import slot
from bafuda.bots.bitboard.habits import THUMB_BIDS, THUMB_PLAYS, any_habits, temperament
from bafuda.bots.bitboard.outcome import unseen
from bafuda.bots.bitboard.rules import shown_cards
from bafuda.bots.bitboard.state import (
    MOVES,
    PLACES,
    SEATS,
    Floats,
    State,
    below,
    seat_after,
    shuffle_widow,
)

# A guess holds each card's weights, each seat's chance of each habit, and then the ways.
_HABITS = CARDS * PLACES
_WAYS = _HABITS + 2 * SEATS
_DOUBT = 0.003  # no card is thought less likely than this to be in a place where it can be
_FINE = 1 << 30


def guess_size(s: State) -> int:
    size = 1
    for place in range(PLACES):
        size *= _room(s, place) + 1
    return _WAYS + size


def make_guess(s: State, beliefs: Floats, guess: Floats) -> None:
    """Fill in `guess`, which starts as zeros, from the beliefs of the seat in turn."""
    hidden = unseen(s)
    for card in range(CARDS):
        if hidden >> card & 1:
            _weigh(s, card, beliefs, guess)
    for place in range(PLACES):
        _soften(place, guess)
    for step in range(1, SEATS):
        for habit in range(2):
            chance = 1 / (1 + exp(-beliefs[(step - 1) * MOVES + CARDS + habit]))
            guess[_HABITS + 2 * seat_after(s[at.TURN], step) + habit] = chance
    _count_ways(s, guess)


def draw_world(s: State, guess: Floats) -> None:
    """Deal out the unseen cards of `s`, which is the state that `guess` was made for."""
    hidden, rooms, remainder = unseen(s), _rooms(s), len(guess) - _WAYS - 1
    left = rooms
    while hidden:
        card = top(hidden)
        hidden ^= 1 << card
        mark = guess[_WAYS + remainder] * below(s, _FINE) / _FINE
        stride, chosen, chosen_stride = 1, 0, 0
        for place in range(PLACES):
            if left >> 4 * place & 15 and mark >= 0 and guess[card * PLACES + place]:
                ways = guess[card * PLACES + place] * guess[_WAYS + remainder - stride]
                if ways:
                    mark, chosen, chosen_stride = mark - ways, place, stride
            stride *= (rooms >> 4 * place & 15) + 1
        s[at.HAND + chosen] |= 1 << card
        left -= 1 << 4 * chosen
        remainder -= chosen_stride
    shuffle_widow(s)


def draw_styles(s: State, guess: Floats) -> None:
    """Seat club players where they seem to sit. One draw serves all: like sits with like."""
    mark = below(s, _FINE) / _FINE
    for seat in range(SEATS):
        if mark < guess[_HABITS + 2 * seat]:
            plays = THUMB_PLAYS if mark < guess[_HABITS + 2 * seat + 1] else 0
            s[at.STYLE + seat] = THUMB_BIDS | plays | temperament(s)
            s[at.HABITS + seat] = any_habits(s)


def is_possible(guess: Floats) -> bool:
    return guess[len(guess) - 1] > 0


def _room(s: State, place: int) -> int:
    """How many unseen cards are in a place."""
    if place < SEATS:
        return 0 if place == s[at.TURN] else 10 - count(s[at.PLAYED + place])
    if at.HAND + place == at.DISCARDS:
        return s[at.DISCARDED] - count(s[at.DISCARDS])
    if s[at.OPTIONS] & at.PICKUP and s[at.PHASE] >= at.EXCHANGE:
        return 0
    return 3 - s[at.DISCARDED] if s[at.PHASE] == at.PLAY else 3


def _rooms(s: State) -> int:
    """Each place's room, in four bits."""
    rooms = 0
    for place in range(PLACES):
        rooms |= _room(s, place) << 4 * place
    return rooms


def _weigh(s: State, card: int, beliefs: Floats, guess: Floats) -> None:
    column, total = slot(s, card), 0.0
    for row in range(SEATS):
        total += exp(beliefs[row * MOVES + column])
    buried = _room(s, SEATS) + _room(s, SEATS + 1)
    for place in range(PLACES):
        room = _room(s, place)
        if not room or not _allowed(s, place) >> card & 1:
            continue
        row = (place - s[at.TURN] + SEATS - 1) % SEATS if place < SEATS else SEATS - 1
        chance = max(exp(beliefs[row * MOVES + column]) / total, _DOUBT)
        guess[card * PLACES + place] = chance if place < SEATS else chance * room / buried


def _allowed(s: State, place: int) -> int:
    if place < SEATS:
        return DECK & ~s[at.LACKS + place]
    return DECK & ~shown_cards(s) if at.HAND + place == at.DISCARDS else DECK


def _soften(place: int, guess: Floats) -> None:
    """Fixing how many cards a place holds makes likely cards likelier still. Undo that."""
    spread = 0.0
    for card in range(CARDS):
        chance = guess[card * PLACES + place]
        spread += chance * (1 - chance)
    for card in range(CARDS):
        chance = guess[card * PLACES + place]
        guess[card * PLACES + place] *= exp(-chance / max(spread - chance * (1 - chance), 0.7))


def _count_ways(s: State, guess: Floats) -> None:
    """For each remainder of room, the weight of all the ways to put the lowest cards in it."""
    hidden, rooms = unseen(s), _rooms(s)
    left = cards = 0
    guess[_WAYS] = 1.0
    for remainder in range(1, len(guess) - _WAYS):
        shift = 0  # count up, with each place as a digit
        while left >> shift & 15 == rooms >> shift & 15:
            cards -= left >> shift & 15
            left &= ~(15 << shift)
            shift += 4
        left, cards = left + (1 << shift), cards + 1
        card, stride, ways = nth(hidden, cards - 1), 1, 0.0
        for place in range(PLACES):
            if left >> 4 * place & 15:
                ways += guess[card * PLACES + place] * guess[_WAYS + remainder - stride]
            stride *= (rooms >> 4 * place & 15) + 1
        guess[_WAYS + remainder] = ways
