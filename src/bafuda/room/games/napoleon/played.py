"""A match as one person's history keeps it: their own deals, and no others."""

from dataclasses import replace

from bafuda.napoleon.record import MatchRecord, match_to_json
from bafuda.room.games.napoleon.ledgers import ledger_of
from bafuda.room.games.napoleon.messages import Ledger, PlayedMatch, PlayedRound, SheetRow
from bafuda.room.games.napoleon.state import State
from bafuda.room.view_cache import cache_last


def played_match(state: State, key: str) -> PlayedMatch | None:
    """What this person has played so far, or nothing if none of it belongs in their history."""
    if not state.counts:
        return None
    seats = [lineup.seat_of(key) for lineup in state.lineups]
    rounds = [
        _round(row, seat)
        for row, lineup, seat in zip(state.sheet, state.lineups, seats, strict=True)
        if seat is not None and key in lineup.present
    ]
    if not rounds:
        return None
    last = rounds[-1]
    held_throughout = state.is_over and set(seats) == {last["seat"]}
    played: PlayedMatch = {
        "id": state.opening["id"],
        "seat": last["seat"],
        "place": state.match.places[last["seat"]] if held_throughout else None,
        "rounds": rounds,
        "record": scored_record(state, last["names"]),
        "ledger": _ledger(state),
    }
    if not state.opening["online"]:
        played["levels"] = state.players["levels"][: state.match.rules.seats]
    return played


def scored_record(state: State, names: list[str]) -> MatchRecord:
    """The scored deals and the void ones before them: never cards that are still in play."""
    record = _nameless_record(state).copy()
    record["players"] = names
    deals = record["deals"] = list(record["deals"])
    for row in state.sheet:
        if row["names"] != names:
            deals[row["deal"]] = {**deals[row["deal"]], "players": row["names"]}
    return record


@cache_last
def _nameless_record(state: State) -> MatchRecord:
    kept = state.sheet[-1]["deal"] + 1 if state.sheet else 0
    return match_to_json(replace(state.match, deals=state.match.deals[:kept], players=None))


@cache_last
def _ledger(state: State) -> Ledger:
    return ledger_of(zip(state.sheet, (each.bots for each in state.lineups), strict=True))


def _round(row: SheetRow, seat: int) -> PlayedRound:
    outcome = row["outcome"]
    role = outcome["roles"][seat]
    return {
        "deal": row["deal"],
        "seat": seat,
        "role": "alone" if role == "napoleon" and outcome["adjutant"] is None else role,
        "score": outcome["scores"][seat],
        "won": outcome["winners"][seat],
        "marks": row["marks"],
        "names": row["names"],
    }
