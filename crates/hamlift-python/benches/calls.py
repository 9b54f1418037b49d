"""What a call from Python costs beyond the command's own work on the same graph: `npm run bench:python`."""

import random
import resource
import subprocess
import sys
import time

import hamlift
import networkx as nx

GRAPHS = 5000


def command_seconds(graph6: bytes) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, '-m', 'hamlift', 'find', '--graph-file', '-']
    subprocess.run(command, input=graph6, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def call_seconds(graphs: list[object]) -> float:
    began = time.process_time()
    for graph in graphs:
        hamlift.find(graph=graph)
    return time.process_time() - began


def main() -> None:
    print('| Cubic graphs on | The command, µs | graph6, µs more | NetworkX, µs more |\n|---|---|---|---|')
    for vertices in 10, 20, 50:
        rng = random.Random(vertices)
        graphs = [nx.random_regular_graph(3, vertices, rng) for _ in range(GRAPHS)]
        lines = [nx.to_graph6_bytes(graph, header=False) for graph in graphs]
        search = command_seconds(b''.join(lines)) - command_seconds(lines[0])
        times = [search, call_seconds([line.decode() for line in lines]) - search, call_seconds(graphs) - search]
        print(f'| {vertices} vertices | ' + ' | '.join(f'{1e6 * seconds / GRAPHS:.0f}' for seconds in times) + ' |')


if __name__ == '__main__':
    main()
