"""The installed package, as its users call it."""

import doctest
import itertools
import json
import math
import os
import pickle
import random
import signal
import subprocess
import sys
import sysconfig
import threading
import typing
import unittest
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

import hamlift
import networkx as nx
from hamlift import _engine, _options
from sympy.combinatorics import Permutation, PermutationGroup
from sympy.combinatorics.named_groups import SymmetricGroup

MANUAL = Path(__file__).parents[3] / 'docs' / 'python.md'


def load_tests(loader, tests, pattern):
    # A fence is not part of an example's output.
    text = MANUAL.read_text(encoding='utf-8').replace('```', '')
    examples = doctest.DocTestParser().get_doctest(text, {}, MANUAL.name, str(MANUAL), 0)
    assert len(examples.examples) > 10
    tests.addTest(doctest.DocTestCase(examples, doctest.ELLIPSIS))
    return tests


def is_cycle(graph, nodes):
    closed = all(graph.has_edge(a, b) for a, b in itertools.pairwise([*nodes, nodes[0]]))
    return closed and len(nodes) == len(graph) and set(nodes) == set(graph)


class Graphs(unittest.TestCase):
    def test_small_graphs_and_digraphs_agree_with_brute_force(self):
        rng = random.Random(1)
        for seed in range(200):
            graph = nx.gnp_random_graph(rng.randint(3, 6), 0.6, seed, directed=seed % 2 == 1)
            first, *rest = graph
            expected = any(is_cycle(graph, [first, *order]) for order in itertools.permutations(rest))
            answer = hamlift.find(graph=graph)
            self.assertEqual(answer.status, 'found' if expected else 'none', graph.edges)
            self.assertTrue(not expected or is_cycle(graph, answer.cycle))
            self.assertEqual(hamlift.verify(answer.certificate).outcome, 'yes')

    def test_a_cycle_comes_back_in_the_graph_s_own_nodes(self):
        for nodes in [1, '1', 1.5, (1,), frozenset([1])], [9, 2**70, -1], [30, 10, 20], ['a b', '"', '', '01']:
            graph = nx.cycle_graph(nodes, nx.MultiGraph)
            for cycle in hamlift.find(graph=graph).cycle, hamlift.compression(graph=graph).cycle:
                self.assertTrue(is_cycle(graph, cycle), nodes)
                self.assertEqual(hamlift.check(cycle, graph=graph).outcome, 'yes')
            path = hamlift.find(graph=graph, path=True, from_=nodes[1], to=nodes[0]).cycle
            self.assertEqual(path, [*nodes[1:], nodes[0]])

    def test_directed_makes_arcs_of_listed_edges_and_never_of_a_graph_s(self):
        edges = [(1, 2), (2, 3), (1, 3)]
        self.assertEqual([hamlift.find(graph=edges, directed=d).status for d in (False, True)], ['found', 'none'])
        self.assertRaisesRegex(hamlift.Error, 'undirected', hamlift.find, graph=nx.Graph(edges), directed=True)

    def test_a_reason_names_the_graph_s_own_nodes(self):
        bow = [('a', 'b'), ('b', 'knot'), ('knot', 'a'), ('knot', 'c'), ('c', 'd'), ('d', 'knot')]
        self.assertIn('knot', hamlift.find(graph=bow).reason)

    def test_a_graph_comes_as_text_bytes_or_a_file(self):
        graph6 = nx.to_graph6_bytes(nx.heawood_graph())
        with TemporaryDirectory() as folder:
            path = Path(folder, 'heawood.g6')
            path.write_bytes(graph6)
            for options in {'graph': 'heawood'}, {'graph': graph6}, {'graph_file': path}:
                self.assertEqual(hamlift.compression(**options).lower, 7)

    def test_enumerate_hears_each_cycle(self):
        cube, heard = nx.hypercube_graph(3), []
        self.assertEqual(hamlift.enumerate(graph=cube, each=heard.append).cycles, 6)
        self.assertEqual([is_cycle(cube, cycle) for cycle in heard], [True] * 12)
        self.assertFalse(hamlift.enumerate(graph=cube, each=lambda _: False).complete)
        self.assertRaises(ZeroDivisionError, hamlift.enumerate, subgroup='K0', each=lambda _: 1 / 0)
        self.assertEqual(hamlift.enumerate(subgroup='K1', count=True).words, 3056)


