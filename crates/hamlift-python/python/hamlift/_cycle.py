"""The states of a Hamiltonian cycle or path, however many."""

from __future__ import annotations

import operator
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, SupportsIndex, overload

from . import _engine
from ._counts import digits, whole
from ._error import Error
from ._given import Question, state_text

STATES_PER_CALL = 4096


class Cycle(Sequence[Any]):
    """A lazy sequence: item i is the state after i moves, and each state is there once. A slice is lazy too."""

    __module__ = 'hamlift'

    def __init__(self, word: str, question: Question, moves: range, is_slice: bool = False) -> None:
        self._word = word
        self._is_slice = is_slice
        self._question = question
        self._moves = moves

    @cached_property
    def _route(self) -> _engine.Route:
        return _engine.Route(self._word, self._question.shared_with('state'))

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != '_route'}

    @property
    def word(self) -> str:
        """The walk, as `check` reads it."""
        if self._is_slice:
            raise Error('a slice has no word of its own; give the whole cycle')
        return self._word

    @property
    def length(self) -> int:
        """The number of states. Python's `len` overflows at 2⁶³."""
        return self._moves.index(self._moves[-1]) + 1 if self._moves else 0

    def __len__(self) -> int:
        return self.length

    def __bool__(self) -> bool:
        return bool(self._moves)

    @overload
    def __getitem__(self, index: SupportsIndex) -> Any: ...
    @overload
    def __getitem__(self, index: slice) -> Cycle: ...
    def __getitem__(self, index: SupportsIndex | slice) -> Any:
        if isinstance(index, slice):
            part = Cycle(self._word, self._question, self._moves[index], is_slice=True)
            part._route = self._route
            return part
        if not -self.length <= operator.index(index) < self.length:
            raise IndexError('the cycle has no such state')
        return self._question.state(self._route.states(digits(self._moves[index]), 1)[0])

    def __iter__(self) -> Iterator[Any]:
        moves, size = self._moves, 1
        while moves:
            part, moves = moves[:size], moves[size:]
            states = self._route.states(digits(min(part[0], part[-1])), len(part))
            yield from map(self._question.state, states if part.step > 0 else reversed(states))
            # A short loop should not wait for a long batch.
            size = min(2 * size, STATES_PER_CALL) if abs(part.step) == 1 else 1

    def __reversed__(self) -> Iterator[Any]:
        return iter(self[::-1])

    def index(self, value: Any, start: int = 0, stop: int | None = None) -> int:
        """Where a state is, found without a walk. It raises `Error`, a `ValueError`, if it is not there."""
        at = self._route.locate(state_text(value, 'state'))
        move = None if at is None else whole(at)
        if move is None or move not in self._moves[start:stop]:
            raise Error(f'{value} is not among these states')
        return self._moves.index(move)

    def __contains__(self, value: object) -> bool:
        try:
            self.index(value)
        except Error as error:
            if error.kind not in ('syntax', 'invalid'):
                raise
            return False
        return True

    def count(self, value: Any) -> int:
        return int(value in self)

    def __repr__(self) -> str:
        return f'<Cycle of {digits(self.length)} states>'

    def _repr_svg_(self) -> str | None:
        return None if self._is_slice else picture(self._word, self._question)


def picture(walk: object, question: Question) -> str | None:
    """For a notebook, which shows the `repr` where there is nothing to draw."""
    try:
        return _engine.figure(walk, question.shared_with('draw') | {'time_limit': 5.0})
    except Error:
        return None
