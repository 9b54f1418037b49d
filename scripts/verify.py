#!/usr/bin/env python3
"""A second verifier of hamlift's certificates. It shares no code with the first, and needs only Python 3.10.

It stays one file, so that it can be sent with a certificate.

Usage: verify.py FILE, or - for standard input.

Exit status: 0 if every certificate in the file proves its claim; 1 if one does not; 2 if the file is no certificate,
or is past a limit; 3 if one rests on a search, which is not repeated. docs/certificates.md has the format.
"""

from __future__ import annotations

import codecs
import json
import math
import random
import re
import sys
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import accumulate, count, pairwise
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

# The limits of the format.
MOST_BYTES = 512 << 20
MOST_CELLS, MOST_POINTS, MOST_LETTERS, MOST_VERTICES = 100, 4096, 254, 10**6
MOST_NAME_BYTES, MOST_DEFINED_BYTES = 255, 32
MOST_DIGITS, MOST_BITS, MOST_NESTING, MOST_SUFFIXES = 100_000, 332_200, 256, 3
MOST_BUILT, MOST_STEPS = 400_000, 40_000_000
# Where a proof of a word ends.
MOST_ITEMS, MOST_SPELT, MOST_LISTED, MOST_WALKED, MOST_ROUNDS = 1 << 20, 1 << 12, 1 << 11, 1 << 36, 1 << 53
# This verifier's own limits, in bytes: on the states of a walk, and on any other table.
MOST_WALK_MEMORY, MOST_MEMORY = 12 << 30, 4 << 30


class RefusedError(Exception):
    """The text is no certificate, or is past a limit."""


class NotProvedError(Exception):
    """The evidence does not bear out the claim."""


def expect(holds: object, refusal: str) -> None:
    if not holds:
        raise RefusedError(refusal)


def require(holds: object, fault: str) -> None:
    if not holds:
        raise NotProvedError(fault)


def reserve(size: int, what: str) -> None:
    expect(size <= MOST_MEMORY, f'{what} needs too much memory')


# ---- The fields. A reader takes a value of JSON and its field's name, and refuses any value of another type.

Json = dict[str, Any]
Reader = Callable[[Any, str], Any]


def typed(kind: type, description: str) -> Reader:
    def read(value: Any, name: str) -> Any:
        expect(type(value) is kind, f'{name} must be {description}')
        return value

    return read


TEXT, FLAG, OBJECT = typed(str, 'a string'), typed(bool, 'true or false'), typed(dict, 'an object')


def integer(least: int, bound: int) -> Reader:
    def read(value: Any, name: str) -> int:
        if type(value) is int and least <= value < bound:
            return value
        raise RefusedError(f'{name} must have whole numbers from {least} to {bound - 1}')

    return read


NUMBER, LOOK, SIGNED = integer(0, 1 << 64), integer(0, 1 << 16), integer(-1 << 31, 1 << 31)


def from_digits(digits: str) -> int:
    expect(len(digits) <= MOST_DIGITS, 'a number is past the limit of 100,000 digits')
    return int(digits)


def big_count(value: Any, name: str) -> int:
    is_digits = isinstance(value, str) and value.isascii() and value.isdigit()
    return from_digits(value) if is_digits else int(NUMBER(value, name))


def list_of(item: Reader, length: int | None = None) -> Reader:
    def read(value: Any, name: str) -> list[Any]:
        expect(type(value) is list and length in (None, len(value)), f'{name} must be a list of the right length')
        return [item(one, name) for one in value]

    return read


def record(**fields: Reader) -> Reader:
    """An object with exactly these fields. One whose name is given with a final _ may be left out."""
    readers = {key.rstrip('_'): reader for key, reader in fields.items()}

    def read(value: Any, name: str) -> Json:
        for key in OBJECT(value, name):
            expect(key in readers, f'{name} has a field {key[:40]!r} that does not belong there')
        for key in fields:
            expect(key in value or key.endswith('_'), f'{name} lacks the field {key}')
        return {key: readers[key](own, key) for key, own in value.items()}

    return read


NUMBERS, LOOKS, PAIRS = list_of(NUMBER), list_of(LOOK), list_of(list_of(NUMBER, 2))
CUT, CLAUSE = record(cut=NUMBERS), record(clause=list_of(SIGNED), by=NUMBERS)


def read_inference(value: Any, name: str) -> Any:
    return (CUT if 'cut' in OBJECT(value, name) else CLAUSE)(value, 'a line')


def read_obstruction(value: Any, name: str, is_inner: bool = False) -> Any:
    kind = TEXT(OBJECT(value, name).get('kind'), 'kind')
    expect(kind in OBSTRUCTIONS and not (is_inner and kind == 'reduced'), 'the obstruction is of no known kind')
    fields = {'larger': NUMBERS} if kind == 'colours' and 'larger' in value else OBSTRUCTIONS[kind]
    expect(kind != 'forced-edges' or ('stranded' in value) != ('cycle' in value), 'give stranded or else cycle')
    return record(kind=TEXT, **fields)(value, name)


OBSTRUCTIONS: dict[str, dict[str, Reader]] = {
    'too-small': {},
    'exhaustive-search': {},
    'unreachable': {},
    'parity': {},
    'colours': {'even': big_count, 'odd': big_count},
    'dead-end': {'cell': NUMBER},
    'forced-cycle': {'word': TEXT, 'repeat': big_count, 'cycles': big_count},
    'flow': {'weights': list_of(SIGNED)},
    'rankin': {'generators': list_of(TEXT, 2), 'order': big_count, 'index': big_count},
    'majority': {'place': NUMBER, 'look': LOOK},
    'dead-state': {'state': LOOKS},
    'disconnected': {'part': NUMBERS},
    'degree': {'vertices': NUMBERS},
    'cut-vertex': {'vertex': NUMBER},
    'forced-edges': {'forcing': NUMBERS, 'stranded_': NUMBER, 'cycle_': NUMBERS},
    'grinberg': {'faces': list_of(NUMBERS)},
    'refutation': {'lines': list_of(read_inference)},
    'reduced': {'obstruction': lambda value, name: read_obstruction(value, name, is_inner=True)},
}


def space_fields(space: Json, version: int) -> dict[str, Reader]:
    if 'edges' in space:
        added = {'directed_': FLAG, 'fixed_': PAIRS, 'from_': NUMBER, 'to_': NUMBER} if version > 1 else {}
        return {'vertices': NUMBER, 'first': NUMBER, 'edges': PAIRS, 'labels_': list_of(TEXT), **added}
    start = {'start': LOOKS} if version > 1 else {}
    if 'board' in space:
        return {'board': TEXT, 'letters_': TEXT, **start}
    if 'moves' in space and version > 1:
        return {'moves': list_of(record(name=TEXT, steps=PAIRS)), **start}
    generators = list_of(record(name=TEXT, cycles=list_of(NUMBERS)))
    return {'generators': generators, 'directed': FLAG, 'leftToRight': FLAG, **start}


def evidence_fields(certificate: Json, version: int, is_graph: bool) -> dict[str, Reader]:
    claim = TEXT(certificate.get('claim'), 'claim')
    if claim == 'compression' and is_graph:
        lower, upper = (NUMBER(certificate.get(bound), bound) for bound in ('lower', 'upper'))
        classes = list_of(record(order=NUMBER, generator=NUMBERS, obstruction=read_obstruction), None if upper else 0)
        null = typed(type(None), 'left out with these bounds')
        cycle = {'cycle': NUMBERS} if lower else {'cycle_': null}
        obstruction: dict[str, Reader] = {'obstruction_': null} if upper else {'obstruction': read_obstruction}
        return {'lower': NUMBER, 'upper': NUMBER, 'classes': classes, **cycle, **obstruction}
    expect(re.fullmatch('(no-)?hamiltonian-(cycle|path)', claim), 'the claim is of no kind known for this space')
    end = {'end_': LOOKS} if version > 1 and not is_graph and claim.endswith('-path') else {}
    if claim.startswith('no-'):
        return {'obstruction': read_obstruction, **end}
    return {'cycle': NUMBERS} if is_graph else {'word': TEXT, 'repeat': big_count, **end}


def read_certificate(value: Any) -> Any:
    version = integer(1, 3)(OBJECT(value, 'a certificate').get('version'), 'version')
    space = OBJECT(value.get('space'), 'space')
    evidence = evidence_fields(value, version, 'edges' in space)
    reader = record(version=NUMBER, space=record(**space_fields(space, version)), claim=TEXT, **evidence)
    return reader(value, 'the certificate')


def json_values(text: str) -> Iterator[Any]:
    """Python's reader would take a doubled key, half a surrogate pair, and -0 for a whole number."""

    def unique(pairs: list[tuple[str, Any]]) -> Json:
        fields = dict(pairs)
        expect(len(fields) == len(pairs), 'a field is given twice')
        return fields

    def number(digits: str) -> float:
        return int(digits) if len(digits) <= 20 and digits != '-0' else math.nan

    decoder, space = json.JSONDecoder(object_pairs_hook=unique, parse_int=number), re.compile(r'[^ \t\r\n]')
    end = 0
    while first := space.search(text, end):
        value, end = decoder.raw_decode(text, first.start())
        if text.find('\\u', first.start(), end) >= 0:
            json.dumps(value, ensure_ascii=False).encode()
        yield value


# ---- Permutations. On up to 256 points they are 256 bytes, so that `translate` multiplies them.

