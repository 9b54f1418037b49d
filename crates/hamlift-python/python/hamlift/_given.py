"""Python's objects on their way to the engine, and back. NetworkX and SymPy are known by their methods."""

from __future__ import annotations

import operator
import re
from collections.abc import Hashable, Iterable, Mapping
from numbers import Real
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from . import _engine
from ._counts import digits
from ._error import Error

Label = int | str

GRAPHS = ('graph', 'board_graph')
LIMITS = ('time_limit', 'memory_limit')
# JSON holds no greater whole number exactly.
MOST_NUMBERED = 2**53 - 1


class Listed(NamedTuple):
    """A graph as the engine takes it."""

    labels: list[Label]
    ends: list[int]
    directed: bool


class Question:
    """The options of a call as the engine takes them, and the way back to the caller's objects."""

    def __init__(self, given: Mapping[str, Any]) -> None:
        given = {name: value for name, value in given.items() if value is not None}
        self.options: dict[str, object] = {}
        self._nodes: dict[Label, Hashable] | None = None
        self._labels: dict[Hashable, Label] = {}
        self._identity: Any = None
        self._directed = given.get('directed') is True
        for name in sorted(given, key=lambda name: name != 'graph'):
            self._add(name, given[name])
        if self._identity is not None:
            # SymPy multiplies that way.
            self.options.setdefault('left_to_right', True)

    def _add(self, name: str, value: Any) -> None:
        if name.endswith('_file'):
            name, value = name.removesuffix('_file'), _path(name, value)
        if name in self.options:
            raise Error(f'give {name} or {name}_file, not both')
        if name in ('from_', 'to') and self._nodes is not None:
            value = str(self.label(value))
        elif isinstance(value, str | bytes | bool | float | Path):
            pass
        elif name in GRAPHS:
            value = self._graph(name, value)
        elif name in ('group', 'subgroup'):
            value = self._group(name, value)
        elif name in ('start', 'state', 'goal', 'to'):
            value = state_text(value, name, flat=name == 'start')
        elif hasattr(value, '__index__'):
            value = digits(operator.index(value))
        elif isinstance(value, Real) and name not in ('at', 'seed'):
            value = float(value)
        self.options[name] = value

    def _graph(self, name: str, graph: Any) -> Listed:
        is_networkx = hasattr(graph, 'nodes') and hasattr(graph, 'is_directed')
        try:
            ends = [end for a, b in (graph.edges() if is_networkx else graph) for end in (a, b)]
            nodes = list(graph.nodes if is_networkx else dict.fromkeys(ends))
        except (TypeError, ValueError):
            raise Error(f'the option {name} must be a text, a NetworkX graph or a list of edges') from None
        if all(type(node) is int and 0 <= node <= MOST_NUMBERED for node in nodes):
            labels = nodes = sorted(nodes)
        else:
            labels = _names(nodes)
        if name == 'graph':
            self._nodes = dict(zip(labels, nodes, strict=True))
            self._labels = dict(zip(nodes, labels, strict=True))
        index = dict(zip(nodes, range(len(nodes)), strict=True))
        return Listed(labels, [index[end] for end in ends], graph.is_directed() if is_networkx else self._directed)

    def _group(self, name: str, group: Any) -> str:
        generators = [group] if _is_permutation(group) else getattr(group, 'generators', group)
        if isinstance(generators, Mapping):
            prefixes, generators = [f'{key}=' for key in generators], list(generators.values())
        else:
            generators = list(generators) if isinstance(generators, Iterable) else []
            prefixes = [''] * len(generators)
        if generators and all(isinstance(generator, str) for generator in generators):
            return '; '.join(map(operator.add, prefixes, generators))
        if not generators or not all(map(_is_permutation, generators)):
            raise Error(f"the option {name} must be a text, a list of texts, or SymPy's permutations or their group")
        if name == 'group':
            self._identity = max(generators, key=lambda generator: generator.size) ** 0
        return '; '.join(prefix + _cycles(generator) for prefix, generator in zip(prefixes, generators, strict=True))

    def label(self, node: Any) -> Any:
        """What the engine calls a node."""
        if self._nodes is None:
            return node
        if not isinstance(node, Hashable) or node not in self._labels:
            raise Error(f'{node!r} is not a vertex')
        return self._labels[node]

    def nodes(self, labels: list[Label]) -> list[Any]:
        """The caller's own nodes."""
        return labels if self._nodes is None else [self._nodes[label] for label in labels]

    def state(self, text: str) -> Any:
        """A state as it is written, or as SymPy's permutation if the group was SymPy's."""
        if self._identity is None or not text.startswith('('):
            return text
        cycles = [[int(point) for point in cycle.split(',')] for cycle in re.findall(r'\(([\d,]+)\)', text)]
        return type(self._identity)(cycles, size=self._identity.size)

    def shared_with(self, command: str) -> dict[str, object]:
        """The options that name the space or the graph, for a later question about it."""
        names = set(_engine.option_names(command)).difference(LIMITS, ['subgroup', 'at', 'from_', 'to'])
        return {name: value for name, value in self.options.items() if name in names}


def _path(name: str, path: object) -> Path:
    if not isinstance(path, str | PathLike):
        raise Error(f'the option {name} must be the name of a file')
    return Path(path)


def _names(nodes: list[Any]) -> list[str]:
    """A name for each node, by which messages and pictures can tell it from the others."""
    names = [str(node) for node in nodes]
    return names if len(set(names)) == len(names) else [f'{name}#{i}' for i, name in enumerate(names)]


def _is_permutation(value: object) -> bool:
    return hasattr(value, 'cyclic_form')


def _cycles(permutation: Any) -> str:
    return ''.join(f'({",".join(map(str, cycle))})' for cycle in permutation.cyclic_form) or '()'


def state_text(state: Any, name: str, flat: bool = False) -> str:
    """The text of a permutation, or of a list of tiles or of rows. A `flat` list has no brackets."""
    if isinstance(state, str):
        return state
    if _is_permutation(state):
        return _cycles(state)
    try:
        tiles = [_numbers(item) if isinstance(item, Iterable) else operator.index(item) for item in state]
    except TypeError:
        raise Error(f'the {name} must be a text, a permutation, or a list of tiles or of rows') from None
    return str(tiles).replace('], [', '/').strip('[]') if flat else str(tiles)


def _numbers(row: Iterable[Any]) -> list[int]:
    return [operator.index(tile) for tile in row]
