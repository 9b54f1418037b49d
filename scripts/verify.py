#!/usr/bin/env python3
"""A second verifier of hamlift's certificates. It shares no code with the first, and needs only Python 3.10.

Usage: verify.py FILE, or - for standard input.

Exit status: 0 if every certificate in the file proves its claim; 1 if one does not; 2 if the file is no
certificate; 3 if one rests on an exhaustive search, which is not repeated. docs/certificates.md has the format.
"""

import json
import math
import re
import sys
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, reduce
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

Json = dict[str, Any]


class NotProvedError(Exception):
    """The evidence does not bear out the claim."""


def require(holds: object, fault: str) -> None:
    if not holds:
        raise NotProvedError(fault)


def whole(value: object) -> int:
    """A count, which is a string of digits once it is large."""
    if isinstance(value, bool) or not isinstance(value, int | str) or int(value) < 0:
        raise TypeError(f'{value!r} is not a whole number')
    return int(value)


# ---- Permutations. They are 256 bytes long, so that `translate` multiplies them.

IDENTITY = bytes(range(256))


def padded(images: Iterable[int]) -> bytes:
    start = bytes(images)
    return start + IDENTITY[len(start) :]


def times(a: bytes, b: bytes) -> bytes:
    """(ab)(i) = a(b(i))."""
    return b.translate(a)


def inverse(a: bytes) -> bytes:
    return bytes.maketrans(a, IDENTITY)


def orbit(point: int, neighbours: Callable[[int], Iterable[int]]) -> list[int]:
    found, seen = [point], {point}
    for here in found:
        new = [there for there in dict.fromkeys(neighbours(here)) if there not in seen]
        seen.update(new)
        found += new
    return found


def order(a: bytes) -> int:
    return math.lcm(*(len(orbit(point, lambda p: [a[p]])) for point in IDENTITY if a[point] != point))


def group_order(generators: list[bytes], degree: int) -> int:
    """Schreier-Sims. Level i fixes the points below i, and has an element that brings each image of i back."""
    strong: list[list[bytes]] = [[] for _ in range(degree)]
    back: list[dict[int, bytes]] = [{point: IDENTITY} for point in range(degree)]

    def add(level: int, g: bytes) -> None:
        rest, depth = g, level
        while rest != IDENTITY and rest[depth] in back[depth]:
            rest, depth = times(back[depth][rest[depth]], rest), depth + 1
        if rest == IDENTITY:
            return
        strong[level].append(g)
        pending = [times(g, inverse(undo)) for undo in back[level].values()]
        for h in pending:
            if h[level] in back[level]:
                add(level + 1, times(back[level][h[level]], h))
            else:
                back[level][h[level]] = inverse(h)
                pending += [times(s, h) for s in strong[level]]

    for generator in generators:
        add(0, generator)
    return math.prod(map(len, back))


# ---- Spaces. A state lists the piece in each place. A move multiplies it on the right, and a symmetry on the left.


class Group:
    def __init__(self, record: Json) -> None:
        points = [p for generator in record['generators'] for cycle in generator['cycles'] for p in cycle]
        first = min([1, *points])
        self.degree, self.directed = max([first, *points]) + 1 - first, bool(record['directed'])
        self.moves: dict[str, bytes] = {}
        for generator in record['generators']:
            images = list(IDENTITY)
            for cycle in generator['cycles']:
                for a, b in pairwise(cycle + cycle[:1]):
                    images[whole(a) - first] = b - first
            if len(set(images)) != 256 or generator['name'] in self.moves or "'" in generator['name']:
                raise ValueError('a generator is no permutation, or has a bad name')
            # Inverses multiply the other way round.
            self.moves[generator['name']] = inverse(bytes(images)) if record['leftToRight'] else bytes(images)
        self.generators = list(dict.fromkeys(g for g in self.moves.values() if g != IDENTITY))
        self.undo = {} if self.directed else {name: name + "'" for name in self.moves}
        self.moves |= {back: inverse(self.moves[name]) for name, back in self.undo.items()}
        self.undo |= {back: name for name, back in self.undo.items()}
        self.letters, self.states = list(self.moves), group_order(self.generators, self.degree)

    def base(self, _state: bytes) -> int:
        return 0

    def step(self, state: bytes, letter: str) -> bytes:
        return self.moves[letter].translate(state)


