"""Has NetworkX, igraph, pandas, SciPy and nauty write seeded random graphs, as lines of JSON for writers.rs.

python3 writers.py 30                        every form of 30 graphs
python3 writers.py --sample > writers.jsonl  every form of one graph, and some forms of others
"""

import json
import random
import shutil
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import igraph
import networkx as nx
import numpy as np
import scipy.io

AWKWARD = [
    '01',
    '1',
    'C#',
    'Łódź',
    'New York',
    "O'Hare",
    'a,b',
    '50%',
    'x-1',
    '<&>',
    '1.5',
    'e',
    'c',
    'p',
    'a"b',
    '東京',
]
LABELS: dict[str, Callable[[random.Random, int], list[Any]]] = {
    'numbers': lambda _, count: list(range(count)),
    'tuples': lambda _, count: [divmod(vertex, 3) for vertex in range(count)],
    'gaps': lambda rng, count: rng.sample(range(1, 2 * count), count),
    'words': lambda _, count: [f'v{vertex}' for vertex in range(count)],
    'awkward': lambda rng, count: rng.sample(AWKWARD, count),
}


@dataclass
class Form:
    name: str
    # It writes to the path, or gives the text.
    write: Callable[[str], Any]
    extension: str = 'txt'
    # The vertices are called by numbers from this one, and not by their labels.
    first: int | None = None
    keeps_isolated: bool = True
    # It shows that it is directed.
    marked: bool = False
    # A refusal of it is a failure: `always`, with `plain` labels, or `never`.
    required: str = 'never'
    # What stands before each of those numbers.
    prefix: str = ''


def networkx_forms(graph: nx.Graph) -> Iterator[Form]:
    for data in (True, False, ['weight']):
        for delimiter in ' ,\t':
            options = {'data': data, 'delimiter': delimiter}
            name = f'write_edgelist {options}'
            yield Form(name, lambda path, o=options: nx.write_edgelist(graph, path, **o), keeps_isolated=False)
    yield Form('write_adjlist', lambda path: nx.write_adjlist(graph, path), 'adjlist', required='plain')
    yield Form('generate_adjlist', lambda _: '\n'.join(nx.generate_adjlist(graph)))
    yield Form('write_multiline_adjlist', lambda path: nx.write_multiline_adjlist(graph, path), 'adjlist')
    yield Form('write_gml', lambda path: nx.write_gml(graph, path), 'gml', marked=True, required='always')
    yield Form('write_graphml', lambda path: nx.write_graphml(graph, path), 'graphml', marked=True, required='always')
    # pydot escapes neither of these, and so writes another graph.
    if not any('"' in str(vertex) or '<' in str(vertex) for vertex in graph):
        yield Form('write_dot', lambda path: nx.nx_pydot.write_dot(graph, path), 'dot', marked=True, required='plain')
    yield Form('write_gexf', lambda path: nx.write_gexf(graph, path), marked=True)
    yield Form('write_pajek', lambda path: nx.write_pajek(graph, path), marked=True)
    yield Form('network_text', lambda _: '\n'.join(nx.generate_network_text(graph)), marked=True)
    for data in (nx.node_link_data, nx.adjacency_data, nx.cytoscape_data):
        required = 'never' if data is nx.cytoscape_data else 'always'
        yield Form(data.__name__, lambda _, d=data: json.dumps(d(graph)), 'json', marked=True, required=required)
    yield Form('node_link_data, printed', lambda _: str(nx.node_link_data(graph)), marked=True)
    for data in (nx.to_dict_of_lists, nx.to_dict_of_dicts):
        yield Form(data.__name__, lambda _, d=data: str(d(graph)), required='always')
        yield Form(f'{data.__name__} as JSON', lambda _, d=data: json.dumps(d(graph), indent=1), 'json')
    yield Form('edges', lambda _: repr(graph.edges), keeps_isolated=False, marked=True, required='always')
    yield Form('edges with data', lambda _: str(graph.edges(data=True)), keeps_isolated=False, required='always')
    yield Form('edges as JSON', lambda _: json.dumps(list(graph.edges())), 'json', keeps_isolated=False)