Perm = bytes | tuple[int, ...]
Vertex = TypeVar('Vertex', bound=Hashable)
BYTES, POINTS = bytes(range(256)), tuple(range(MOST_POINTS))


def packed(images: Iterable[int]) -> Perm:
    listed = tuple(images)
    return listed if len(listed) > 256 else bytes(listed) + BYTES[len(listed) :]


def changed(a: Perm, images: dict[int, int]) -> Perm:
    return packed(images.get(point, image) for point, image in enumerate(a))


def times(a: Perm, b: Perm) -> Perm:
    """(ab)(i) = a(b(i))."""
    return b.translate(a) if isinstance(a, bytes) and isinstance(b, bytes) else tuple(itemgetter(*b)(a))


def inverse(a: Perm) -> Perm:
    return bytes.maketrans(a, BYTES) if isinstance(a, bytes) else tuple(sorted(POINTS[: len(a)], key=a.__getitem__))


def reach(first: Vertex, neighbours: Callable[[Vertex], Iterable[Vertex]]) -> list[Vertex]:
    found, seen = [first], {first}
    for here in found:
        for there in neighbours(here):
            if there not in seen:
                seen.add(there)
                found.append(there)
    return found


def classes_of(members: Iterable[int], neighbours: Callable[[int], Iterable[int]]) -> list[list[int]]:
    """The orbits of a group, or the components of a graph."""
    found: list[list[int]] = []
    seen: set[int] = set()
    for member in members:
        if member not in seen:
            found.append(reach(member, neighbours))
            seen.update(found[-1])
    return found


def cycles(a: Perm) -> list[list[int]]:
    return classes_of((point for point, image in enumerate(a) if point != image), lambda point: (a[point],))


def order(a: Perm) -> int:
    return math.lcm(*map(len, cycles(a)))


def power(a: Perm, exponent: int) -> Perm:
    turned = ((cycle, exponent % len(cycle)) for cycle in cycles(a))
    return changed(a, {p: q for cycle, by in turned for p, q in zip(cycle, cycle[by:] + cycle[:by], strict=True)})


def fixing(a: Perm, points: Iterable[int]) -> Perm:
    return changed(a, {point: point for point in points})


# ---- Counting states


class Link(NamedTuple):
    base: int
    generators: list[Perm]
    back: dict[int, Perm]
    """For each image of the base point, a member that brings it back."""


class Chain:
    """A group, by Schreier-Sims. Each link is the stabiliser of the base points before it."""

    def __init__(self, identity: Perm, generators: Iterable[Perm] = ()) -> None:
        self.identity = identity
        self.links: list[Link] = []
        for generator in generators:
            self.add(generator)

    def order(self) -> int:
        return math.prod(len(link.back) for link in self.links)

    def contains(self, g: Perm, depth: int = 0) -> bool:
        for base, _, back in self.links[depth:]:
            if g[base] != base:
                if g[base] not in back:
                    return False
                g = times(back[g[base]], g)
        return g == self.identity

    def add(self, g: Perm, depth: int = 0) -> None:
        if self.contains(g, depth):
            return
        reserve(8 * len(g) * sum(len(link.back) for link in self.links), 'the order of the group')
        if depth == len(self.links):
            moved = next(point for point, image in enumerate(g) if point != image)
            self.links.append(Link(moved, [], {moved: self.identity}))
        base, generators, back = self.links[depth]
        generators.append(g)
        pending = [(g, image) for image in back]
        for generator, image in pending:
            product = times(generator, inverse(back[image]))
            if product[base] in back:
                self.add(times(back[product[base]], product), depth + 1)
            else:
                back[product[base]] = inverse(product)
                pending += [(each, product[base]) for each in generators]


def alternating_orbits(orbits: list[list[int]], generators: list[Perm]) -> list[list[int]]:
    """Orbits whose every even permutation is in the group. Missing one only costs time.

    Jordan: a transitive group with a cycle of prime length p, n/2 < p < n - 2, has them all. If p divides no other
    length of a member's cycles, a power of that member is such a cycle."""
    large = [orbit for orbit in orbits if len(orbit) >= 8]
    if not large:
        return []
    orbit_of = {point: index for index, orbit in enumerate(large) for point in orbit}
    proved: set[int] = set()
    rng, pool, member = random.Random(0), generators * 2, generators[0]
    for _ in range(400):
        for _ in generators:
            own, other = rng.sample(range(len(pool)), 2)
            pool[own] = times(pool[own], pool[other])
            member = times(member, pool[own])
        lengths = {cycle[0]: len(cycle) for cycle in cycles(member)}
        for point, p in lengths.items():
            n = len(large[orbit_of[point]]) if point in orbit_of else 0
            is_long_prime = n < 2 * p < 2 * n - 4 and all(p % divisor for divisor in range(2, p))
            if is_long_prime and sum(length % p == 0 for length in lengths.values()) == 1:
                proved.add(orbit_of[point])
        if len(proved) == len(large):
            break
    return [large[index] for index in sorted(proved)]


class Arrangements:
    """What a group can make of pieces with these looks: how many arrangements, and which.

    The number is a product of orbit lengths. First come the orbits with all even permutations; then each set of like
    pieces, under the stabiliser of the sets before it; and last the order of what is left."""

    def __init__(self, generators: list[Perm], looks: list[int]) -> None:
        self.identity = packed(range(len(looks)))
        orbits = classes_of(range(len(looks)), lambda point: (g[point] for g in generators))
        self.orbit_of = {point: orbit[0] for orbit in orbits for point in orbit}
        # Pieces that no moves can exchange count as different, which changes no state.
        self.alike: dict[tuple[int, int], list[int]] = defaultdict(list)
        for piece, look in enumerate(looks):
            self.alike[self.orbit_of[piece], look].append(piece)
        self.are_distinct = len(self.alike) == len(looks)

        self.count = 1
        self.giants: list[tuple[list[int], bool]] = []
        for orbit in alternating_orbits(orbits, generators):
            # Two like pieces make up for any parity.
            repeats = math.prod(map(math.factorial, Counter(looks[piece] for piece in orbit).values()))
            self.count *= math.factorial(len(orbit)) // max(repeats, 2)
            self.giants.append((orbit, repeats == 1))
        generators = list(dict.fromkeys(map(self.without_giants, generators)))
        counted = {piece for orbit, _ in self.giants for piece in orbit}
        self.sets: list[tuple[list[int], dict[frozenset[int], Perm]]] = []
        for pieces in self.alike.values():
            if len(pieces) > 1 and pieces[0] not in counted:
                generators = self.take_set(pieces, generators)
        self.rest = Chain(self.identity, generators)
        self.count *= self.rest.order()

    def without_giants(self, g: Perm) -> Perm:
        """Leaves of what g does to each such orbit at most its parity, as an exchange of two points."""
        for orbit, has_parity in self.giants:
            members = set(orbit)
            is_odd = has_parity and sum(len(cycle) - 1 for cycle in cycles(g) if cycle[0] in members) % 2
            g = changed(fixing(g, orbit), {orbit[0]: orbit[1], orbit[1]: orbit[0]} if is_odd else {})
        return g

    def take_set(self, pieces: list[int], generators: list[Perm]) -> list[Perm]:
        """Counts the images of a set, and gives generators of its stabiliser by Schreier's lemma."""
        image = itemgetter(*pieces)
        members = {frozenset(pieces): self.identity}
        pending = [self.identity]
        for member in pending:
            reserve(len(members) * (500 + 60 * len(pieces) + 8 * len(member)), 'counting the like pieces')
            for product in (times(g, member) for g in generators):
                if (places := frozenset(image(product))) not in members:
                    members[places] = product
                    pending.append(product)
        self.count *= len(members)
        self.sets.append((pieces, members))
        wanted, stabiliser = Chain(self.identity, generators).order() // len(members), Chain(self.identity)
        for product in (times(g, member) for member in members.values() for g in generators):
            if stabiliser.order() == wanted:
                break
            stabiliser.add(times(inverse(members[frozenset(image(product))]), product))
        return [fixing(g, pieces) for link in stabiliser.links[:1] for g in link.generators]

    def contains(self, looks: list[int]) -> bool:
        left = {key: list(pieces) for key, pieces in self.alike.items()}
        try:
            g = self.without_giants(packed(left[self.orbit_of[place], look].pop() for place, look in enumerate(looks)))
            for pieces, members in self.sets:
                g = fixing(times(g, members[frozenset(itemgetter(*pieces)(inverse(g)))]), pieces)
        except LookupError:
            return False
        return self.rest.contains(g)


# ---- Puzzles. A piece is named by the place where it starts, and a state lists the piece in each place. A move
# multiplies a state on the right, and a relabelling on the left, so the two commute.

NAME_LETTER = '[A-Za-z\xa1-\U0010ffff]'
Steps = dict[int, int]


def check_names(names: list[str]) -> None:
    expect(len(names) <= MOST_LETTERS, 'the moves are past the limit of 254')
    for name in names:
        is_plain = re.fullmatch(f'(?:{NAME_LETTER}|[0-9_])+', name) and not re.fullmatch('[0-9]+', name)
        is_fit = is_plain and len(name.encode()) <= MOST_NAME_BYTES and names.count(name) == 1
        expect(is_fit, f'{name[:40]!r} cannot name this move')


