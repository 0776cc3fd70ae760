"""A match for a screen."""

from bafuda.napoleon.match import places_of
from bafuda.napoleon.request import Request, write_request
from bafuda.napoleon.rules import DEFAULTS
from bafuda.napoleon.table import Phase
from bafuda.napoleon.view import View
from bafuda.room.game import Seating
from bafuda.room.games.napoleon.deal_view import deal_view, unseen_cards
from bafuda.room.games.napoleon.lineups import seat_names
from bafuda.room.games.napoleon.messages import Helps, MatchView, PlayerView, SheetRow
from bafuda.room.games.napoleon.played import played_match, scored_record
from bafuda.room.games.napoleon.same_cards import same_cards_view
from bafuda.room.games.napoleon.state import State
from bafuda.room.view_cache import cache_last

MOST_LISTED = 300
"""Legal actions in a hint's request. Only the exchange at a table of other than five has more."""


def match_view(state: State, seat: int | None, seating: Seating, left: int | None) -> MatchView:
    """What a seat, or with none a spectator, may see. `left` is the time on the clock."""
    view = _spectators_view(state, seating).copy()
    view["time_left"] = left
    if seat is None:
        return view
    online, lineup = state.opening["online"], state.lineup
    view["deal"] = deal_view(state.deal, seat, open_hands=state.aids["open_hands"])
    if sitter := seating[seat]:
        view["counts"] = state.counts
        view["newcomer"] = lineup is not None and lineup.seat_of(sitter.key) != seat
        is_kept_now = lineup is not None if online else state.is_over
        if is_kept_now:
            view["played"] = played_match(state, sitter.key)
    if not (online or state.challenge):
        view["helps"] = _helps(state, seat)
    return view


def can_summon(state: State, seat: int) -> bool:
    """Whether this seat is Napoleon, and the adjutant still hidden."""
    table = state.deal.table
    return table.phase is Phase.PLAY and table.napoleon == seat and table.came_out is None


@cache_last
def _spectators_view(state: State, seating: Seating) -> MatchView:
    players = _players(state, seating)
    names = [player["name"] for player in players]
    has_record = state.lineup is not None or not state.opening["online"]
    totals = _totals(state.sheet) or [0] * len(players)
    view: MatchView = {
        "id": state.opening["id"],
        "step": state.step,
        "rules": DEFAULTS | state.match.rules.to_json(),
        "players": players,
        "round": state.round,
        "rounds": state.rounds,
        "deal_index": len(state.match.deals) - 1,
        "deal": deal_view(state.deal, None, open_hands=state.aids["open_hands"]),
        "marks": list(state.marks),
        "sheet": list(state.sheet),
        "totals": totals,
        "places": places_of(totals),
        "over": state.is_over,
        "counts": False,
        "record": scored_record(state, names) if has_record else None,
        "played": None,
        "newcomer": False,
        "time_left": None,
        "helps": None,
    }
    if state.challenge:
        view["same_cards"] = same_cards_view(state.opening["challenge"], state.match)
    return view


def _totals(sheet: tuple[SheetRow, ...]) -> list[int]:
    return [
        sum(scores) for scores in zip(*(row["outcome"]["scores"] for row in sheet), strict=True)
    ]


def _players(state: State, seating: Seating) -> list[PlayerView]:
    """A scored deal keeps those who played it, whoever has left or sat down since."""
    lineup = state.lineup
    holders = lineup.seating if lineup else seating
    names = seat_names(holders, state.players["names"])
    players: list[PlayerView] = []
    for seat, (holder, sitter) in enumerate(zip(holders, seating, strict=True)):
        person = sitter if holder and sitter and holder.key == sitter.key else None
        players.append(
            {
                "name": names[seat],
                "level": None if holder else state.players["levels"][seat],
                "away": person is not None and not person.here and not state.is_over,
                "stand_in": person is not None and person.stand_in and not state.is_over,
                "ready": seat in state.ready,
                "timeouts": state.timeouts.count(seat),
            }
        )
    return players


def _helps(state: State, seat: int) -> Helps:
    view, summoned = state.deal.view(seat), "summon" in state.marks
    return {
        "aids": state.aids,
        "unseen": unseen_cards(view) if state.aids["counter"] else None,
        "can_take_back": state.take_back_point(seat) is not None,
        "can_summon": can_summon(state, seat) and not summoned,
        "summoned": summoned,
        "hint_request": _hint_request(view) if state.hinted else None,
    }


def _hint_request(view: View) -> Request:
    return write_request(view._replace(legal=()) if len(view.legal) > MOST_LISTED else view)