class Board:
    """Along an axis that can be shifted, the pieces are listed as the blank, piece 0, sees them. The rows and columns
    of those axes are listed after the cells, so that a shift of the board is a relabelling too."""

    directed = False

    def __init__(self, record: Json, swaps_rows: bool) -> None:
        match = re.fullmatch(r'(flat|cylinder|torus):(\d+)x(\d+)', record['board'])
        if not match or not 2 <= int(match[2]) * int(match[3]) <= 100:
            raise ValueError('there is no such board')
        self.kind, self.rows, self.cols = match[1], int(match[2]), int(match[3])
        self.cells, sign = self.rows * self.cols, {'blank': 1, 'tile': -1}[record.get('letters', 'blank')]
        self.ways = {'L': (0, -sign), 'R': (0, sign), 'U': (-sign, 0), 'D': (sign, 0)}
        self.undo = dict(zip('LRUDV' if self.rows == 2 else 'LRUD', 'RLDUV', strict=False))
        self.shifts_rows = self.kind == 'torus' or (swaps_rows and self.rows == 2)
        self.shifts_cols = self.kind != 'flat'
        self.degree = self.cells + self.rows + self.cols
        self.moves = {(cell, letter): self.move(cell, letter) for cell in range(self.cells) for letter in self.undo}
        self.letters, self.states = list(self.undo), self.count_states()

    def target(self, cell: int, letter: str) -> int | None:
        row, col = divmod(cell, self.cols)
        down, right = (1 - 2 * row, 0) if letter == 'V' else self.ways[letter]
        row = (row + down) % self.rows if self.kind == 'torus' else row + down
        col = col + right if self.kind == 'flat' else (col + right) % self.cols
        is_inside = 0 <= row < self.rows and 0 <= col < self.cols
        return row * self.cols + col if is_inside and row * self.cols + col != cell else None

    def move(self, cell: int, letter: str) -> bytes | None:
        target = self.target(cell, letter)
        if target is None:
            return None
        down, right = target // self.cols * self.shifts_rows, target % self.cols * self.shifts_cols
        rows = [(row + down) % self.rows for row in range(self.rows)]
        cols = [(col + right) % self.cols for col in range(self.cols)]
        seen = [row * self.cols + col for row in rows for col in cols]
        swapped = [{cell: target, target: cell}.get(place, place) for place in seen]
        return padded(swapped + [self.cells + row for row in rows] + [self.cells + self.rows + col for col in cols])

    def base(self, state: bytes) -> int:
        return state.index(0)

    def step(self, state: bytes, letter: str) -> bytes:
        move = self.moves[state.index(0), letter]
        if move is None:
            raise NotProvedError('a move leaves the board')
        return move.translate(state)

    def neighbours(self, cell: int) -> set[int]:
        return {target for letter in self.undo if (target := self.target(cell, letter)) is not None}

    def is_odd(self, cell: int) -> bool:
        return sum(divmod(cell, self.cols)) % 2 == 1

    def is_bipartite(self) -> bool:
        return all(self.is_odd(a) != self.is_odd(b) for a in range(self.cells) for b in self.neighbours(a))

    def count_states(self) -> int:
        """Tiles keep their order on a line, and their cyclic order on a ring. Wilson (1974) gives the rest."""
        degrees = {len(self.neighbours(cell)) for cell in range(self.cells)}
        if max(degrees) <= 2:
            return self.cells * (self.cells - 1 if degrees == {2} else 1)
        return math.factorial(self.cells) // (2 if self.is_bipartite() else 1)


Space = Group | Board


# ---- Words