class Puzzle:
    name: str
    start: list[int]
    degree: int
    moves: dict[str, dict[int, Perm]]
    """By letter, and then by the cell of the blank. In a group that is 0."""
    undo: dict[str, str]
    directed: bool
    blank: int | None
    arrangements: Arrangements
    states: int

    @cached_property
    def identity(self) -> Perm:
        return packed(range(self.degree))

    @property
    def shortest_cycle(self) -> int:
        return 2 if self.directed else 3

    @cached_property
    def class_of(self) -> Perm:
        """By piece, the least that is like it."""
        return changed(self.identity, {p: like[0] for like in self.arrangements.alike.values() for p in like})

    def cell(self, state: Perm) -> int:
        return 0 if self.blank is None else state.index(self.blank)

    def step(self, state: Perm, letter: str) -> Perm:
        move = self.moves[letter].get(0 if self.blank is None else state.index(self.blank))
        if move is None:
            raise NotProvedError('a move leaves the board')
        return times(state, move)

    def position(self, state: Perm) -> list[int]:
        return [self.start[piece] for piece in state[: len(self.start)]]

    def around(self, state: Perm) -> Iterator[Perm]:
        cell = self.cell(state)
        return (times(state, move[cell]) for move in self.moves.values() if cell in move)

    def can_reach(self, position: list[int]) -> bool:
        return len(position) == len(self.start) and self.arrangements.contains(position)

    def for_letters(self, _letters: set[str]) -> Puzzle:
        """The same puzzle, with as many relabellings as a word in these letters allows."""
        return self


class Group(Puzzle):
    def __init__(self, space: Json) -> None:
        names = [generator['name'] for generator in space['generators']]
        points = [p for generator in space['generators'] for cycle in generator['cycles'] for p in cycle]
        first = min([1, *points])
        least_degree = max([first, *points]) + 1 - first
        self.degree = len(space['start']) if 'start' in space else least_degree
        expect(self.degree <= MOST_POINTS, 'the group is past the limit of 4,096 points')
        expect(names and self.degree >= least_degree, 'a group needs a generator, and a look for each point')
        check_names(names)
        self.start, self.directed, self.blank = space.get('start', list(range(self.degree))), space['directed'], None

        perms: dict[str, Perm] = {}
        for name, generator in zip(names, space['generators'], strict=True):
            images = {a - first: b - first for cycle in generator['cycles'] for a, b in pairwise(cycle + cycle[:1])}
            expect(len(images) == sum(map(len, generator['cycles'])), f'the cycles of {name} are not disjoint')
            # Inverses multiply the other way round.
            perm = changed(self.identity, images)
            perms[name] = inverse(perm) if space['leftToRight'] else perm
        self.generators = list(dict.fromkeys(g for g in perms.values() if g != self.identity))
        self.undo = {}
        for name in [] if self.directed else names:
            back = inverse(perms[name])
            self.undo[name] = next((other for other in perms if perms[other] == back), name + "'")
            perms[self.undo[name]] = back
            self.undo.setdefault(self.undo[name], name)
        expect(len(perms) <= MOST_LETTERS, 'the moves and their inverses are past the limit of 254')
        self.moves = {name: {0: perm} for name, perm in perms.items()}

        self.arrangements = Arrangements(self.generators, self.start)
        self.states = self.arrangements.count
        kind = 'directed ' * self.directed + ('Cayley' if self.arrangements.are_distinct else 'Schreier')
        self.name = f'the {kind} graph of {", ".join(names)} on {self.degree:,} points'
        self.name += '' if self.arrangements.are_distinct else f' from {spaced(self.start)}'


class Board(Puzzle):
    """`shifts` may be symmetries of the board. They commute, and no product of them fixes a cell."""

    directed = False

    def __init__(self, name: str, steps: dict[str, Steps], start: list[int], shifts: Sequence[Steps] = ()) -> None:
        expect(2 <= len(start) <= MOST_CELLS, 'a board has from 2 to 100 cells')
        expect(start.count(0) == 1, 'the start needs one blank, written 0')
        self.name, self.steps, self.shifts = f'{name} from {spaced(start)}', steps, shifts
        self.start, self.degree = start, len(start)
        self.blank = self.home = start.index(0)
        letter_with = {frozenset(own.items()): letter for letter, own in steps.items()}
        reverses = {letter: frozenset((b, a) for a, b in own.items()) for letter, own in steps.items()}
        expect(all(reverse in letter_with for reverse in reverses.values()), 'the reverse of a move must be a move')
        self.undo = {letter: letter_with[reverse] for letter, reverse in reverses.items()}
        self.moves = {letter: {a: exchange(a, b) for a, b in own.items()} for letter, own in steps.items()}
        self.neighbours = [{own[cell] for own in steps.values() if cell in own} for cell in range(len(start))]
        self.edges = [(a, b) for a, around in enumerate(self.neighbours) for b in around if a < b]

        # One state for each cell of the blank, along a tree. The other edges close loops, which generate the group
        # of the states with the blank at home. Every cell has as many.
        self.frames = {self.home: self.identity}
        for a in reach(self.home, self.neighbours.__getitem__):
            for b in self.neighbours[a]:
                self.frames.setdefault(b, times(self.frames[a], exchange(a, b)))
        expect(len(self.frames) == len(start), 'the board is not connected')
        loops = {times(times(self.frames[a], exchange(a, b)), inverse(self.frames[b])) for a, b in self.edges}
        self.arrangements = Arrangements(sorted(loops - {self.identity}), start)
        self.states = len(start) * self.arrangements.count

    def can_reach(self, position: list[int]) -> bool:
        if sorted(position) != sorted(self.start):
            return False
        home = inverse(self.frames[position.index(0)])
        return self.arrangements.contains([position[cell] for cell in home[: self.degree]])

    def for_letters(self, letters: set[str]) -> Puzzle:
        """Lists the pieces as the blank sees them, shifting the board back after each move. Each shift also turns a
        cycle of further points, so that it becomes a relabelling."""
        shifted, products = copy(self), [self.identity]
        for shift in self.shifts:
            moves = (self.steps[letter] for letter in letters)
            if all(own.get(shift[a]) == shift[b] for own in moves for a, b in own.items()):
                period = order(changed(self.identity, shift))
                further = {shifted.degree + i: shifted.degree + (i + 1) % period for i in range(period)}
                turn = changed(self.identity, shift | further)
                products = [times(power(turn, by), product) for by in range(period) for product in products]
                shifted.degree += period
        # By cell, the shift that brings the first cell of its orbit there.
        over: dict[int, Perm] = {}
        for cell in self.frames:
            over = {product[cell]: product for product in products} | over
        shifted.moves = {
            letter: {a: times(exchange(a, b), over[b]) for a, b in own.items()} for letter, own in self.steps.items()
        }
        return shifted


@cache
def exchange(a: int, b: int) -> Perm:
    return changed(BYTES, {a: b, b: a})


def spaced(looks: list[int]) -> str:
    return ' '.join(map(str, looks))


def rectangle(space: Json) -> Board:
    match = re.fullmatch('(flat|cylinder|torus):([1-9][0-9]{0,2})x([1-9][0-9]{0,2})', space['board'])
    if not match or int(match[2]) * int(match[3]) > MOST_CELLS:
        raise RefusedError(f'there is no board {space["board"][:40]!r} of up to 100 cells')
    kind, rows, cols = match[1], int(match[2]), int(match[3])
    start = space.get('start', list(range(rows * cols)))
    expect(len(start) == rows * cols, 'the start needs a look for each cell')
    expect(space.get('letters', 'blank') in ('blank', 'tile'), 'the letters are blank or tile')

    def steps(down: int, right: int, rows_wrap: bool = kind == 'torus') -> Steps:
        found = {}
        for cell in range(rows * cols):
            row, col = cell // cols + down, cell % cols + right
            if (rows_wrap or 0 <= row < rows) and (kind != 'flat' or 0 <= col < cols):
                found[cell] = row % rows * cols + col % cols
        return {a: b for a, b in found.items() if a != b}

    sign = -1 if space.get('letters') == 'tile' else 1
    moves = {'L': steps(0, -sign), 'R': steps(0, sign), 'U': steps(-sign, 0), 'D': steps(sign, 0)}
    if rows == 2:
        moves['V'] = steps(1, 0, rows_wrap=True)
    shifts = [shift for shift in (moves.get('V', moves['D']), moves['R']) if len(shift) == rows * cols]
    return Board(space['board'], moves, start, shifts)


def board_on_graph(space: Json) -> Board:
    check_names([move['name'] for move in space['moves']])
    cells, steps = len(space['start']), {move['name']: dict(move['steps']) for move in space['moves']}
    for move in space['moves']:
        are_steps = all(a != b and max(a, b) < cells for a, b in move['steps'])
        expect(are_steps and len(steps[move['name']]) == len(move['steps']), f'{move["name"]} has a bad step')
    edges = {frozenset(step) for own in steps.values() for step in own.items()}
    return Board(f'the board of {cells} cells and {len(edges)} edges', steps, space['start'])


# ---- Words. Nothing is written out: a word is some letters, or stretches of other words, or a power of one.


class Word:
    def __init__(self, letters: Sequence[str] = (), parts: Sequence[Stretch] = (), repeats: int = 1) -> None:
        self.letters, self.parts = letters, parts
        self.starts = [0, *accumulate(part.moves for part in parts)]
        self.moves = len(letters) + self.starts[-1] * repeats
        expect(self.moves.bit_length() <= MOST_BITS, 'a length is past the limit of 100,000 digits')
        # The number of the first line that gave it a name.
        self.line: int | None = None

    @property
    def whole(self) -> Stretch:
        return Stretch(self, 0, self.moves)


