"""Results. Their attributes are the fields of the command's JSON, with underscores."""

from __future__ import annotations

import json
import re
from functools import cache
from types import SimpleNamespace
from typing import Any, Literal, TypeVar

from ._counts import digits, whole
from ._cycle import Cycle, picture
from ._given import Question

Outcome = Literal['yes', 'no', 'undecided']

# JSON holds these fields as strings from 2⁵³ on, which has 16 digits.
COUNTS = frozenset(
    'at automorphisms count cycles firstSeen moves order period remaining repeat states times vertices visited words'.split()  # noqa: E501, SIM905
)
LARGE = re.compile(r'\d{16,}')
LONGEST_SHOWN = 200


@cache
def _attribute(field: str) -> str:
    return 'from_' if field == 'from' else re.sub('[A-Z]', lambda capital: '_' + capital[0].lower(), field)


def _record(fields: dict[str, Any]) -> SimpleNamespace:
    for field in COUNTS.intersection(fields):
        if isinstance(fields[field], str) and LARGE.fullmatch(fields[field]):
            fields[field] = whole(fields[field])
    return SimpleNamespace(**{_attribute(field): value for field, value in fields.items()})


decode = json.JSONDecoder(object_hook=_record).decode


class Result:
    """What every result has. A field that does not apply is `None`, and an object within one is a namespace."""

    _shown: tuple[str, ...] = ()
    _question: Question

    space: str | None = None
    start: str | None = None
    legend: str | None = None
    """On a board from a graph, which edges each letter names."""
    group: Any = None
    """How a group was read."""
    input: Any = None
    """How a graph was read."""
    notes: list[str]
    """What the readers assumed or left out."""

    def __repr__(self) -> str:
        shown = (f'{name}={_brief(value)}' for name in self._shown if (value := getattr(self, name)) is not None)
        return f'{type(self).__name__}({", ".join(shown)})'


def _brief(value: object) -> str:
    text = digits(value) if type(value) is int else repr(value)
    return text if len(text) <= LONGEST_SHOWN else text[:LONGEST_SHOWN] + '…'


R = TypeVar('R', bound=Result)


def result(kind: type[R], record: SimpleNamespace, question: Question) -> R:
    made = kind()
    vars(made).update({'notes': []}, **vars(record), _question=question)
    return made


class Drawn(Result):
    """A result that a notebook shows as a picture."""

    _walk: object = None
    """A word, or the labels along a cycle."""
    certificate: str | None = None
    """The text of a file for `verify`, if there is something to certify."""

    def _repr_svg_(self) -> str | None:
        return picture(self._walk, self._question)


class Found(Drawn):
    cycle: Any = None
    """A list of a graph's nodes, or a `Cycle` of the states of a board or a group. `None` if there is none."""
    word: str | None = None

    def _lay(self, walk: str | None, states: int | None) -> None:
        """Puts the caller's own nodes in `cycle`, or else the states along `walk`."""
        if walk is not None and states is not None:
            self._walk, self.cycle = walk, Cycle(walk, self._question, range(states))
        elif self.cycle is not None:
            self._walk, self.cycle = self.cycle, self._question.nodes(self.cycle)


class Answer(Found):
    """The result of `find`. It is true if a cycle or path was found."""

    _shown = ('status', 'cycle', 'reason')

    status: Literal['found', 'none', 'gave-up']
    checked: bool
    """Whether the kernel has checked the evidence."""
    reason: str | None = None
    obstruction: Any = None
    vertices: int | None = None
    states: int | None = None
    repeat: int | None = None
    levels: list[Any] | None = None
    subgroup: str | None = None
    place_notation: str | None = None

    def __bool__(self) -> bool:
        return self.status == 'found'


class Compression(Found):
    """The result of `compression`: the most symmetric Hamiltonian cycle, and bounds on its symmetry."""

    _shown = ('lower', 'upper', 'automorphisms', 'lcf')

    vertices: int
    automorphisms: int
    lower: int
    upper: int
    lcf: str | None = None
    orders: list[Any]


class Checked(Drawn):
    """The result of `check`."""

    _shown = ('verdict', 'outcome', 'summary')

    verdict: str
    outcome: Outcome
    summary: str | None = None
    moves: int | None = None
    visited: int | None = None
    states: int | None = None
    at: int | None = None
    first_seen: int | None = None
    state: str | None = None
    repeated: Any = None
    levels: list[Any] | None = None
    symmetry: int | None = None


class Verification(Result):
    """The result of `verify`."""

    _shown = ('outcome', 'summary')

    outcome: Outcome
    summary: str
    each: list[Any]
    """The outcome and summary of each certificate in the text."""


class Enumeration(Result):
    """The result of `enumerate`."""

    _shown = ('vertices', 'words', 'cycles', 'complete')

    vertices: int
    words: int
    cycles: int | None = None
    complete: bool
    checked: bool
    subgroup: str | None = None
    classes: list[Any] | None = None


class State(Result):
    """The result of `state`."""

    _shown = ('at', 'state')

    at: int
    state: Any
    tiles: list[int]
    label: str | None = None


class Location(Result):
    """The result of `locate`."""

    _shown = ('outcome', 'at', 'remaining')

    outcome: Outcome
    at: int | None = None
    remaining: int | None = None
    next: str | None = None
    state: Any
    summary: str


class Solution(Result):
    """The result of `solve`."""

    _shown = ('solvable', 'moves', 'length', 'optimal')

    solvable: bool
    reason: str
    position: str
    goal: str
    moves: str | None = None
    length: int | None = None
    lower_bound: int | None = None
    optimal: bool
    nodes: int