class Spaces(unittest.TestCase):
    def test_sympy_s_states_are_sympy_s_products(self):
        a, b = Permutation(0, 1, size=5), Permutation(1, 2, 3, 4)
        for group in PermutationGroup(a, b), [a, b], {'x': a, 'y': b}:
            cycle = hamlift.find(group=group).cycle
            self.assertEqual(set(cycle), set(SymmetricGroup(5).elements))
            self.assertEqual({~g * h for g, h in itertools.pairwise(cycle)} - {a, b, ~b}, set())
            self.assertEqual(cycle.index(cycle[77]), 77)
        self.assertEqual(hamlift.state('x y', group={'x': a, 'y': b}).state, a * b)

    def test_generators_may_be_listed_as_texts(self):
        for group in ['(1,2)', '(1,2,3)'], {'x': '(1,2)', 'y': '(1,2,3)'}:
            self.assertEqual(hamlift.find(group=group).states, 6)

    def test_counts_are_integers_of_any_size(self):
        answer = hamlift.find(board='flat:5x5')
        self.assertEqual((answer.status, answer.states), ('none', math.factorial(25) // 2))
        cube = hamlift.find(group='cube:3')
        self.assertEqual([cube.group.order, cube.levels[-1].moves], [43252003274489856000] * 2)
        self.assertEqual(hamlift.check(cube.cycle, group='cube:3').visited, cube.cycle.length)
        self.assertEqual(cube.cycle.index(cube.cycle[10**19]), 10**19)
        self.assertEqual(hamlift.state('(RV)^' + '9' * 5000, at=10**4999).at, 10**4999)

    def test_a_cycle_acts_as_its_list_does(self):
        cycle = hamlift.find(board='cylinder:2x3').cycle
        states = [hamlift.state(cycle, at=i).state for i in range(720)]
        self.assertEqual((len(cycle), len(set(states)), list(cycle)), (720, 720, states))
        rng = random.Random(2)
        for _ in range(50):
            part = slice(rng.randint(-800, 800), rng.randint(-800, 800), rng.choice([1, -1, 7, -50]))
            self.assertEqual(list(cycle[part]), states[part])
            self.assertEqual(list(reversed(cycle[part])), states[part][::-1])
            state = rng.choice(states)
            self.assertEqual(cycle[part].count(state), states[part].count(state))
            if state in cycle[part]:
                self.assertEqual(cycle[part].index(state), states[part].index(state))
        self.assertRaises(IndexError, cycle.__getitem__, 720)
        self.assertNotIn('no state', cycle)
        self.assertEqual(hamlift.find(board='cylinder:2x3', path=True).cycle.length, 720)

    def test_a_board_may_be_a_graph_with_like_pieces(self):
        cycle = hamlift.find(board_graph=nx.complete_graph(4), start=[1, 1, 2, 0]).cycle
        self.assertEqual(sorted(cycle), sorted({' '.join(tiles) for tiles in itertools.permutations('1120')}))

    def test_solve_takes_rows(self):
        self.assertEqual(hamlift.solve([[1, 2, 0], [4, 5, 3]], letters='tile').moves, 'U')
        self.assertEqual((hamlift.solve((2, 1, 3, 0)).solvable, hamlift.solve('21/30').length), (False, None))

    def test_results_pass_between_processes(self):
        answer = hamlift.find(board='flat:4x4')
        state = answer.cycle[10**12]
        self.assertEqual(pickle.loads(pickle.dumps(answer)).cycle[10**12], state)

    def test_a_notebook_gets_a_picture(self):
        results = [
            hamlift.find(graph=nx.cycle_graph(['<', '&', 'é'])),
            hamlift.find(graph='petersen'),
            hamlift.compression(group='star:4'),
            hamlift.find(board='flat:4x4'),
            hamlift.find().cycle,
            hamlift.check('VLVRVLVRVRVL VLVRVLVRVRVR'),
        ]
        for result in results:
            self.assertTrue(ElementTree.fromstring(result._repr_svg_()).findall('.//{*}circle'), result)
        self.assertIsNone(hamlift.find(board='flat:3x3')._repr_svg_())


class Calls(unittest.TestCase):
    def test_an_error_has_its_place(self):
        with self.assertRaises(ValueError) as raised:
            hamlift.check('RV\nL(Q)')
        error = pickle.loads(pickle.dumps(raised.exception))
        self.assertEqual((type(error), error.kind, error.text), (hamlift.Error, 'syntax', 'word'))
        self.assertEqual((error.line, error.column), (2, 3))

    def test_an_option_with_no_use_is_refused(self):
        for options, why in [({'bord': 'flat:2x2'}, 'bord'), ({'graph': 'K4', 'subgroup': 'K0'}, 'with a graph')]:
            self.assertRaisesRegex(hamlift.Error, why, hamlift.find, **options)

    def test_no_value_raises_anything_else(self):
        values = [None, True, -1, math.nan, 10**30, '', '\ud800', 'RV', b'\xff', [], [[]], [(0, [])], {}, object()]
        for function in hamlift.check, hamlift.locate, hamlift.solve, hamlift.state, hamlift.verify:
            names = _engine.option_names(function.__name__)
            calls = [(value, {}) for value in values] + [('RV', {name: value}) for name in names for value in values]
            for given, options in calls:
                try:
                    function(given, **options)
                except hamlift.Error as error:
                    self.assertNotEqual(error.kind, 'internal', (function, given, options))

    def test_each_option_has_a_type(self):
        for command in 'check', 'compression', 'enumerate', 'find', 'locate', 'solve', 'state':
            typed = {name.removesuffix('_file') for name in typing.get_type_hints(getattr(_options, command.title()))}
            self.assertEqual(typed, set(_engine.option_names(command)), f'{command}, in _options.py')

    @unittest.skipUnless(os.name == 'posix', 'it sends a signal')
    def test_another_thread_runs_and_ctrl_c_stops_the_work(self):
        self.addCleanup(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler))
        # The search would never end, and the timer can run only if it releases the GIL.
        timer = threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT])
        with self.assertRaises(KeyboardInterrupt):
            timer.start()
            hamlift.enumerate(group='hypercube:6', count=True, time_limit=math.inf)

    def test_the_command_is_installed_and_no_library_is_needed(self):
        command = [Path(sysconfig.get_path('scripts'), 'hamlift'), 'find', '--graph', 'herschel', '--json']
        ran = subprocess.run(command, capture_output=True, check=False)
        self.assertEqual((ran.returncode, json.loads(ran.stdout)['status']), (1, 'none'))
        script = 'import hamlift, sys; hamlift.find(); assert not {"networkx", "sympy"} & set(sys.modules)'
        subprocess.run([sys.executable, '-c', script], check=True)