class Stretch(NamedTuple):
    """The moves that lead from place `first` of a word to place `last`, backwards if need be."""

    word: Word
    first: int
    last: int

    @property
    def moves(self) -> int:
        return abs(self.last - self.first)

    def place(self, moves: int) -> int:
        return self.first + moves if self.first < self.last else self.first - moves

    def cut(self, first: int, last: int) -> Stretch:
        return Stretch(self.word, self.place(first), self.place(last))

    def inverse(self) -> Stretch:
        return Stretch(self.word, self.last, self.first)

    def repeated(self, repeats: int) -> Stretch:
        return self if repeats == 1 else Word(parts=[self], repeats=repeats).whole

    def parts(self) -> list[tuple[Stretch, int]]:
        """What it is made of, each with its number of repeats."""
        word, first, last = self
        if first > last:
            return [(part.inverse(), repeats) for part, repeats in reversed(self.inverse().parts())]
        found, period = [], word.starts[-1]
        while first < last:
            index = bisect_right(word.starts, first % period) - 1
            skipped = first % period - word.starts[index]
            taken = min(word.parts[index].moves - skipped, last - first)
            repeats = (last - first) // taken if taken == period else 1
            found.append((word.parts[index].cut(skipped, skipped + taken), repeats))
            first += taken * repeats
        return found

    def letters(self, undo: dict[str, str]) -> Iterator[str]:
        word, first, last = self
        if not word.letters:
            for part, repeats in self.parts():
                for _ in range(repeats):
                    yield from part.letters(undo)
        elif first < last:
            yield from word.letters[first:last]
        else:
            yield from map(undo.__getitem__, reversed(word.letters[last:first]))


def product_of(parts: Iterable[Stretch]) -> Stretch:
    kept = [part for part in parts if part.moves]
    return kept[0] if len(kept) == 1 else Word(parts=kept).whole


class Name(NamedTuple):
    stretch: Stretch
    nesting: int


class Parser:
    """Reads the grammar of docs/certificates.md into `word`, and notes which `letters` the text has."""

    HEAD = re.compile(f"({NAME_LETTER}[0-9]*'*)[ \t\r]*=")
    DIGITS = re.compile('[0-9]*')

    def __init__(self, puzzle: Puzzle, text: str) -> None:
        self.text, self.at, self.directed = text + '\n', 0, puzzle.directed
        self.known: dict[str, str | Name] = {}
        # By first character, the lengths of what is known, the longest first.
        self.lengths: dict[str, list[int]] = defaultdict(list)
        self.letters: set[str] = set()
        self.deepest = self.size = 0
        for letter in puzzle.moves:
            self.learn(letter, letter)
        self.word = self.lines()

    def learn(self, name: str, meaning: str | Name) -> None:
        self.known[name] = meaning
        self.lengths[name[0]] = sorted({len(name), *self.lengths[name[0]]}, reverse=True)

    def need(self, holds: object, expected: str) -> None:
        if not holds:
            raise NotProvedError(f'the word cannot be read at its character {self.at + 1}, where {expected} is due')

    def take(self, mark: str) -> bool:
        is_there = self.text[self.at] == mark
        self.at += is_there
        return is_there

    def lines(self) -> Stretch:
        unnamed, last = [], Word().whole
        for number in count():
            while self.at < len(self.text) and self.text[self.at] in ' \t\r\n;':
                self.at += 1
            if self.at == len(self.text):
                break
            if head := self.HEAD.match(self.text, self.at):
                self.need(head[1] not in self.known and len(head[1].encode()) <= MOST_DEFINED_BYTES, 'a new name')
                self.at = head.end()
            self.deepest = 0
            last = self.items(0)
            self.need(self.text[self.at] != ')', 'a move')
            if head:
                last.word.line = number if last.word.line is None else last.word.line
                self.learn(head[1], Name(last, self.deepest))
            else:
                unnamed.append(last)
        return product_of(unnamed) if unnamed else last

    def nest(self, nesting: int) -> None:
        expect(nesting <= MOST_NESTING, 'the word is nested past the limit of 256 levels')
        self.deepest = max(self.deepest, nesting)

    def items(self, nesting: int) -> Stretch:
        """Up to a closing bracket or the end of the line. Plain moves gather in a run."""
        self.nest(nesting)
        parts: list[Stretch] = []
        run: list[str] = []
        while (mark := self.text[self.at]) not in ')\n;':
            if mark in ' \t\r':
                self.at += 1
                continue
            item = self.item(mark, nesting)
            if isinstance(item, str) and self.text[self.at] not in "'^[":
                run.append(item)
                continue
            if run:
                parts.append(self.spelt(run))
                run = []
            parts.append(self.with_suffixes(self.spelt([item]) if isinstance(item, str) else item))
        return product_of([*parts, self.spelt(run)])

    def spelt(self, letters: list[str]) -> Stretch:
        self.letters.update(letters)
        return Word(letters).whole

    def item(self, mark: str, nesting: int) -> str | Stretch:
        for length in self.lengths[mark]:
            meaning = self.known.get(name := self.text[self.at : self.at + length])
            if meaning is not None:
                self.at += len(name)
                if isinstance(meaning, str):
                    return meaning
                self.nest(nesting + meaning.nesting + 1)
                return meaning.stretch
        self.need(self.take('('), 'a move or a name')
        inner = self.items(nesting + 1)
        self.need(self.take(')'), 'a closing bracket')
        return inner

    def with_suffixes(self, item: Stretch) -> Stretch:
        for _ in range(MOST_SUFFIXES):
            self.size += 400 + item.moves.bit_length()
            if not self.directed and self.take("'"):
                item = item.inverse()
            elif self.take('^'):
                repeats = self.digits()
                self.need(repeats is not None, 'a number')
                item = item.repeated(repeats or 0)
            elif self.take('['):
                first = self.bound(item.moves, 0)
                self.need(self.take(':'), 'a colon')
                last = self.bound(item.moves, item.moves)
                self.need(first <= last <= item.moves and self.take(']'), 'a slice that fits')
                item = Word(parts=[item.cut(first, last)]).whole
        reserve(self.size, 'the word')
        return item

    def bound(self, length: int, default: int) -> int:
        from_end, number = self.take('-'), self.digits()
        self.need(not from_end or 0 < (number or 0) <= length, 'a slice that fits')
        return default if number is None else length - number if from_end else number

    def digits(self) -> int | None:
        match = self.DIGITS.match(self.text, self.at)
        digits = match[0] if match else ''
        self.at += len(digits)
        return from_digits(digits) if digits else None


