"""What one seat may know: the table, and the cards that it has held."""

from typing import NamedTuple

from bafuda.napoleon.actions import Action
from bafuda.napoleon.cards import Cards, count_points, in_order, without
from bafuda.napoleon.legal import legal_actions
from bafuda.napoleon.rules import Rules
from bafuda.napoleon.scoring import Role
from bafuda.napoleon.table import Phase, Table
from bafuda.napoleon.variant import Variant


class Tally(NamedTuple):
    """Point cards by side. `neutral` ones were taken by a seat whose side is not known."""

    napoleon: int
    allies: int
    neutral: int


class View(NamedTuple):
    """All that a bot, the coach or a screen is given."""

    table: Table
    seat: int
    dealt: Cards
    """The cards dealt to the seat."""
    hand: Cards
    widow: Cards
    """The widow cards that the seat has seen."""
    discards: Cards
    """The seat's own discards."""
    legal: tuple[Action, ...]
    """Empty unless it is the seat's turn."""

    @staticmethod
    def of(
        table: Table, seat: int, dealt: Cards, widow: Cards = (), discards: Cards = ()
    ) -> "View":
        """The view of a seat that has held these cards."""
        dealt, gone = in_order(dealt), {*discards, *table.played}
        hand = without(in_order(dealt + widow) if widow else dealt, gone)
        legal = legal_actions(table, hand, discards) if seat == table.turn else ()
        return View(table, seat, dealt, hand, widow, discards, legal)

    @property
    def rules(self) -> Rules:
        """The options in force."""
        return self.table.rules

    @property
    def variant(self) -> Variant:
        """The rules as data."""
        return self.table.rules.variant

    @property
    def unseen(self) -> Cards:
        """The cards that are in other hands, or buried out of this seat's sight."""
        seen = {*self.dealt, *self.widow, *self.table.shown, *self.table.played}
        return tuple(card for card in self.variant.deck if card not in seen)

    @property
    def roles(self) -> list[Role | None]:
        """Each seat's role, where this seat knows it for certain."""
        table = self.table
        holds_called = table.called in self.dealt + self.widow
        roles = known_roles(table, self.seat if holds_called else table.came_out)
        if table.called:
            roles[self.seat] = roles[self.seat] or "ally"
        return roles

    @property
    def tally(self) -> Tally:
        """The point cards by side, as far as this seat can tell."""
        return tally(self.table, self.roles, self.discards or self.table.shown)


def known_roles(table: Table, holder: int | None) -> list[Role | None]:
    """The roles, for someone who knows the `holder` of the called card, or does not (`None`)."""
    if table.phase in (Phase.AUCTION, Phase.VOID):
        return [None] * table.variant.seats
    roles: list[Role | None] = [None if holder is None else "ally"] * table.variant.seats
    if holder is not None:
        roles[holder] = "adjutant"
    roles[table.napoleon] = "napoleon"
    return roles


def tally(table: Table, roles: list[Role | None], buried: Cards) -> Tally:
    """The point cards by side, for someone who knows these `roles` and these `buried` cards."""
    if table.discard is None:
        return Tally(0, 0, 0)
    taken: dict[Role | None, int] = {"napoleon": 0, "adjutant": 0, "ally": 0, None: 0}
    for role, points in zip(roles, table.with_buried(buried), strict=True):
        taken[role] += points
    if table.buried_to is None:
        taken["ally" if table.rules.buried_points == "allies" else None] += count_points(buried)
    return Tally(taken["napoleon"] + taken["adjutant"], taken["ally"], taken[None])