MOST_SPELT, MOST_ITEMS, MOST_WALKED = 4096, 2 * 10**6, 10**8


@dataclass(frozen=True)
class Stretch:
    """The moves that lead from place `first` of a word to place `last`, backwards if need be."""

    word: 'Word | tuple[str, ...]'
    first: int
    last: int

    @property
    def moves(self) -> int:
        return abs(self.last - self.first)

    def place(self, moves: int) -> int:
        return self.first + (moves if self.first < self.last else -moves)


class Word:
    def __init__(self, stretches: list[Stretch]) -> None:
        self.stretches = [stretch for stretch in stretches if stretch.moves]
        self.starts = [0, *accumulate(stretch.moves for stretch in self.stretches)]
        self.moves = self.starts[-1]

    def cut(self, first: int, last: int) -> list[Stretch]:
        if first > last:
            return [Stretch(s.word, s.last, s.first) for s in reversed(self.cut(last, first))]
        index, kept = bisect_right(self.starts, first) - 1, []
        while first < last:
            stretch, start, end = self.stretches[index], self.starts[index], min(last, self.starts[index + 1])
            kept.append(Stretch(stretch.word, stretch.place(first - start), stretch.place(end - start)))
            index, first = index + 1, end
        return kept


def letters(space: Space, stretches: Iterable[Stretch]) -> Iterator[str]:
    for stretch in stretches:
        if isinstance(stretch.word, Word):
            yield from letters(space, stretch.word.cut(stretch.first, stretch.last))
        elif stretch.first < stretch.last:
            yield from stretch.word[stretch.first : stretch.last]
        else:
            yield from (space.undo[letter] for letter in reversed(stretch.word[stretch.last : stretch.first]))


def read_word(space: Space, text: str) -> Word:
    """Moves, names, brackets, ', ^n and [a:b]. The word is the lines that define nothing, or else the last."""
    statements = re.split(r'[;\n]', re.sub(r'#.*', '', text))
    lines = [re.fullmatch(r"\s*(?:([^\W\d]\d*'*)\s*=)?(.*)", line, re.DOTALL) for line in statements if line.strip()]
    defined = {line[1] for line in lines if line and line[1]}
    moves = {move for move in space.letters if move.rstrip("'") not in defined} - defined
    known = sorted(moves | defined, key=len, reverse=True)
    tokens = re.compile('|'.join([*map(re.escape, known), r'\^?-?\d+|\[-?\d*:-?\d*\]|\S']))
    names: dict[str, Word] = {}

    def sequence(rest: Iterator[str], is_inner: bool) -> list[Stretch]:
        # The last item is held back until its suffixes are in, and plain moves gather in a run.
        done: list[Stretch] = []
        run: list[str] = []
        item: list[Stretch] = []
        for token in rest:
            if token in moves:
                done += item
                item = []
                run.append(token)
                continue
            if token == ')':
                require(is_inner, 'a bracket closes nothing')
                is_inner = False
                break
            is_suffix = token != '(' and token not in names
            if is_suffix and run:
                item = [Stretch((run.pop(),), 0, 1)]
            done.append(Stretch(tuple(run), 0, len(run)))
            run = []
            if is_suffix:
                item = suffixed(Word(item), token)
            else:
                done += item
                item = sequence(rest, True) if token == '(' else [Stretch(names[token], 0, names[token].moves)]
        require(not is_inner, 'a bracket is not closed')
        return [*done, *item, Stretch(tuple(run), 0, len(run))]

    def suffixed(word: Word, token: str) -> list[Stretch]:
        if ends := re.fullmatch(r'\[(-?\d+)?:(-?\d+)?\]', token):
            first, last = (at + word.moves * (at < 0) for at in (int(ends[1] or 0), int(ends[2] or word.moves)))
            require(0 <= first <= last <= word.moves, 'a slice does not fit')
            return word.cut(first, last)
        require(re.fullmatch(r"'|\^-?\d+|\d+", token), f'{token} is not part of the notation')
        power = -1 if token == "'" else int(token.lstrip('^'))
        require(power >= 0 or not space.directed, 'an inverse is no move in a directed graph')
        require(abs(power) * len(word.stretches) <= MOST_ITEMS, 'a power is too large')
        return (word.stretches if power > 0 else word.cut(word.moves, 0)) * abs(power)

    word, unnamed = Word([]), []
    for line in filter(None, lines):
        word = Word(sequence(iter(tokens.findall(line[2])), False))
        if line[1]:
            require(line[1] not in names, f'{line[1]} is defined twice')
            names[line[1]] = word
        else:
            unnamed += word.stretches
    return Word(unnamed) if unnamed else word


