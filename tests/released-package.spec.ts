// What the first release promised to JavaScript callers, through the npm tarball. Later changes may not edit
// this file. They may add exports and fields, and a seed may give another valid cycle.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { packEngine } from '../scripts/package.mjs';

test.describe.configure({ mode: 'serial' });

const THEOREM_2 = 'RVLVRVLVRRRVLVRVRVLVLVRVLVLLVRVRVLLLVLVRRRVRVRVR';
const SS = 'VLVRVLVRVRVLVLVRVLVRVRVR';
const TEXT = expect.any(String);
const NUMBER = expect.any(Number);

let project = '';
const node = (...args) => execFileSync(process.execPath, args, { cwd: project, encoding: 'utf8' });

/** What `use` returns, given the package and two words, in a Node process of its own. */
function run(use) {
  const script = `import * as hamlift from 'hamlift';
    const result = await (${use})(hamlift, '${THEOREM_2}', '${SS}');
    console.log(JSON.stringify(result, (_, value) => (value === undefined ? 'undefined' : value)));`;
  return JSON.parse(node('--input-type=module', '-e', script));
}

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), 'hamlift-user-'));
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  execFileSync('npm', ['install', '--offline', '--no-audit', packEngine('www/engine/pkg', project)], {
    cwd: project,
    shell: process.platform === 'win32',
  });
});
test.afterAll(() => rmSync(project, { recursive: true }));

test('starting', () => {
  const started = run(async (h) => [typeof (await h.default()), typeof h.initSync]);
  expect(started).toEqual(['object', 'function']);
  const wasm = "console.log(import.meta.resolve('hamlift/hamlift_bg.wasm'))";
  expect(node('--input-type=module', '-e', wasm)).toContain('hamlift_bg.wasm');
});

test('states and moves', () => {
  expect(
    run((h) => ({
      paper: h.describe(),
      quotient: h.describe({ subgroup: 'K0' }).orbits,
      tiles: h.describe({ tilesOnly: true }).states,
      large: h.describe({ group: 'star:21' }),
      directed: h.describe({ group: 'sigma-tau:4', directed: true }).moves,
      after: h.stateAfter('R'),
      products: [false, true].map(
        (leftToRight) => h.stateAfter('a b', { group: 'a=(1,2); b=(2,3,4)', leftToRight }).name,
      ),
      off: h.stateAfter('L', { board: 'flat:2x2' }),
      moved: h.move([0, 1, 2, 3], 'L', { board: 'flat:2x2', letters: 'tile' }).tiles,
      typed: h.move(new Uint8Array([0, 1, 2, 3, 4, 5]), 'V').tiles,
    })),
  ).toMatchObject({
    paper: {
      title: 'cylinder:2x3',
      board: { kind: 'cylinder', rows: 2, cols: 3 },
      states: 720,
      orbits: 'undefined',
      moves: ['L', 'R', 'V'],
      start: { tiles: [0, 1, 2, 3, 4, 5], name: '(12345, 0, 0)' },
    },
    quotient: 24,
    tiles: 120,
    large: { states: '51090942171709440000', board: 'undefined' },
    directed: ['s', 't'],
    after: { tiles: [1, 0, 2, 3, 4, 5], name: '(21453, 0, 1)' },
    products: ['2341', '3142'],
    off: 'undefined',
    moved: [1, 0, 2, 3],
    typed: [3, 1, 2, 0, 4, 5],
  });
});

test('words', () => {
  expect(
    run((h, theorem2, ss) => ({
      once: h.check(theorem2),
      whole: h.check(`(${theorem2})^15`, { replay: true, timeLimit: 60, memoryLimit: 100 }).verdict,
      revisit: h.check('RVV', undefined, () => {}),
      cover: h.check(ss, { subgroup: 'K0' }).repeated,
      expanded: h.expand('(RV)^2 L'),
      table: h.orbitTable(ss, 1, { tilesOnly: true }),
      text: h.readText(new Uint8Array([0xff, 0xfe, 82, 0, 86, 0])),
    })),
  ).toMatchObject({
    once: {
      verdict: 'path',
      moves: 48,
      visited: 49,
      states: 720,
      letters: expect.arrayContaining([expect.objectContaining({ letter: 'L', count: NUMBER })]),
      product: TEXT,
      order: 15,
      repeated: { period: 48, times: 15, verdict: 'hamiltonian-cycle', cycles: 1, product: TEXT },
      summary: expect.stringContaining('Hamiltonian cycle'),
    },
    whole: 'hamiltonian-cycle',
    revisit: { verdict: 'revisits', at: 3, firstSeen: 1, state: '(21453, 0, 1)' },
    cover: { verdict: 'cycle-cover', cycles: 2 },
    expanded: 'RVRVL',
    table: {
      period: 24,
      generator: '(1,5,2,3,4)',
      order: 5,
      rows: [{ i: 1, letter: 'V', g: '45312', rho: '12453', sameAs: 'undefined' }],
    },
    text: 'RV',
  });
});

