"""Every member of a room is sent a view of the same values, so what they share is built once."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, cast

F = TypeVar("F", bound="Callable[..., object]")


def cache_last(build: F) -> F:
    """Remembers the last call, by identity: hashing a game would cost more than it saves."""
    # The values are kept, so that no others can take their ids.
    last: tuple[list[int], object, object] = ([], None, None)

    @wraps(build)
    def remembering(*values: object) -> object:
        nonlocal last
        call, ids = last, list(map(id, values))
        if call[0] != ids:
            call = last = (ids, values, build(*values))
        return call[2]

    return cast(F, remembering)