# ---- Three proofs that the states before a word's moves all differ.


def walk(space: Space, word: Word, view: Callable[[bytes], bytes] = bytes) -> tuple[set[bytes], bytes]:
    """The states before the moves, each as `view` shows it, and the last state."""
    require(word.moves <= MOST_WALKED, 'the word is too long to walk, and its text does not prove it')
    state, seen = IDENTITY, set()
    for letter in letters(space, word.stretches):
        seen.add(view(state[: space.degree]))
        state = space.step(state, letter)
    return seen, state


def by_orbits(space: Space, period: Word, repeat: int) -> bool:
    """The paper's Lemma 1. If a period's product g has this order, and its prefixes lie in different orbits of g,
    the repeated period is a simple cycle."""
    product = IDENTITY
    for letter in letters(space, period.stretches):
        product = space.step(product, letter)
    if space.base(product) != 0 or order(product) != repeat:
        return False
    powers = list(accumulate([product] * (repeat - 1), times, initial=IDENTITY))

    @cache
    def narrowed(exponents: range, piece: int) -> range:
        least = min(powers[e][piece] for e in exponents)
        kept = [e for e in exponents if powers[e][piece] == least]
        return range(kept[0], repeat, kept[1] - kept[0] if kept[1:] else repeat)

    def least_in_orbit(state: bytes) -> bytes:
        exponents = range(repeat)
        for piece in state:
            exponents = narrowed(exponents, piece)
            if len(exponents) == 1:
                break
        return times(powers[exponents[0]], state)

    return len(walk(space, period, least_in_orbit)[0]) == period.moves