def end_of(puzzle: Puzzle, word: Stretch) -> Perm:
    """The last state of a word, which must be legal, in time that follows its text."""
    products: dict[tuple[Stretch, int], Perm] = {}

    def follow(state: Perm, stretch: Stretch) -> Perm:
        key = stretch, puzzle.cell(state)
        if key not in products:
            reserve(len(products) * (400 + 8 * len(state) + word.moves.bit_length()), 'multiplying out the word')
            end = state
            if stretch.word.letters:
                for letter in stretch.letters(puzzle.undo):
                    end = puzzle.step(end, letter)
            else:
                for part, repeats in stretch.parts():
                    end = repeat(end, part, repeats)
            products[key] = times(inverse(state), end)
        return times(state, products[key])

    def repeat(first: Perm, part: Stretch, repeats: int) -> Perm:
        """Within a few repeats the blank is back or off the board. Once it is back, a power does the rest."""
        state, done = first, 0
        while done < repeats:
            state, done = follow(state, part), done + 1
            if 2 * done <= repeats and puzzle.cell(state) == puzzle.cell(first):
                state, done = times(power(times(state, inverse(first)), repeats // done), first), repeats // done * done
        return state

    return follow(puzzle.identity, word)


# ---- The proof of a nested word, line by line


class StuckError(Exception):
    """A line cannot be laid any further."""


def longest_named(word: Word) -> Word | None:
    """Of the named words that this one uses directly. Any others are taken apart."""
    named: list[Word] = []
    pending = [word]
    for own in pending:
        for part in own.parts:
            if part.moves:
                (pending if part.word.line is None else named).append(part.word)
    return max(named, key=lambda own: (own.moves, own.line), default=None)


class Item(NamedTuple):
    """After `start` moves of a line: a stretch of the line below and its relabelling, or None and one state."""

    start: int
    stretch: Stretch | None
    element: Perm


class Line:
    """A word laid on the puzzle from the start, as far as it can be, in moves and relabelled stretches of the line
    below. An item stands for the states before each of its moves."""

    def __init__(self, puzzle: Puzzle, word: Word) -> None:
        named = longest_named(word)
        self.below: Line | None = Line(puzzle, named) if named else None
        self.puzzle, self.word, self.moves, self.end = puzzle, word, 0, puzzle.identity
        self.items: list[Item] = []
        self.starts: list[int] = []
        self.room: int = self.below.room if self.below else MOST_ITEMS
        # The places that neither it nor any line below disturbs.
        self.still: list[int] = self.below.still if self.below else list(range(puzzle.degree))
        with suppress(StuckError, NotProvedError):
            if self.below or word.moves <= self.room:
                self.lay(word.whole)

    def lay(self, stretch: Stretch) -> None:
        if self.below and stretch.word is self.below.word:
            self.lay_copy(stretch, self.below)
        elif stretch.word.letters:
            self.spell(stretch)
        else:
            for part, repeats in stretch.parts():
                for _ in range(repeats):
                    self.lay(part)

    def lay_copy(self, stretch: Stretch, below: Line) -> None:
        if stretch.last < stretch.first == below.moves:
            # The end of the line below is not among its states: it may be its start on another sheet.
            self.spell(stretch.cut(0, 1))
            stretch = stretch.cut(1, stretch.moves)
        if stretch.moves and stretch.first < below.moves:
            there = below.state(stretch.first)
            if self.puzzle.cell(there) == self.puzzle.cell(self.end):
                laid = Stretch(stretch.word, stretch.first, min(stretch.last, below.moves))
                relabelling = times(self.end, inverse(there))
                self.add(laid, relabelling, times(relabelling, below.state(laid.last)))
                stretch = Stretch(stretch.word, laid.last, stretch.last)
        if stretch.moves > MOST_SPELT:
            raise StuckError
        self.spell(stretch)

    def spell(self, stretch: Stretch) -> None:
        for letter in stretch.letters(self.puzzle.undo):
            self.add(None, self.end, self.puzzle.step(self.end, letter))

    def add(self, stretch: Stretch | None, element: Perm, end: Perm) -> None:
        if not self.room:
            raise StuckError
        self.room -= 1
        reserve((MOST_ITEMS - self.room) * 8 * len(element), 'laying the lines of the word')
        self.still = [place for place in self.still if element[place] == place]
        self.items.append(Item(self.moves, stretch, element))
        self.starts.append(self.moves)
        self.moves, self.end = self.moves + (stretch.moves if stretch else 1), end

    def state(self, at: int) -> Perm:
        if at == self.moves:
            return self.end
        start, stretch, element = self.items[bisect_right(self.starts, at) - 1]
        return times(element, self.below.state(stretch.place(at - start))) if stretch and self.below else element

    def items_within(self, first: int, last: int) -> Iterator[Item]:
        for start, stretch, element in self.items[bisect_right(self.starts, first) - 1 :]:
            if start < last:
                kept = stretch and stretch.cut(max(first - start, 0), min(last - start, stretch.moves))
                yield Item(max(start, first), kept, element)

    def prove(self, first: int, last: int, watched: set[int]) -> Level | None:
        """That these states of the line all differ in the looks of the watched pieces."""
        with suppress(NotProvedError):
            return Level(self, list(self.items_within(first, last)), watched)
        with suppress(NotProvedError):
            if last - first <= MOST_LISTED:
                return Level(self, [Item(at, None, self.state(at)) for at in range(first, last)], watched)
        return None


class Interval(NamedTuple):
    """The places of the line below that an item covers. Its state after `start` moves is at `first` there."""

    low: int
    high: int
    first: int
    start: int
    undo: Perm
    """The inverse of its relabelling."""


class Level:
    """The proof that some items of a line never show the same looks twice.

    Two states that look alike come from one place of the line below, and from relabellings that look alike: from one
    sheet. So it is enough that the items of each sheet are disjoint. The first holds if the line below is proved for
    the looks that every relabelling keeps. It also holds if that line is proved for every piece, and the pieces in
    the places that it never disturbs, which name a coset, decide the relabelling."""

    def __init__(self, line: Line, items: list[Item], watched: set[int]) -> None:
        class_of = line.puzzle.class_of
        blot = next((piece for piece in range(line.puzzle.degree) if piece not in watched), 0)
        self.mask = packed(class_of[piece] if piece in watched else blot for piece in range(line.puzzle.degree))
        self.sheets: dict[Perm, list[Interval]] = defaultdict(list)
        # By what they look like, the states that are like none below: each one's place, and its inverse.
        self.apart: dict[Perm, tuple[int, Perm]] = {}
        for start, stretch, element in items:
            if stretch:
                self.add(start, stretch.first, stretch.place(stretch.moves - 1), element)
        relabellings = {element for _, stretch, element in items if stretch}
        self.below: Level | None = None
        self.cosets: dict[Perm, tuple[Perm, Perm]] = {}
        if line.below and relabellings:
            sees_all = len(watched) == line.puzzle.degree and line.puzzle.arrangements.are_distinct
            if not (sees_all and self.name_cosets(line, line.below, relabellings)):
                lost = {class_of[p] for k in relabellings for p in watched if class_of[k[p]] != class_of[p]}
                watched = {piece for piece in watched if class_of[piece] not in lost}
            used = [interval for sheet in self.sheets.values() for interval in sheet]
            self.below = line.below.prove(min(i.low for i in used), max(i.high for i in used) + 1, watched)
            require(self.below, 'the line below is not proved')
        for start, _, state in (item for item in items if not item.stretch):
            if like := self.find_below(state):
                self.add(start, like[0], like[0], like[1])
            else:
                known = self.apart.setdefault(times(self.mask, state), (start, inverse(state)))
                require(known[0] == start, 'two states look alike')
        for sheet in self.sheets.values():
            sheet.sort()
            require(all(a.high < b.low for a, b in pairwise(sheet)), 'two stretches overlap')

    def add(self, start: int, first: int, last: int, relabelling: Perm) -> None:
        interval = Interval(min(first, last), max(first, last), first, start, inverse(relabelling))
        self.sheets[times(self.mask, relabelling)].append(interval)

    def name_cosets(self, line: Line, below: Line, relabellings: set[Perm]) -> bool:
        """Whether the line is one of cosets, in a group, with one relabelling in each."""
        if line.puzzle.blank is not None or len(below.still) == len(line.still):
            return False
        still = set(below.still)
        self.coset = packed(place if place in still else below.still[0] for place in range(line.puzzle.degree))
        cosets = {times(k, self.coset): (k, inverse(k)) for k in relabellings}
        self.cosets = cosets if len(cosets) == len(relabellings) else {}
        return bool(self.cosets)

    def find_below(self, state: Perm) -> tuple[int, Perm] | None:
        if not self.below or not self.cosets:
            return self.below.find(state) if self.below else None
        own = self.cosets.get(times(state, self.coset))
        like = own and self.below.find(times(own[1], state))
        return (like[0], own[0]) if own and like else None

    def find(self, state: Perm) -> tuple[int, Perm] | None:
        """The place of the one state here that looks like this, and the relabelling that makes it this."""
        if not (like := self.find_below(state)):
            known = self.apart.get(times(self.mask, state))
            return (known[0], times(state, known[1])) if known else None
        at, relabelling = like
        sheet = self.sheets.get(times(self.mask, relabelling), [])
        index = bisect_right(sheet, at, key=itemgetter(0)) - 1
        if index < 0 or sheet[index].high < at:
            return None
        return sheet[index].start + abs(at - sheet[index].first), times(relabelling, sheet[index].undo)


def by_levels(puzzle: Puzzle, word: Stretch, path: bool) -> bool:
    whole = Word(parts=[word])
    if not longest_named(whole):
        return False
    top = Line(puzzle, whole)
    if top.moves < word.moves:
        return False
    require(path or times(puzzle.class_of, top.end) == puzzle.class_of, 'the walk does not close a cycle')
    level = top.prove(0, top.moves, set(range(puzzle.degree)))
    return level is not None and not (path and level.find(top.end))


# ---- The proofs by making moves


def period_of(stretch: Stretch) -> int:
    """The length of the part that a word repeats, or begins to, by the way it is written."""

    @cache
    def root(word: Word) -> Stretch:
        if word.letters or any(part.moves < part.word.moves for part in word.parts):
            return word.whole
        roots = {root(part.word) if part.first < part.last else root(part.word).inverse() for part in word.parts}
        return roots.pop() if len(roots) == 1 else word.whole

    while len(stretch.word.parts) == 1 and stretch.word.moves == stretch.word.starts[-1]:
        [part] = stretch.word.parts if stretch.first < stretch.last else [stretch.word.parts[0].inverse()]
        if part.first != (0 if part.first < part.last else part.word.moves):
            break
        stretch = part.word.whole if part.first < part.last else part.word.whole.inverse()
    return root(stretch.word).moves


def orbit_representative(g: Perm) -> Callable[[Perm], Perm]:
    """Takes each list of looks to the least that a power of g makes of it."""
    rounds = order(g)

    @cache
    def lowering(step: int, look: int) -> tuple[Perm, int]:
        h = power(g, step)
        cycle = reach(look, lambda point: (h[point],))
        return power(h, cycle.index(min(cycle))), step * len(cycle)

    def least(looks: Perm) -> Perm:
        # The powers of g^step keep the places so far.
        step, place = 1, 0
        while step < rounds:
            jump, step = lowering(step, looks[place])
            looks, place = times(jump, looks), place + 1
        return looks

    return least


def check_distinct(puzzle: Puzzle, word: Stretch, states: int, view: Callable[[Perm], Perm] | None = None) -> None:
    """That the word's first states all look different, even as `view` shows them."""
    require(states <= MOST_WALKED, 'the word is too long to walk, and its text does not prove it')
    looks, letters = puzzle.class_of, word.letters(puzzle.undo)
    room = MOST_WALK_MEMORY // (100 + puzzle.degree * (1 if isinstance(looks, bytes) else 8))
    seen: set[Perm] = set()
    # A walk that cannot be finished may still show an early fault.
    for done in range(states if states <= room else min(room, MOST_ITEMS)):
        if done:
            looks = puzzle.step(looks, next(letters))
        seen.add((view(looks) if view else looks)[: puzzle.degree])
        if len(seen) == done:
            raise NotProvedError('a state comes twice')
    expect(states <= room, 'following the word to its end needs too much memory')


def by_orbits(puzzle: Puzzle, word: Stretch, period: int) -> bool:
    """The paper's Lemma 1. If a period's product g has the order that makes up the states, and its prefixes lie in
    different orbits of g, the repeated period meets every state once."""
    product, class_of = end_of(puzzle, word.cut(0, period)), puzzle.class_of
    images = {(class_of[piece], class_of[product[piece]]) for piece in range(puzzle.degree)}
    if puzzle.cell(product) != puzzle.cell(puzzle.identity) or len(images) > len(dict(images)):
        return False
    g = changed(puzzle.identity, dict(images))
    require(order(g) * period >= puzzle.states, 'a state comes twice')
    if order(g) * period > puzzle.states or order(g) >= MOST_ROUNDS:
        return False
    check_distinct(puzzle, word, period, orbit_representative(g))
    return True


def check_word(puzzle: Puzzle, certificate: Json, path: bool) -> None:
    parsed = Parser(puzzle, certificate['word'])
    word, needed = parsed.word.repeated(certificate['repeat']), puzzle.states - path
    require(word.moves == needed, f'the word has {word.moves:,} moves, and would need {needed:,}')
    require(path or needed >= puzzle.shortest_cycle, 'along one edge and back is no cycle')
    if 'end' in certificate:
        require(puzzle.position(end_of(puzzle, word)) == certificate['end'], 'the path does not have the given end')
    puzzle, period = puzzle.for_letters(parsed.letters), period_of(word)
    is_repeated = 0 < period < puzzle.states and puzzle.states % period == 0
    # A period that the text spells out is quicker to walk than to lay.
    is_spelt = is_repeated and period <= len(certificate['word'])
    if not is_spelt and by_levels(puzzle, word, path):
        return
    if (period if is_repeated else puzzle.states) <= MOST_WALKED:
        is_closed = times(puzzle.class_of, end_of(puzzle, word)) == puzzle.class_of
        require(path or is_closed, 'the walk does not close a cycle')
        if is_repeated and by_orbits(puzzle, word, period):
            return
    if not (is_spelt and by_levels(puzzle, word, path)):
        check_distinct(puzzle, word, puzzle.states)


# ---- Why a puzzle has no Hamiltonian cycle, or no path from the start


def has_unequal_colours(board: Board, evidence: Json, path: bool) -> bool:
    """A walk from the start alternates, and begins with an even state."""
    even = set(reach(board.home, lambda a: (c for b in board.neighbours[a] for c in board.neighbours[b])))
    counts = [board.arrangements.count * cells for cells in (len(even), board.degree - len(even))]
    is_bipartite = not even & board.neighbours[board.home]
    return is_bipartite and counts == [evidence['even'], evidence['odd']] and not 0 <= counts[0] - counts[1] <= path


def has_dead_end(board: Board, evidence: Json, path: bool) -> bool:
    """A path has room for one state with one move, beside the start."""
    cell = evidence['cell']
    room = 1 + (cell == board.home) if path else 0
    return cell < board.degree and len(board.neighbours[cell]) < 2 and board.arrangements.count > room


def has_forced_cycle(board: Board, evidence: Json, path: bool) -> bool:
    """A walk uses both edges at a state that has only two, unless it ends there. So a path ends in each such cycle."""
    if not board.arrangements.are_distinct:
        return False
    ring: list[int] = []
    state, around = board.identity, board.neighbours
    for letter in Parser(board, evidence['word']).word.letters(board.undo):
        cell = board.cell(state)
        forced = [other for other in around[cell] if 2 in (len(around[cell]), len(around[other]))]
        state = board.step(state, letter)
        if board.cell(state) not in forced or len(forced) != 2 or cell in ring:
            return False
        ring.append(cell)
    repeat, copies = evidence['repeat'], evidence['cycles']
    is_ring = board.cell(state) == board.home and len(ring) > 2
    fits = order(state) == repeat and copies * repeat == board.arrangements.count
    return bool(is_ring and fits and (copies > 2 if path else len(ring) * repeat < board.states))


def lacks_flow(board: Board, evidence: Json, path: bool) -> bool:
    """A cycle uses a share x of the edges over each edge of the board, and the shares add up to 2 at each cell. So
    2 sum y(a) = sum x(ab) (y(a) + y(b)) <= sum max(0, y(a) + y(b)). If they are equal, x is 0 where y(a) + y(b) < 0."""
    y = evidence['weights']
    if path or len(y) != board.degree:
        return False
    slack = sum(max(0, y[a] + y[b]) for a, b in board.edges) - 2 * sum(y)
    if slack:
        return bool(slack < 0)
    usable = [[b for b in around if y[a] + y[b] >= 0] for a, around in enumerate(board.neighbours)]
    if len(reach(0, usable.__getitem__)) < board.degree:
        return True
    steps = {f'{a} {b}': {a: b} for a, around in enumerate(usable) for b in around}
    return Board('', steps, board.start).states < board.states


def fails_rankin(group: Group, evidence: Json, path: bool) -> bool:
    """Rankin (1948): if a/b has odd order, every cycle cover has the parity of the cover by a alone."""
    if path or not group.directed or not group.arrangements.are_distinct:
        return False
    a, b = (group.moves[name][0] if name in group.moves else group.identity for name in evidence['generators'])
    turn, index = evidence['order'], evidence['index']
    fits = a != b and {a, b} == set(group.generators) and order(times(a, inverse(b))) == turn
    return bool(fits and index * order(a) == group.states and turn % 2 == 1 and index % 2 == 0)


def has_majority(group: Group, evidence: Json, path: bool) -> bool:
    """Every edge changes the look in one place, and each piece that can come there is there equally often."""
    place, moved = evidence['place'], [cycles(g) for g in group.generators]
    if not moved or not all(len(own) == 1 and len(own[0]) == 2 and place in own[0] for own in moved):
        return False
    looks = [group.start[piece] for piece in {point for [cycle] in moved for point in cycle}]
    return 2 * (group.states * looks.count(evidence['look']) // len(looks)) > group.states + path


def has_dead_state(group: Group, evidence: Json, path: bool) -> bool:
    looks = evidence['state']
    if path or not group.can_reach(looks):
        return False
    others = {tuple(looks[place] for place in move[0][: group.degree]) for move in group.moves.values()}
    return len(others - {tuple(looks)}) < (1 if group.directed else 2)


ON_BOARDS = {
    'colours': has_unequal_colours,
    'dead-end': has_dead_end,
    'forced-cycle': has_forced_cycle,
    'flow': lacks_flow,
}
IN_GROUPS = {'rankin': fails_rankin, 'majority': has_majority, 'dead-state': has_dead_state}
ABOUT_VERTICES = {'disconnected', 'degree', 'cut-vertex', 'forced-edges', 'grinberg', 'refutation', 'reduced'}


def state_graph(puzzle: Puzzle, path: bool, end: list[int] | None) -> Graph:
    """The states are numbered in the lexicographic order of their positions."""
    expect(puzzle.states <= MOST_BUILT, 'the puzzle is past the limit of 400,000 states for building its graph')
    reserve(puzzle.states * (16 * len(puzzle.identity) + 120 * len(puzzle.moves)), 'the graph of all the states')
    states = sorted(reach(puzzle.class_of, puzzle.around), key=puzzle.position)
    numbers = {state: number for number, state in enumerate(states)}
    arcs = [(numbers[state], numbers[head]) for state in states for head in puzzle.around(state)]
    last = None if end is None else bisect_right(states, end, key=puzzle.position) - 1
    return Graph(len(states), arcs, puzzle.directed, begin=numbers[puzzle.class_of] if path else None, end=last)


def obstructs_puzzle(puzzle: Puzzle, evidence: Json, path: bool, end: list[int] | None) -> bool:
    kind, is_reached = evidence['kind'], end is None or puzzle.can_reach(end)
    if kind in ABOUT_VERTICES or 'larger' in evidence:
        return state_graph(puzzle, path, end if is_reached else None).is_obstructed(evidence, path)
    if isinstance(puzzle, Board) and kind in ON_BOARDS:
        return ON_BOARDS[kind](puzzle, evidence, path)
    if isinstance(puzzle, Group) and kind in IN_GROUPS:
        return IN_GROUPS[kind](puzzle, evidence, path)
    if kind == 'too-small':
        return not path and puzzle.states < puzzle.shortest_cycle
    return kind == 'unreachable' and not is_reached


# ---- Graphs

Edge = tuple[int, int]


def undirected(edges: Iterable[Edge]) -> set[Edge]:
    return {(a, b) if a < b else (b, a) for a, b in edges if a != b}


class Simple:
    """A graph without loops or directions. `named` has the vertex that each number stands for, from `first` on."""

    def __init__(self, size: int, edges: Iterable[Edge], first: int = 0, named: Sequence[int] | None = None) -> None:
        self.size, self.first, self.named = size, first, range(size) if named is None else named
        self.edges = undirected(edges)
        self.around: list[list[int]] = [[] for _ in range(size)]
        for a, b in self.edges:
            self.around[a].append(b)
            self.around[b].append(a)

    def vertex(self, number: int) -> int:
        if not 0 <= number - self.first < len(self.named):
            raise NotProvedError(f'{number} is not a vertex')
        return self.named[number - self.first]

    def distinct(self, numbers: list[int]) -> list[int]:
        vertices = list(map(self.vertex, numbers))
        require(len(set(vertices)) == len(vertices), 'a vertex is listed twice')
        return vertices

    def is_kept_by(self, images: Sequence[int] | dict[int, int]) -> bool:
        moved = ((images[a], images[b]) for a, b in self.edges)
        return all((a, b) in self.edges or (b, a) in self.edges for a, b in moved)

    def components(self, without: int | None = None) -> int:
        left = (a for a in range(self.size) if a != without)
        return len(classes_of(left, lambda a: (b for b in self.around[a] if b != without)))

    def is_independent(self, vertices: set[int]) -> bool:
        return not any(a in vertices and b in vertices for a, b in self.edges)

    def is_obstructed(self, evidence: Json, path: bool) -> bool:
        match evidence['kind']:
            case 'too-small':
                return self.size < (1 if path else 3)
            case 'disconnected':
                part = set(self.distinct(evidence['part']))
                return 0 < len(part) < self.size and all((a in part) == (b in part) for a, b in self.edges)
            case 'degree':
                ends = self.distinct(evidence['vertices'])
                return len(ends) > 2 * path and all(len(self.around[end]) < 2 for end in ends)
            case 'cut-vertex':
                return self.components(self.vertex(evidence['vertex'])) > 1 + path
            case 'colours' if 'larger' in evidence:
                larger = set(self.distinct(evidence['larger']))
                return 2 * len(larger) > self.size + path and self.is_independent(larger)
            case 'forced-edges':
                return not path and self.is_overforced(evidence)
            case 'grinberg':
                return not path and self.fails_grinberg([self.distinct(face) for face in evidence['faces']])
        return False

    def is_overforced(self, evidence: Json) -> bool:
        """A cycle uses both edges at a vertex that has only two left, and no third at a vertex where it uses two."""
        forced: dict[int, set[int]] = defaultdict(set)

        def left(a: int) -> set[int]:
            return forced[a] | {b for b in self.around[a] if len(forced[a]) < 2 and len(forced[b]) < 2}

        for a in self.distinct(evidence['forcing']):
            forced[a] = left(a)
            require(len(forced[a]) == 2, 'a forcing vertex does not have two edges left')
            for b in forced[a]:
                forced[b].add(a)
        if 'stranded' in evidence:
            return len(left(self.vertex(evidence['stranded']))) < 2
        cycle = self.distinct(evidence['cycle'])
        return 3 <= len(cycle) < self.size and all(b in forced[a] for a, b in pairwise(cycle + cycle[:1]))

    def fails_grinberg(self, faces: list[list[int]]) -> bool:
        """On a sphere, the faces inside a Hamiltonian cycle have lengths whose excesses over 2 add up to n - 2."""
        if self.size < 3 or any(len(face) < 3 for face in faces) or self.components() != 1:
            return False
        after = {(face[i - 1], face[i - 2]): face[i] for face in faces for i in range(len(face))}
        darts = self.edges | {(b, a) for a, b in self.edges}
        if after.keys() != darts or sum(map(len, faces)) != len(darts):
            return False

        def has_disc(a: int) -> bool:
            return len(reach(self.around[a][0], lambda b: (after[a, b],))) == len(self.around[a])

        # Bit s says that some faces add up to s. Those of one length are taken in lots of 1, 2, 4 and so on.
        sums = 1
        for length, left in Counter(map(len, faces)).items():
            for lot in (1 << bit for bit in range(left.bit_length())):
                sums |= sums << min(lot, left) * (length - 2)
                left -= min(lot, left)
        is_sphere = all(map(has_disc, range(self.size))) and self.size + len(faces) == len(self.edges) + 2
        return is_sphere and not sums >> self.size - 2 & 1


class Rule(NamedTuple):
    """From `least` to `most` of the literals hold. Literal e says that edge e is in the cycle; -e, that it is out."""

    literals: list[int]
    least: int
    most: float = math.inf


class Refutation:
    """Checks rules that every Hamiltonian cycle would obey, down to one that none can. If the cycle is one that `turn`
    turns, the edges of an orbit go by the least of their numbers, and no edge within an orbit of vertices is in."""

    def __init__(self, graph: Simple, turn: Sequence[int], orbit_of: Sequence[int]) -> None:
        self.turn, self.steps = turn, 0
        numbers: dict[Edge, int] = {}
        # By vertex, the number of the edge to each neighbour.
        self.edges: list[dict[int, int]] = [{} for _ in range(graph.size)]
        for number, (a, b) in enumerate(sorted(graph.edges), 1):
            while (a, b) not in numbers:
                numbers[a, b] = number
                if orbit_of[a] != orbit_of[b]:
                    self.edges[a][b] = self.edges[b][a] = number
                a, b = sorted((turn[a], turn[b]))
        self.rules = [Rule(list(own.values()), 2, 2) for own in self.edges]
        self.edge_count = len(numbers)

    def check(self, lines: list[Json]) -> bool:
        for number, line in enumerate(lines, 1):
            rule = self.cut(line['cut']) if 'cut' in line else self.clause(line['clause'], line['by'])
            if rule is None:
                raise NotProvedError(f'line {number} of the refutation does not follow')
            self.rules.append(rule)
        require(lines and lines[-1].get('clause') == [], 'the refutation does not end in the empty clause')
        return True

    def read(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MOST_STEPS:
            raise RefusedError('the refutation is past the limit of 40,000,000 steps')

    def cut(self, cut: list[int]) -> Rule | None:
        """Two edges leave the set. Unless it is a union of orbits, they may be of one orbit."""
        inside = set(cut)
        if not 0 < len(cut) < len(self.edges) or cut != sorted(inside) or cut[-1] >= len(self.edges):
            return None
        self.read(sum(1 + len(self.edges[a]) for a in cut))
        leaving = {number for a in cut for b, number in self.edges[a].items() if b not in inside}
        return Rule(list(leaving), 2 if all(self.turn[a] in inside for a in cut) else 1)

    def clause(self, clause: list[int], by: list[int]) -> Rule | None:
        """Were the clause false, each rule in turn would force some edges, and the last would be broken."""
        self.read(1 + len(clause))
        holds: dict[int, bool] = {}
        for literal in clause:
            if not 0 < abs(literal) <= self.edge_count:
                return None
            holds[literal], holds[-literal] = False, True
        for place, index in enumerate(by, 1):
            if index >= len(self.rules):
                return None
            literals, least, most = self.rules[index]
            self.read(len(literals))
            values = list(map(holds.get, literals))
            held, unset = values.count(True), values.count(None)
            if held > most or held + unset < least:
                return Rule(clause, 1) if place == len(by) else None
            if not unset or (held < most and held + unset > least):
                return None
            for literal, value in zip(literals, values, strict=True):
                if value is None:
                    holds[literal], holds[-literal] = held < most, held == most
        return None


@dataclass
class Graph:
    """A graph on the vertices from 0, which a certificate numbers from `first`, with what is asked of a walk in it."""

    size: int
    arcs: list[Edge]
    directed: bool = False
    fixed: list[Edge] = field(default_factory=list)
    begin: int | None = None
    end: int | None = None
    first: int = 0

    @staticmethod
    def read(space: Json) -> Graph:
        size, first = space['vertices'], space['first']
        expect(size <= MOST_VERTICES, 'the graph is past the limit of 1,000,000 vertices')
        expect('labels' not in space or len(space['labels']) == size, 'the labels are not one for each vertex')
        arcs, fixed = ([(a - first, b - first) for a, b in space.get(key, [])] for key in ('edges', 'fixed'))
        begin, end = (space[key] - first if key in space else None for key in ('from', 'to'))
        ends = (vertex for pair in (*arcs, *fixed, (begin, end)) for vertex in pair if vertex is not None)
        expect(all(0 <= vertex < size for vertex in ends), 'an edge or the path ends at no vertex')
        return Graph(size, arcs, space.get('directed', False), fixed, begin, end, first)

    @cached_property
    def simple(self) -> Simple:
        return Simple(self.size, self.arcs, self.first)

    def check_walk(self, numbers: list[int], path: bool) -> list[int]:
        walk = [number - self.first for number in numbers]
        require(walk and sorted(walk) == list(range(self.size)), 'the list does not have each vertex once')
        require(path or self.size >= (2 if self.directed else 3), 'along one edge and back is no cycle')
        edge_set = set if self.directed else undirected
        steps = edge_set(pairwise(walk if path else walk + walk[:1]))
        require(steps <= edge_set(self.arcs), 'a step follows no edge')
        require(edge_set((a, b) for a, b in self.fixed if a != b) <= steps, 'a fixed edge is left out')
        require(self.begin in (None, walk[0]) and self.end in (None, walk[-1]), 'the path does not have the given ends')
        return walk

    def reduced(self, path: bool) -> Simple:
        """The graph that has a Hamiltonian cycle if this one has the walk that is asked for."""
        size = self.size
        arcs, fixed = ([(a, b) for a, b in own if a != b] for own in (self.arcs, self.fixed))
        if path:
            hub, size = size, size + 1
            arcs += [(hub, a) for a in range(hub) if self.begin is None]
            arcs += [(a, hub) for a in range(hub) if self.end is None]
            fixed += [(a, b) for a, b in ((hub, self.begin), (self.end, hub)) if a is not None and b is not None]
        if self.directed:
            arcs, fixed = ([(a, size + b) for a, b in own] for own in (arcs, fixed))
            fixed += [(a, size + a) for a in range(size)]
            size *= 2
        split = undirected(fixed)
        halves = [(end, middle) for middle, edge in enumerate(sorted(split), size) for end in edge]
        return Simple(size + len(split), [*undirected(arcs) - split, *halves])

    def is_obstructed(self, evidence: Json, path: bool) -> bool:
        """Arcs, fixed edges and given ends only forbid more, so what holds without them holds with them."""
        kind, is_directed_cycle = evidence['kind'], self.directed and not path
        if kind == 'reduced' and self.size > 1:
            return self.reduced(path).is_obstructed(evidence['obstruction'], False)
        if kind == 'refutation' and self.size > 1:
            reduced = self.reduced(path)
            return Refutation(reduced, range(reduced.size), range(reduced.size)).check(evidence['lines'])
        if kind == 'disconnected' and is_directed_cycle:
            part = set(self.simple.distinct(evidence['part']))
            return 0 < len(part) < self.size and all(b in part for a, b in self.arcs if a in part)
        if 'larger' in evidence and path:
            # A path that has more than half its vertices from the set begins and ends there.
            larger = set(self.simple.distinct(evidence['larger']))
            outside = sum(end is not None and end not in larger for end in (self.begin, self.end))
            return 2 * len(larger) + outside > self.size + 1 and self.simple.is_independent(larger)
        # Two arcs may be a cycle where their edge is none.
        return not (is_directed_cycle and self.size == 2) and self.simple.is_obstructed(evidence, path)


# ---- Compression: the greatest k such that an automorphism turns some Hamiltonian cycle by a kth of its length


def refutes_class(graph: Simple, refuted: Json) -> bool:
    """Whether an automorphism, all of whose orbits have its order, turns no Hamiltonian cycle."""
    turn, evidence = graph.distinct(refuted['generator']), refuted['obstruction']
    require(len(turn) == graph.size and graph.is_kept_by(turn), 'a generator is no automorphism')
    orbits = classes_of(range(graph.size), lambda a: (turn[a],))
    require(all(len(orbit) == refuted['order'] for orbit in orbits), "an orbit's length is not its generator's order")
    numbers = {vertex: number for number, orbit in enumerate(orbits) for vertex in orbit}
    orbit_of = [numbers[vertex] for vertex in range(graph.size)]
    match evidence['kind']:
        case 'exhaustive-search':
            return True
        case 'parity' if graph.components() == 1:
            # The colours alternate round a cycle, so a turn swaps them just if it is by an odd number of places.
            sides = set(reach((0, 0), lambda here: ((b, 1 - here[1]) for b in graph.around[here[0]])))
            return (0, 1) not in sides and (turn[0], 1 - len(orbits) % 2) in sides
        case 'refutation' if len(orbits) > 1:
            return Refutation(graph, turn, orbit_of).check(evidence['lines'])
        case 'refutation':
            # With one orbit, a cycle repeats one step, along a power of the generator that generates it too.
            steps = (vertex for orbit in orbits for by, vertex in enumerate(orbit) if math.gcd(by, graph.size) == 1)
            return not evidence['lines'] and not any((0, vertex) in graph.edges for vertex in steps)
    # In a smaller quotient a loop or two parallel edges are a cycle, and the obstructions do not see those.
    quotient = Simple(len(orbits), ((orbit_of[a], orbit_of[b]) for a, b in graph.edges), graph.first, orbit_of)
    return quotient.size > 2 and quotient.is_obstructed(evidence, False)


def check_compression(graph: Graph, certificate: Json) -> None:
    lower, upper, size = certificate['lower'], certificate['upper'], graph.size
    require(lower <= upper, 'the lower bound is above the upper')
    if lower:
        cycle = graph.check_walk(certificate['cycle'], False)
        orders = (k for k in range(1, size + 1) if size % k == 0 and (k == lower or k > upper))
        turns = ((k, dict(zip(cycle, cycle[size // k :] + cycle, strict=False))) for k in orders)
        folds = [k for k, turn in turns if graph.simple.is_kept_by(turn)]
        require(folds == [lower], 'the symmetry of the cycle is not within the bounds')
    require(all(refutes_class(graph.simple, refuted) for refuted in certificate['classes']), 'a class is not refuted')


# ---- Claims


class Claim(NamedTuple):
    sentence: str
    check: Callable[[], object]
    rests_on: str | None
    """The search that it rests on, if any."""


def denial(sentence: str, evidence: Json, holds: Callable[[], bool]) -> Claim:
    if evidence['kind'] == 'exhaustive-search':
        return Claim(sentence, lambda: None, 'an exhaustive search')
    return Claim(sentence, lambda: require(holds(), 'the obstruction does not hold'), None)


def claim_of_puzzle(certificate: Json, path: bool) -> Claim:
    space, end, evidence = certificate['space'], certificate.get('end'), certificate.get('obstruction')
    puzzle = rectangle(space) if 'board' in space else board_on_graph(space) if 'moves' in space else Group(space)
    expect(end is None or sorted(end) == sorted(puzzle.start), 'the end does not have the pieces of the start')
    ending = '' if end is None else f', ending at {spaced(end)}'
    if evidence:
        sentence = f'{puzzle.name} has no Hamiltonian {"path from the start" if path else "cycle"}{ending}'
        return denial(sentence, evidence, lambda: obstructs_puzzle(puzzle, evidence, path, end))
    walk = f'a Hamiltonian {"path" if path else "cycle"} through all {puzzle.states:,} states'
    return Claim(f'the word is {walk} of {puzzle.name}{ending}', lambda: check_word(puzzle, certificate, path), None)


def claim_of_graph(certificate: Json, path: bool) -> Claim:
    space, evidence = certificate['space'], certificate.get('obstruction')
    graph = Graph.read(space)
    labels = [re.sub(r'[\0-\x1f]', ' ', label) for label in space.get('labels', [])]
    by_number = dict(enumerate(labels, space['first']))
    ends = [f' {key} {by_number.get(space[key], space[key])}' for key in ('from', 'to') if key in space]
    some_labels = f' ({", ".join(labels[:12])}{", …" * (len(labels) > 12)})' if labels else ''
    expect(path or not ends, 'only a path has ends, from and to')
    kind, edges = ('digraph', 'arcs') if graph.directed else ('graph', 'edges')
    name = f'the {kind} of {graph.size:,} vertices{some_labels} and {len(graph.arcs):,} {edges}'
    if certificate['claim'] == 'compression':
        return claim_of_compression(graph, name, certificate)
    fixed = f' through {len(graph.fixed):,} fixed edge{"s" * (len(graph.fixed) > 1)}' if graph.fixed else ''
    walk = f'Hamiltonian {"path" if path else "cycle"}{"".join(ends)}{fixed}'
    if evidence:
        return denial(f'{name} has no {walk}', evidence, lambda: graph.is_obstructed(evidence, path))
    return Claim(f'the vertices are a {walk} of {name}', lambda: graph.check_walk(certificate['cycle'], path), None)


def claim_of_compression(graph: Graph, name: str, certificate: Json) -> Claim:
    expect(not graph.directed and not graph.fixed, 'compression is for graphs without arcs or fixed edges')
    lower, upper = certificate['lower'], certificate['upper']
    sentence = f'the Hamilton compression of {name} is {lower if lower == upper else f"from {lower} to {upper}"}'
    if lower == upper == 0:
        evidence = certificate['obstruction']
        return denial(sentence, evidence, lambda: graph.is_obstructed(evidence, False))
    rests_on = 'the search that listed every class of automorphisms' if upper < graph.size else None
    return Claim(sentence, lambda: check_compression(graph, certificate), rests_on)


def verdict(value: Any) -> tuple[int, str]:
    certificate = read_certificate(value)
    make = claim_of_graph if 'edges' in certificate['space'] else claim_of_puzzle
    sentence, check, rests_on = make(certificate, certificate['claim'].endswith('-path'))
    try:
        check()
    except NotProvedError as fault:
        return 1, f'Not proved that {sentence}: {fault}.'
    if rests_on:
        return (
            3,
            f'No fault was found in the claim that {sentence}, but it rests on {rests_on}, which was not repeated.',
        )
    return 0, f'Proved: {sentence}.'


def verify(data: bytes) -> tuple[int, str]:
    """The exit status for a file's bytes, and a line for each certificate or else the refusal."""
    sys.setrecursionlimit(12_000)
    if hasattr(sys, 'set_int_max_str_digits'):
        sys.set_int_max_str_digits(0)
    try:
        expect(len(data) <= MOST_BYTES, 'the file is past the limit of 512 MiB')
        text = data.decode('utf-16' if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else 'utf-8')
        verdicts = [verdict(value) for value in json_values(text.lstrip('\ufeff'))]
        expect(verdicts, 'the text is empty')
    except (RefusedError, json.JSONDecodeError, UnicodeError, RecursionError, MemoryError) as error:
        return 2, f'verify.py: cannot check this: {str(error) or "it needs too much memory"}'
    # One that fails outweighs any that rest on a search.
    statuses = [status for status, _ in verdicts]
    return 1 if 1 in statuses else max(statuses), '\n'.join(line for _, line in verdicts)


def main(arguments: list[str]) -> int:
    if len(arguments) != 1 or arguments[0] in ('-h', '--help'):
        print(__doc__, file=sys.stderr)
        return 2
    try:
        with sys.stdin.buffer if arguments[0] == '-' else open(arguments[0], 'rb') as file:
            status, report = verify(file.read(MOST_BYTES + 1))
    except OSError as error:
        status, report = 2, f'verify.py: {error}'
    # A terminal may lack a letter of a move's name.
    stream = sys.stderr if status == 2 else sys.stdout
    print(report.encode(stream.encoding, 'backslashreplace').decode(stream.encoding), file=stream)
    return status


if __name__ == '__main__':
    sys.exit(main(sys.argv[1:]))
