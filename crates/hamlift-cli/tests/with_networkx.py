"""Has NetworkX write graphs for hamlift, and read those that hamlift writes. See graphs.rs."""

import json
import subprocess

import networkx as nx


def hamlift(*arguments: str) -> bytes:
    return subprocess.run(['hamlift', *arguments], check=True, stdout=subprocess.PIPE).stdout


def exported(*arguments: str) -> nx.MultiGraph:
    return nx.parse_graphml(hamlift('export', '--format', 'graphml', *arguments), force_multigraph=True)


def check_writers(graph: nx.Graph) -> None:
    for write in (nx.write_graph6, nx.write_sparse6, nx.write_edgelist, nx.write_adjlist):
        write(graph, 'graph')
        cycle = json.loads(hamlift('find', '--graph-file', 'graph', '--json'))['cycle']
        assert sorted(cycle) == sorted(graph) and nx.is_path(graph, cycle + cycle[:1]), write
        again = nx.from_sparse6_bytes(hamlift('export', '--graph-file', 'graph', '--format', 'sparse6').strip())
        assert nx.utils.edges_equal(again.edges, graph.edges), write


def check_directions() -> None:
    """NetworkX turns undirected edges round, so a letter must be read from the edge's `from`."""
    graph = exported('--subgroup', 'K0')
    tails, heads = [], []
    for a, b, edge in graph.edges(data=True):
        if edge['letter'] != 'V':
            tails.append(edge['from'])
            heads.append({a: b, b: a}[edge['from']])
    assert sorted(tails) == sorted(heads) == sorted(graph), 'one letter leaves each vertex once, and enters it once'


check_writers(nx.dodecahedral_graph())
check_writers(nx.circulant_graph(70, [1, 9]))
check_directions()
for name, known in [
    ('petersen', nx.petersen_graph),
    ('tutte', nx.tutte_graph),
    ('pappus', nx.pappus_graph),
    ('frucht', nx.frucht_graph),
    ('icosahedron', nx.icosahedral_graph),
]:
    assert nx.is_isomorphic(nx.Graph(exported('--graph', name)), known()), name