class Level:
    """A word of moves and of relabelled stretches of the word below, which is the longest that it names.

    If the word below never shows the same arrangement of the pieces that no relabelling moves, two states here
    that look alike come from one place below, and from relabellings that look alike: from one sheet. So it is enough
    that the stretches of each sheet are disjoint."""

    def __init__(self, space: Space, word: Word) -> None:
        named = max((s.word for s in word.stretches if isinstance(s.word, Word)), key=lambda w: w.moves, default=None)
        self.below: Level | None = Level(space, named) if named else None
        self.space, self.moves, self.end = space, 0, IDENTITY
        # Each is a stretch with its relabelling, or None with a single state.
        self.items: list[tuple[Stretch | None, bytes]] = []
        self.starts: list[int] = []
        for stretch in word.stretches:
            if self.below and stretch.word is named:
                # The far end of the word below is not among its states: it may be the first on another sheet.
                first = min(stretch.first, self.below.moves - 1)
                self.spell(Stretch(stretch.word, stretch.first, first))
                rest = Stretch(stretch.word, first, stretch.last)
                relabelling = times(self.end, inverse(self.below.state(first)))
                if rest.moves and space.base(relabelling) == 0:
                    self.add(rest, relabelling, times(relabelling, self.below.state(rest.last)))
                else:
                    self.spell(rest)
            else:
                self.spell(stretch)

    def add(self, stretch: Stretch | None, element: bytes, end: bytes) -> None:
        self.items.append((stretch, element))
        self.starts.append(self.moves)
        self.moves, self.end = self.moves + (stretch.moves if stretch else 1), end

    def spell(self, stretch: Stretch) -> None:
        room = MOST_SPELT if isinstance(stretch.word, Word) else MOST_ITEMS - len(self.items)
        require(stretch.moves <= room, 'the text does not prove the word')
        for letter in letters(self.space, [stretch]):
            self.add(None, self.end, self.space.step(self.end, letter))

    def state(self, at: int) -> bytes:
        if at == self.moves:
            return self.end
        index = bisect_right(self.starts, at) - 1
        stretch, element = self.items[index]
        if stretch is None or self.below is None:
            return element
        return times(element, self.below.state(stretch.place(at - self.starts[index])))

    def prove(self, watched: set[int]) -> bool:
        self.mask = bytes(piece if piece in watched else 255 for piece in IDENTITY)
        relabellings = [k for stretch, k in self.items if stretch]
        if not relabellings:
            self.below = None
        if self.below and not self.below.prove({p for p in watched if all(k[p] == p for k in relabellings)}):
            return False
        # By what they look like: the states that are like none below, and each sheet's intervals of the word below.
        self.apart: dict[bytes, int] = {}
        self.sheets: dict[bytes, list[tuple[int, int, int, int, bytes]]] = defaultdict(list)
        for start, (stretch, element) in zip(self.starts, self.items, strict=True):
            if stretch:
                low, high = sorted((stretch.first, stretch.place(stretch.moves - 1)))
                self.sheets[times(self.mask, element)].append((low, high, stretch.first, start, element))
            elif self.below and (like := self.below.find(element)):
                at, relabelling = like
                self.sheets[times(self.mask, relabelling)].append((at, at, at, start, relabelling))
            elif self.apart.setdefault(times(self.mask, element), start) != start:
                return False
        return all(a[1] < b[0] for sheet in self.sheets.values() for a, b in pairwise(sorted(sheet)))

    def find(self, state: bytes) -> tuple[int, bytes] | None:
        """The place of the one state here that looks like this, and the relabelling that makes it this."""
        if self.below and (like := self.below.find(state)):
            at, relabelling = like
            for low, high, first, start, own in self.sheets.get(times(self.mask, relabelling), []):
                if low <= at <= high:
                    return start + abs(at - first), times(relabelling, inverse(own))
            return None
        place = self.apart.get(times(self.mask, state))
        return None if place is None else (place, times(state, inverse(self.state(place))))


def check_word(space: Space, word: Word, repeat: int, path: bool) -> None:
    moves = word.moves * repeat
    require(moves + path == space.states, f'the word has {moves} moves, and there are {space.states} states')
    require(path or moves >= (2 if space.directed else 3), 'along one edge and back is no cycle')
    require(len(word.stretches) * repeat <= MOST_ITEMS, 'the word is repeated too often')
    taken = Word(word.stretches * repeat)
    # It may be a repeated word or, as a path, such a cycle less its last move.
    for period in (Word(taken.stretches[:1]), word):
        laps, rest = divmod(space.states, max(period.moves, 1))
        if not rest and 1 < laps <= MOST_ITEMS / max(len(period.stretches), 1) and 0 < period.moves <= MOST_WALKED:
            is_repeated = Word(period.stretches * laps).cut(0, moves) == taken.stretches
            if is_repeated and by_orbits(space, period, laps):
                return
    # A proof by levels that fails says nothing.
    with suppress(NotProvedError):
        require(any(isinstance(stretch.word, Word) for stretch in taken.stretches), 'the word names no other')
        top = Level(space, taken)
        if top.prove(set(range(space.degree))) and (top.find(top.end) is None if path else top.end == IDENTITY):
            return
    seen, end = walk(space, taken)
    require(len(seen) == moves and not (path and end[: space.degree] in seen), 'a state comes twice')
    require(path or end == IDENTITY, 'the word does not return to the start')


# ---- Why a board or a group has no Hamiltonian cycle or path