test('the method', () => {
  expect(
    run((h, theorem2, ss) => {
      const found = h.find({ subgroup: 'K1', seed: 7 });
      const [listed, cycles] = [h.subgroups(), h.enumerate({ subgroup: 'K0' })];
      return {
        subgroups: { ...listed, subgroups: listed.subgroups[0] },
        cycles: { ...cycles, classes: cycles.classes[0] },
        lifts: [h.lift(theorem2, { subgroup: 'K1' }), h.lift('RV', { subgroup: 'K1' })],
        found,
        checked: h.check(`(${found.word})^${found.repeat}`).verdict,
        path: h.check(h.find({ group: 'pancake:4', path: true }).word, { group: 'pancake:4' }).verdict,
        none: h.find({ board: 'flat:2x3' }),
        stopped: h.find({ board: 'cylinder:2x5' }, () => false).status,
        spliced: h.splice(ss, { path: true }),
      };
    }),
  ).toMatchObject({
    subgroups: {
      complete: true,
      subgroups: { generators: '((1,2,3,4,5),0,1)', order: 15, vertices: 48, obstruction: 'undefined' },
    },
    cycles: {
      vertices: 24,
      words: 40,
      complete: true,
      classes: { word: TEXT, words: 16, cycles: 2, members: expect.arrayContaining([TEXT]) },
    },
    lifts: [{ voltage: TEXT, order: 15, cycles: 1 }, 'undefined'],
    found: { status: 'found', word: TEXT, repeat: NUMBER, states: 720, reason: 'undefined', subgroup: TEXT },
    checked: 'hamiltonian-cycle',
    path: 'hamiltonian-path',
    none: { status: 'none', word: 'undefined', reason: TEXT },
    stopped: 'gave-up',
    spliced: {
      status: 'found',
      cycles: 2,
      exchanged: 2,
      removed: [{ from: TEXT }, { from: TEXT }],
      added: [{ from: TEXT, letter: TEXT, to: TEXT, ranks: [NUMBER, NUMBER] }],
    },
  });
});

test('groups and exports', () => {
  expect(
    run((h) => [
      h.families().find((family) => family.name === 'pancake'),
      h.exportGraph('graph6', { group: 'hypercube:3' }),
      h.lcf('abacabac', { group: 'hypercube:3' }),
    ]),
  ).toMatchObject([{ description: TEXT, min: NUMBER, max: NUMBER }, 'GsXP_[\n', '[3,-3]^4']);
});

test('positions', () => {
  const board = { kind: 'flat', rows: 2, cols: 2 };
  const invariants = { inversions: 1, blankRow: 2, total: 3, snakeInversions: 1 };
  expect(
    run((h) => ({
      read: h.readPosition('1 2/_ 3'),
      goal: h.goalPosition({ board: 'flat:2x2' }),
      scrambled: [undefined, 9].map((moves) => h.scramble({ board: 'flat:3x3' }, 1, moves).tiles.length),
      slid: [h.slide('12/30', 'L'), h.slide('12/30', 'L', { letters: 'tile' })],
      pushed: [h.push('12/30', 1), h.push('12/30', 0)],
      solvability: h.solvability('21/30'),
      distances: h.distances({ goal: '01/23', metric: 'mtm' }),
    })),
  ).toMatchObject({
    read: { board, tiles: [1, 2, 0, 3] },
    goal: { board, tiles: [1, 2, 3, 0] },
    scrambled: [9, 9],
    slid: [{ tiles: [1, 2, 0, 3] }, 'undefined'],
    pushed: [{ tiles: [1, 0, 3, 2] }, 'undefined'],
    solvability: {
      solvable: false,
      rule: 'parity',
      reason: TEXT,
      position: { ...invariants, reading: expect.any(Array), snake: expect.any(Array) },
      goal: { inversions: 0 },
      swap: [1, 2],
    },
    distances: { counts: [1, 2, 2, 2, 2, 2, 1], farthest: [{ board, tiles: [3, 2, 1, 0] }] },
  });
});