def pandas_forms(graph: nx.Graph) -> Iterator[Form]:
    edges, matrix = nx.to_pandas_edgelist(graph), nx.to_pandas_adjacency(graph)
    for name, table in [('edges', edges), ('edges, turned', edges[edges.columns[::-1]]), ('adjacency', matrix)]:
        keeps = table is matrix
        for options in ({}, {'index': False}, {'sep': ';', 'decimal': ','}, {'sep': '\t'}, {'quoting': 1}):
            yield Form(
                f'{name} {options}', lambda _, t=table, o=options: t.to_csv(**o), 'csv', None, keeps, False, 'plain'
            )
        yield Form(f'{name} printed', lambda _, t=table: t.to_string(), keeps_isolated=keeps)
        for orient in ('columns', 'records', 'split', 'index') if table is edges else ('split',):
            yield Form(f'{name} {orient}', lambda _, t=table, o=orient: t.to_json(orient=o), 'json', None, keeps)
    yield Form('no headings', lambda _: edges.to_csv(header=False, index=False), 'csv', keeps_isolated=False)


def scipy_forms(graph: nx.Graph) -> Iterator[Form]:
    sparse, dense = nx.to_scipy_sparse_array(graph), nx.to_numpy_array(graph)
    for name, matrix, options in [
        ('sparse', sparse, {}),
        ('general', sparse, {'symmetry': 'general'}),
        ('pattern', sparse, {'field': 'pattern'}),
        ('dense', dense, {}),
    ]:
        yield Form(
            f'mmwrite {name}',
            lambda path, m=matrix, o=options: scipy.io.mmwrite(path, m, **o),
            'mtx',
            1,
            required='always',
        )
    yield Form('savetxt', lambda path: np.savetxt(path, dense), first=0, required='always')
    yield Form('savetxt as CSV', lambda path: np.savetxt(path, dense, '%g', ','), 'csv', 0, required='always')
    yield Form('array, printed', lambda _: str(dense), first=0, required='always')
    yield Form('array as lists', lambda _: str(dense.tolist()), first=0, required='always')
    yield Form('sparse, printed', lambda _: str(sparse), first=0)


def igraph_forms(graph: nx.Graph) -> Iterator[Form]:
    numbered = nx.convert_node_labels_to_integers(graph)
    bare = igraph.Graph(len(graph), list(numbered.edges()), directed=graph.is_directed())
    named = bare.copy()
    named.vs['name'] = [str(vertex) for vertex in graph]
    named.es['weight'] = [weight for *_, weight in graph.edges(data='weight', default=1)]
    for copy, first in [(bare, 0), (named, None)]:
        for kind in ('gml', 'graphml', 'dot'):
            write, prefix = getattr(copy, f'write_{kind}'), 'n' if kind == 'graphml' else ''
            yield Form(f'igraph {kind}', write, kind, first, marked=True, required='always', prefix=prefix)
        for kind in ('lgl', 'pajek', 'leda'):
            yield Form(f'igraph {kind}', getattr(copy, f'write_{kind}'), first=first, marked=True)
        yield Form('igraph ncol', copy.write_ncol, 'ncol', first, keeps_isolated=False)
        yield Form(
            'igraph printed',
            lambda _, c=copy: str(c),
            first=first,
            marked=True,
            required='always' if first == 0 else 'never',
        )
    yield Form('igraph edgelist', bare.write_edgelist, first=0, keeps_isolated=False)
    yield Form('igraph adjacency', bare.write_adjacency, first=0, required='always')
    yield Form('get_adjacency', lambda _: str(bare.get_adjacency()), first=0, required='always')
    yield Form(
        'get_adjlist', lambda _: str(bare.get_adjlist()), first=0, required='never' if bare.is_directed() else 'always'
    )


def nauty(program: str, options: str, text: bytes) -> bytes:
    command = shutil.which(f'nauty-{program}') or program
    return subprocess.run([command, *options.split()], input=text, check=True, capture_output=True).stdout