def obstructs_board(board: Board, evidence: Json, path: bool) -> bool:
    """Every cell has the same number of states, and the same moves from each."""
    each = board.states // board.cells
    if evidence['kind'] == 'colours':
        odd = each * sum(map(board.is_odd, range(board.cells)))
        counts = [whole(evidence['even']), whole(evidence['odd'])]
        return board.is_bipartite() and counts == [board.states - odd, odd] and abs(counts[0] - odd) > path
    if evidence['kind'] == 'dead-end':
        return not path and whole(evidence['cell']) < board.cells and len(board.neighbours(evidence['cell'])) < 2
    # A path uses both edges at a state that has only two, unless it ends there. So it ends in each forced cycle.
    ring, state = [0], IDENTITY
    for letter in evidence['word']:
        degree = len(board.neighbours(ring[-1]))
        forced = [cell for cell in board.neighbours(ring[-1]) if 2 in (degree, len(board.neighbours(cell)))]
        target = board.target(ring[-1], letter) if letter in board.undo else None
        if target is None or target not in forced or len(forced) != 2:
            return False
        ring.append(target)
        state = board.step(state, letter)
    repeat, cycles = whole(evidence['repeat']), whole(evidence['cycles'])
    is_ring = ring.pop() == 0 and len(set(ring)) == len(ring) > 2 and order(state) == repeat and cycles * repeat == each
    return is_ring and (cycles > 2 if path else len(ring) * repeat < board.states)


def obstructs(space: Space, evidence: Json, path: bool) -> bool:
    if evidence['kind'] == 'too-small':
        return not path and space.states < (2 if space.directed else 3)
    if evidence['kind'] in ('colours', 'dead-end', 'forced-cycle'):
        return isinstance(space, Board) and obstructs_board(space, evidence, path)
    if evidence['kind'] != 'rankin':
        raise ValueError('the obstruction is of no known kind')
    if path or not isinstance(space, Group) or not space.directed:
        return False
    # Rankin (1948): if a/b has odd order, every cycle cover has the parity of the cover by a alone.
    a, b = (space.moves.get(name, IDENTITY) for name in evidence['generators'])
    turn, index = whole(evidence['order']), whole(evidence['index'])
    fits = a != b and {a, b} == set(space.generators) and order(times(a, inverse(b))) == turn
    return fits and turn % 2 == 1 and index * order(a) == space.states and index % 2 == 0


# ---- Any graph


