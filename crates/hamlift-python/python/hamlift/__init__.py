"""Hamiltonian cycles in graphs, Cayley graphs and sliding puzzles, each with a proof.

The keywords are the options of the `hamlift` command, with underscores: see `hamlift COMMAND --help`.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from . import _engine
from ._cycle import Cycle
from ._error import Error
from ._given import Question, state_text
from ._results import (
    Answer,
    Checked,
    Compression,
    Enumeration,
    Location,
    R,
    Solution,
    State,
    Verification,
    decode,
    result,
)

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from . import _options

__all__ = [
    'Answer',
    'Checked',
    'Compression',
    'Cycle',
    'Enumeration',
    'Error',
    'Location',
    'Solution',
    'State',
    'Verification',
    'check',
    'compression',
    'enumerate',
    'find',
    'locate',
    'solve',
    'state',
    'verify',
]

# All but the smallest graphs have more cycles than could ever be counted.
_SECONDS_TO_ENUMERATE = 60.0


def _ask(kind: type[R], command: str, given: object, question: Question) -> R:
    return result(kind, decode(_engine.answer(command, given, question.options)), question)


def _text(word: str | Cycle) -> str:
    return word.word if isinstance(word, Cycle) else word


def find(**options: Unpack[_options.Find]) -> Answer:
    """Finds a Hamiltonian cycle, or with `path` a path; or proves that there is none; or gives up."""
    answer = _ask(Answer, 'find', None, Question(options))
    word = answer.word
    answer._lay(word if word is None or '=' in word else f'({word})^{answer.repeat}', answer.states)
    return answer


def compression(**options: Unpack[_options.Compression]) -> Compression:
    """Finds the most symmetric Hamiltonian cycle, and rules out any with more symmetry."""
    found = _ask(Compression, 'compression', None, Question(options))
    found._lay(found.word, found.vertices)
    return found


def check(walk: str | Cycle | Iterable[Any], /, **options: Unpack[_options.Check]) -> Checked:
    """Says what a word traces from the start, or what a list of nodes traces in a `graph`."""
    question = Question(options)
    given: object = walk.word if isinstance(walk, Cycle) else walk
    if isinstance(given, Iterable) and not isinstance(given, str):
        given = [question.label(node) for node in given]
    checked = _ask(Checked, 'check', given, question)
    checked._walk = given
    return checked


def verify(certificate: str, /, **options: Unpack[_options.Limits]) -> Verification:
    """Checks a certificate, with no search. Of several in one text, one that fails decides the outcome."""
    question = Question(options)
    each = decode(_engine.answer('verify', certificate, question.options))
    worst = min(each, key=lambda one: ('no', 'undecided', 'yes').index(one.outcome))
    return result(Verification, SimpleNamespace(**vars(worst), each=each), question)


def enumerate(
    *, count: bool = False, each: Callable[[Any], object] | None = None, **options: Unpack[_options.Enumerate]
) -> Enumeration:
    """Counts the Hamiltonian cycles of a graph, or lists those of a quotient in classes, for 60 seconds by default.

    `count` leaves the classes out. So does `each`, which hears every word or list of nodes as it is found, in both
    directions, and stops the search by returning `False`.
    """
    question = Question(options)
    question.options.setdefault('time_limit', _SECONDS_TO_ENUMERATE)

    def tell(text: str) -> bool:
        cycle = json.loads(text)
        return each is not None and each(cycle if isinstance(cycle, str) else question.nodes(cycle)) is not False

    reply = _engine.enumerate(bool(count or each), tell if each else None, question.options)
    return result(Enumeration, decode(reply), question)


def state(word: str | Cycle, /, **options: Unpack[_options.State]) -> State:
    """The state after the first `at` moves of a word, or after them all."""
    reached = _ask(State, 'state', _text(word), Question(options))
    reached.state = reached._question.state(reached.state)
    return reached


def locate(word: str | Cycle, /, **options: Unpack[_options.Locate]) -> Location:
    """When a word first reaches a `state`, or the state that the scramble `after` leads to."""
    location = _ask(Location, 'locate', _text(word), Question(options))
    location.state = location._question.state(location.state)
    return location


def solve(position: str | Iterable[Any], /, **options: Unpack[_options.Solve]) -> Solution:
    """Solves a sliding puzzle, or says why it cannot be solved. At the time limit, it gives the best so far."""
    return _ask(Solution, 'solve', state_text(position, 'position'), Question(options))