def nauty_forms(graph: nx.Graph) -> Iterator[Form]:
    if (
        graph.is_multigraph()
        or nx.number_of_selfloops(graph)
        or not (shutil.which('nauty-listg') or shutil.which('listg'))
    ):
        return
    rows = '\n'.join(''.join(str(int(entry)) for entry in row) for row in nx.to_numpy_array(graph, weight=None))
    code = nauty('amtog', '-z' if graph.is_directed() else '-g', f'n={len(graph)} m\n{rows}\n'.encode())
    yield Form('amtog', lambda _: code, 'd6', 0, marked=True, required='always')
    for options in ('', '-q', '-a', '-A', '-e', '-eq', '-l20'):
        yield Form(
            f'listg {options}',
            lambda _, o=options: nauty('listg', o, code),
            first=0,
            required='always' if options != '-eq' else 'never',
        )
    if graph.is_directed():
        return
    for options in ('-s', '-sh', '-gh'):
        yield Form(f'copyg {options}', lambda _, o=options: nauty('copyg', o, code), 's6', 0, required='always')
        yield Form(
            f'copyg {options}, in Python',
            lambda _, o=options: repr(nauty('copyg', o, code)),
            first=0,
            required='always',
        )
    for options in ('-o1', '-H', '-b', '-G'):
        yield Form(f'listg {options}', lambda _, o=options: nauty('listg', o, code), first=1, required='always')
    for options in ('-t', '-at', '-At', '-c', '-d', '-E', '-W', '-M'):
        yield Form(f'listg {options}', lambda _, o=options: nauty('listg', o, code), first=int(options == '-M'))
    yield Form('listg -y', lambda _: nauty('listg', '-y', code), first=0, keeps_isolated=False)
    if nx.is_planar(graph):
        yield Form('planarg', lambda _: nauty('planarg', '-p', code), 'pc', 1, required='always')


def random_graph(rng: random.Random, style: str, directed: bool, count: int) -> nx.Graph:
    is_multigraph = count > 5 and rng.random() < 0.2
    graph = [[nx.Graph, nx.MultiGraph], [nx.DiGraph, nx.MultiDiGraph]][directed][is_multigraph]()
    labels = LABELS[style](rng, count)
    graph.add_nodes_from(labels)
    weight = rng.choice([None, None, lambda: rng.randint(1, 9), lambda: rng.randint(1, 9) / 4])
    for _ in range(rng.randint(3, 2 * count)):
        ends = rng.choices(labels, k=2) if is_multigraph else rng.sample(labels, 2)
        graph.add_edge(*ends, **({'weight': weight()} if weight else {}))
    return graph


def written(form: Form, folder: Path) -> bytes | None:
    path = folder / f'graph.{form.extension}'
    try:
        text = form.write(str(path))
    except (TypeError, ValueError, nx.NetworkXError, igraph.InternalError):
        return None  # The writer cannot hold this graph.
    data = text.encode() if isinstance(text, str) else text if isinstance(text, bytes) else path.read_bytes()
    return data.replace(sys.argv[0].encode(), b'writers.py')


def cases(graph: nx.Graph, style: str, folder: Path) -> Iterator[dict[str, Any]]:
    for forms in (networkx_forms, pandas_forms, scipy_forms, igraph_forms, nauty_forms):
        for form in forms(graph):
            if (data := written(form, folder)) is None:
                continue
            numbers = {vertex: f'{form.prefix}{at}' for at, vertex in enumerate(graph, form.first or 0)}
            names = {vertex: vertex for vertex in graph} if form.first is None else numbers
            kept = [vertex for vertex in graph if form.keeps_isolated or graph.degree(vertex)]
            yield {
                'writer': form.name,
                'bytes': data.decode('latin-1'),
                'extension': form.extension,
                'vertices': [str(names[vertex]) for vertex in kept],
                'edges': [[kept.index(a), kept.index(b)] for a, b in graph.edges()],
                'directed': graph.is_directed(),
                'marked': form.marked,
                'required': form.required == 'always' or (form.required == 'plain' and style != 'awkward'),
            }


def main() -> None:
    warnings.simplefilter('ignore')
    is_sample = sys.argv[1] == '--sample'
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(5 if is_sample else int(sys.argv[1])):
            rng = random.Random(seed)
            style = list(LABELS)[seed % len(LABELS)]
            graph = random_graph(rng, style, seed % 3 == 2, 5 if is_sample else rng.randint(4, 14))
            for case in cases(graph, style, Path(folder)):
                if not is_sample or seed == 0 or rng.random() < 0.15:
                    print(json.dumps(case, separators=(',', ':')))


main()