class Graph:
    """A simple graph. `named` gives the vertex that each of the certificate's numbers stands for."""

    def __init__(self, named: dict[int, int], edges: Iterable[Iterable[int]]) -> None:
        self.named, self.size = named, len(set(named.values()))
        self.around: list[set[int]] = [set() for _ in range(self.size)]
        for a, b in (map(self.vertex, edge) for edge in edges):
            self.around[a] |= {b} - {a}
            self.around[b] |= {a} - {b}

    def vertex(self, number: int) -> int:
        require(whole(number) in self.named, f'{number} is not a vertex')
        return self.named[whole(number)]

    def distinct(self, numbers: list[int]) -> list[int]:
        require(len(set(map(self.vertex, numbers))) == len(numbers), 'a vertex is listed twice')
        return list(map(self.vertex, numbers))

    def hamiltonian(self, numbers: list[int], path: bool) -> list[int]:
        walk = self.distinct(numbers)
        require(len(walk) == self.size >= (1 if path else 3), 'a vertex is missed')
        require(all(b in self.around[a] for a, b in pairwise(walk + walk[: not path])), 'a step follows no edge')
        return walk

    def is_kept_by(self, images: dict[int, int]) -> bool:
        return all(images[b] in self.around[images[a]] for a in range(self.size) for b in self.around[a])

    def components(self, without: set[int]) -> int:
        left, count = set(range(self.size)) - without, 0
        while left:
            left.difference_update(orbit(left.pop(), lambda a: self.around[a] - without))
            count += 1
        return count

    def is_obstructed(self, evidence: Json, path: bool) -> bool:
        match evidence['kind']:
            case 'exhaustive-search' | 'parity':
                return bool(evidence['kind'] != 'parity')
            case 'too-small':
                return self.size < (1 if path else 3)
            case 'disconnected':
                part = set(self.distinct(evidence['part']))
                return 0 < len(part) < self.size and all(self.around[a] <= part for a in part)
            case 'degree':
                ends = self.distinct(evidence['vertices'])
                return len(ends) > 2 * path and all(len(self.around[end]) < 2 for end in ends)
            case 'cut-vertex':
                return self.components({self.vertex(evidence['vertex'])}) > 1 + path
            case 'colours':
                larger = set(self.distinct(evidence['larger']))
                return 2 * len(larger) > self.size + path and not any(self.around[a] & larger for a in larger)
            case 'forced-edges':
                return not path and self.is_overforced(evidence)
            case 'grinberg':
                return not path and self.fails_grinberg([self.distinct(face) for face in evidence['faces']])
        raise ValueError('the obstruction is of no known kind')

    def is_overforced(self, evidence: Json) -> bool:
        """A cycle uses both edges at a vertex that has only two left, and no third at a vertex where it uses two."""
        forced: list[set[int]] = [set() for _ in range(self.size)]

        def left(a: int) -> set[int]:
            return forced[a] | {b for b in self.around[a] if len(forced[a]) < 2 and len(forced[b]) < 2}

        for a in self.distinct(evidence['forcing']):
            forced[a] = left(a)
            require(len(forced[a]) == 2, 'a forcing vertex does not have two edges left')
            for b in forced[a]:
                forced[b].add(a)
        if evidence.get('stranded') is not None:
            return len(left(self.vertex(evidence['stranded']))) < 2
        cycle = self.distinct(evidence.get('cycle') or [])
        return 3 <= len(cycle) < self.size and all(b in forced[a] for a, b in pairwise(cycle + cycle[:1]))

    def fails_grinberg(self, faces: list[list[int]]) -> bool:
        """On a sphere, the faces inside a Hamiltonian cycle have lengths whose excesses over 2 add up to n - 2."""
        after = {(face[i - 1], face[i - 2]): face[i] for face in faces if len(face) > 2 for i in range(len(face))}
        darts = {(a, b) for a in range(self.size) for b in self.around[a]}
        if after.keys() != darts or sum(map(len, faces)) != len(darts) or self.components(set()) != 1 or not darts:
            return False

        def has_disc(a: int) -> bool:
            return len(orbit(min(self.around[a]), lambda b: [after[a, b]])) == len(self.around[a])

        discs = all(map(has_disc, range(self.size)))
        sums = reduce(lambda bits, face: bits | bits << len(face) - 2, faces, 1)
        return discs and self.size + len(faces) == len(darts) // 2 + 2 and not sums >> self.size - 2 & 1

    def refutes_class(self, evidence: Json) -> bool:
        """Whether an automorphism, all of whose orbits have its order, turns no Hamiltonian cycle."""
        images = dict(enumerate(self.distinct(evidence['generator'])))
        require(len(images) == self.size and self.is_kept_by(images), 'a generator is no automorphism')
        orbit_of: dict[int, int] = {}
        for first in (vertex for vertex in images if vertex not in orbit_of):
            members = orbit(first, lambda a: [images[a]])
            require(len(members) == evidence['order'], "an orbit's length is not its generator's order")
            orbit_of |= dict.fromkeys(members, len(orbit_of) // len(members))
        if evidence['obstruction']['kind'] == 'parity':
            # The colours alternate round a cycle, so a turn swaps them just if it is by an odd number of places.
            even = set(orbit(0, lambda a: [c for b in self.around[a] for c in self.around[b]]))
            is_bipartite = self.components(set()) == 1 and not even & self.around[0]
            return is_bipartite and (images[0] in even) == (self.size // evidence['order'] % 2 == 1)
        number = {vertex: own for own, vertex in self.named.items()}
        edges = [(number[a], number[b]) for a in images for b in self.around[a]]
        quotient = Graph({own: orbit_of[vertex] for own, vertex in self.named.items()}, edges)
        # In a smaller quotient a loop or two parallel edges are a cycle, and the obstructions do not see those.
        applies = quotient.size > 2 or evidence['obstruction']['kind'] == 'exhaustive-search'
        return applies and quotient.is_obstructed(evidence['obstruction'], False)


def check_compression(graph: Graph, claim: Json) -> bool:
    lower, upper, size = whole(claim['lower']), whole(claim['upper']), graph.size
    require(lower <= upper, 'the lower bound is above the upper')
    if lower:
        cycle = graph.hamiltonian(claim['cycle'] or [], False)
        turns = (k for k in range(1, size + 1) if size % k == 0 and (k == lower or k > upper))
        folds = [k for k in turns if graph.is_kept_by(dict(zip(cycle, cycle[size // k :] + cycle, strict=False)))]
        require(folds == [lower], 'the symmetry of the cycle is not within the bounds')
    if not upper:
        require(claim['obstruction'] and graph.is_obstructed(claim['obstruction'], False), 'the obstruction fails')
        return bool(claim['obstruction']['kind'] != 'exhaustive-search')
    require(all(map(graph.refutes_class, claim['classes'])), 'a class is not refuted')
    # That every class is listed rests on a search.
    return upper >= size


def is_proved(certificate: Json) -> bool:
    """False if no fault is found, but the claim rests on a search."""
    if whole(certificate['version']) != 1:
        raise ValueError('only version 1 is known')
    record, claim = certificate['space'], certificate['claim']
    is_denial, path = claim.startswith('no-'), claim.endswith('-path')
    if not re.fullmatch('(no-)?hamiltonian-(cycle|path)', claim) and (claim != 'compression' or 'edges' not in record):
        raise ValueError('the claim is of no known kind')
    is_searched = is_denial and certificate['obstruction']['kind'] == 'exhaustive-search'
    if 'edges' in record:
        if whole(record['vertices']) > 10**6:
            raise ValueError('the graph is past the limit of a million vertices')
        graph = Graph({whole(record['first']) + i: i for i in range(record['vertices'])}, record['edges'])
        if claim == 'compression':
            return check_compression(graph, certificate)
        if is_denial:
            require(graph.is_obstructed(certificate['obstruction'], path), 'the obstruction does not hold')
        else:
            graph.hamiltonian(certificate['cycle'], path)
        return not is_searched
    # Swapping two rows is a symmetry of any word that does not tell them apart.
    swaps_rows = not is_denial and not re.search('[UD]', certificate['word'])
    space = Board(record, swaps_rows) if 'board' in record else Group(record)
    if not is_denial:
        check_word(space, read_word(space, certificate['word']), whole(certificate['repeat']), path)
    elif not is_searched:
        require(obstructs(space, certificate['obstruction'], path), 'the obstruction does not hold')
    return not is_searched


def main(name: str) -> int:
    text = (sys.stdin.buffer.read() if name == '-' else Path(name).read_bytes()).decode('utf-8-sig').strip()
    statuses: list[int] = []
    while text or not statuses:
        certificate, end = json.JSONDecoder().raw_decode(text)
        text = text[end:].lstrip()
        try:
            statuses.append(0 if is_proved(certificate) else 3)
            verdict = 'No fault was found, but it rests on an exhaustive search' if statuses[-1] else 'Proved'
            print(f'{verdict}: {certificate["claim"]}.')
        except NotProvedError as fault:
            statuses.append(1)
            print(f'Not proved: {fault}.')
    return 1 if 1 in statuses else max(statuses)


if __name__ == '__main__':
    try:
        if len(sys.argv) != 2:
            raise ValueError('give one file, or - for standard input')
        sys.exit(main(sys.argv[1]))
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        reason = f'{error} is missing or unknown' if isinstance(error, KeyError) else error
        print(f'verify.py: cannot read a certificate: {reason}', file=sys.stderr)
        sys.exit(2)