test('the solver', () => {
  expect(
    run((h) => {
      const [solver, heard, shelf] = [new h.Solver(), [], new Map()];
      const store = {
        load: (name) => shelf.get(name),
        save: (name, bytes) => shelf.set(name, bytes.slice()),
      };
      new h.Solver(store).prepare({ board: 'flat:3x4' }, (progress) => void heard.push(progress));
      const bests = [];
      const result = {
        one: solver.solve('120/453', { letters: 'tile' }),
        hard: solver.solve(
          '867254301',
          { heuristic: 'manhattan' },
          undefined,
          (found) => void bests.push(found),
        ),
        stage: solver.solve('413726058', { method: 'rows' }).stages[0],
        none: solver.solve('21/30'),
        effort: solver.effort('413726058', { heuristic: 'linear-conflict', timeLimit: 60, memoryLimit: 100 }),
        checksum: [...shelf.get('v1-flat-3x4-stm-11-0337').slice(-8)],
      };
      solver.free();
      return { ...result, best: bests[0], progress: heard[0] };
    }),
  ).toMatchObject({
    one: { moves: 'U', length: 1, lowerBound: 1, optimal: true, nodes: NUMBER, stages: [], path: [5] },
    hard: { length: 31, optimal: true },
    best: { moves: TEXT, length: NUMBER, lowerBound: NUMBER, path: expect.any(Array) },
    stage: { name: TEXT, start: 0, end: 3, tiles: [1] },
    none: 'undefined',
    effort: { estimate: 6, nodes: NUMBER, length: 6 },
    checksum: [4, 231, 224, 146, 91, 9, 97, 6],
    progress: { stage: TEXT, done: NUMBER, total: NUMBER },
  });
});

test('errors', () => {
  expect(
    run((h) =>
      [
        () => h.check('RV(LQ)'),
        () => h.check('R', { board: 'flat:2x2', group: 'star:3' }),
        () => h.distances({ board: 'flat:3x3', memoryLimit: 0 }),
        () => h.distances({ board: 'flat:3x3' }, () => false),
      ].map((call) => {
        try {
          return call();
        } catch (error) {
          return { ...error, name: error.name, isError: error instanceof Error };
        }
      }),
    ),
  ).toMatchObject([
    {
      name: 'HamliftError',
      isError: true,
      kind: 'syntax',
      location: { message: TEXT, hint: TEXT, line: 1, column: 5, start: 4, end: 5 },
    },
    { kind: 'invalid' },
    { kind: 'memory' },
    { kind: 'stopped' },
  ]);
});

test('the types keep their names', () => {
  const program = `
    import { check, describe, distances, enumerate, find, Solver } from 'hamlift';
    import type * as h from 'hamlift';
    export type Names = [
      h.TableStore, h.HamliftError, h.Answer, h.Board, h.CyclicSubgroup, h.Family, h.TextFault, h.Format,
      h.Stage, h.Count, h.Solved, h.SpaceInfo, h.StateLabel, h.Checked, h.Solution, h.Repeated,
      h.Position, h.Edge, h.Progress, h.LetterCount, h.Method, h.OrbitRow, h.Cycles, h.Invariants,
      h.Distances, h.Heuristic, h.OrbitTable, h.Report, h.Splice, h.Subgroups, h.Effort, h.Lift,
      h.Verdict, h.RepeatedVerdict, h.Metric, h.Rule, h.Solvability, h.Status, h.Kind, h.Mover,
      h.CycleClass,
    ];
    const options: h.Options = { board: 'flat:2x2', letters: 'tile', seed: 1, timeLimit: 1 };
    const puzzle: h.PuzzleOptions = { board: 'flat:2x2', metric: 'mtm', method: 'rows' };
    export const checked: h.Checked = check('R', options, (progress) => progress.done < progress.total);
    export const states: number | string = describe(options).states;
    export const answer: h.Answer = find(options);
    export const words: string[] = enumerate(options).classes.map((found) => found.word);
    export const tiles: number[] = distances(puzzle).farthest[0].tiles;
    export const solved: h.Solved | undefined = new Solver().solve('1203', puzzle);
    export const length: number | undefined = solved?.length;`;
  writeFileSync(join(project, 'typed.ts'), program);
  const { bin } = JSON.parse(readFileSync('node_modules/typescript/package.json', 'utf8'));
  const options = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'esnext'];
  expect(node(resolve('node_modules/typescript', bin.tsc), ...options, 'typed.ts')).toBe('');
});
