"""The types of the keywords. `hamlift COMMAND --help` says what each does, and a test holds these to that list."""

from os import PathLike
from typing import Any, Literal, TypedDict

File = str | PathLike[str]


class Limits(TypedDict, total=False):
    time_limit: float | None
    memory_limit: int | None


class Space(Limits, total=False):
    board: str | None
    board_graph: Any
    board_graph_file: File | None
    start: Any
    letters: Literal['blank', 'tile'] | None
    group: Any
    group_file: File | None
    directed: bool
    left_to_right: bool
    input_format: str | None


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
    from_: Any
    to: Any


class State(Space, total=False):
    at: int | str | None


class Locate(Space, total=False):
    state: Any
    after: str | None
    next: int | None


class Solve(Space, total=False):
    goal: Any
    metric: Literal['stm', 'mtm'] | None
    method: Literal['optimal', 'rows'] | None
    heuristic: Literal['manhattan', 'linear-conflict', 'pattern-database'] | None
