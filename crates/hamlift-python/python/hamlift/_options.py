"""The types of the keywords. `hamlift COMMAND --help` says what each does, and a test holds these to that list."""

from os import PathLike
from typing import Any, Literal, TypedDict

File = str | PathLike[str]


class Limits(TypedDict, total=False):
    time_limit: float | None
    memory_limit: int | None


class Board(Limits, total=False):
    board: str | None
    letters: Literal['blank', 'tile'] | None


class Space(Board, total=False):
    group: Any
    group_file: File | None
    directed: bool
    left_to_right: bool


class SpaceOrGraph(Space, total=False):
    graph: Any
    graph_file: File | None


class Enumerate(SpaceOrGraph, total=False):
    subgroup: Any


class Check(Enumerate, total=False):
    replay: bool
    tiles_only: bool


class Compression(SpaceOrGraph, total=False):
    seed: int | None


class Find(Compression, total=False):
    subgroup: Any
    path: bool
    method: Literal['auto', 'quotient', 'tower'] | None
    shorten: float | None


class State(Space, total=False):
    at: int | str | None


class Locate(Space, total=False):
    state: Any
    after: str | None


class Solve(Board, total=False):
    goal: Any
    metric: Literal['stm', 'mtm'] | None
    method: Literal['optimal', 'rows'] | None
    heuristic: Literal['manhattan', 'linear-conflict', 'pattern-database'] | None
