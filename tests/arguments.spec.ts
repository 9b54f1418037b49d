// The engine's exports, called from plain JavaScript with what their types forbid.
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import * as engine from '../www/engine/pkg/hamlift.js';

type Untyped = (...values: unknown[]) => unknown;
const h = engine as unknown as Record<keyof typeof engine, Untyped>;
const solve: Untyped = (...values) =>
  Reflect.apply(engine.Solver.prototype.solve, new engine.Solver(), values);

test.beforeAll(() => {
  engine.initSync({ module: readFileSync('www/engine/pkg/hamlift_bg.wasm') });
});

function thrownBy(call: () => unknown) {
  try {
    call();
  } catch (error) {
    return error as Error;
  }
}

test('a wrong argument is named', () => {
  const calls: [string, () => unknown][] = [
    ['“bord”', () => h.check('R', { bord: 'torus:3x3' })],
    ['options must be an object', () => h.check('R', 'torus:3x3')],
    ['option board', () => h.check('R', { board: 33 })],
    ['option timeLimit', () => h.find({ timeLimit: Number.NaN })],
    ['option timeLimit', () => solve('1203', { timeLimit: -1 })],
    ['option memoryLimit', () => h.find({ memoryLimit: 2 ** 32 })],
    ['option seed', () => h.find({ seed: 1.5 })],
    ['option path', () => h.find({ path: 'no' })],
    ['option metric', () => solve('1203', { metric: 'qtm' })],
    ['in the group, line 1', () => h.check('a', { group: '(1,2' })],
    ['in the subgroup, line 1', () => h.find({ subgroup: '(1,2' })],
    ['in the goal, line 1', () => solve('1203', { goal: '1 2/2 0' })],
    ['word must be a string', () => h.check(123)],
    ['word must be a string', () => h.expand()],
    ['bytes must be', () => h.readText('abc')],
    ['tiles[5]', () => h.move([0, 1, 2, 3, 4, 65_541], 'R')],
    ['rows must be', () => h.orbitTable('RV', -1)],
    ['position must be', () => solve(123405786)],
    ['position[1]', () => solve([1, 2.5, 3, 0])],
    ['onProgress must be a function', () => h.find({}, 5)],
  ];
  for (const [field, call] of calls) {
    expect(thrownBy(call), field).toMatchObject({
      name: 'HamliftError',
      message: expect.stringContaining(field),
    });
  }
});

test('no value makes an export trap', () => {
  const values = [
    undefined,
    null,
    -1,
    Number.NaN,
    2 ** 70,
    5n,
    '',
    'RV',
    '1203',
    [],
    [[]],
    {},
    Symbol(),
    () => false,
  ];
  const isPlain = ([name, value]: [string, unknown]) =>
    typeof value === 'function' && /^[a-z]/.test(name) && !['default', 'initSync'].includes(name);
  const faults = [];
  for (const [name, call] of Object.entries({ ...h, solve }).filter(isPlain)) {
    for (const first of values) {
      for (const second of values) {
        const error = thrownBy(() => call(first, second));
        if (error && error.name !== 'HamliftError') faults.push(`${name}: ${error}`);
      }
    }
  }
  expect([...new Set(faults)]).toEqual([]);
});

test('buffers and arrays are read', () => {
  const bytes = new TextEncoder().encode('-RV');
  expect([h.readText(bytes.buffer), h.readText(new DataView(bytes.buffer, 1))]).toEqual(['-RV', 'RV']);
  const position = '1 2 3/4 0 5/7 8 6';
  const tiles = [1, 2, 3, 4, 0, 5, 7, 8, 6];
  const rows = [0, 3, 6].map((first) => tiles.slice(first, first + 3));
  for (const given of [tiles, rows, new Int32Array(tiles), engine.readPosition(position), `3\n${position}`]) {
    expect(solve(given)).toMatchObject({ solvable: true, position, moves: 'RD', path: [5, 8] });
  }
  expect(solve('123/084/765', { goal: 'snail' })).toMatchObject({ moves: 'R', goal: '1 2 3/8 0 4/7 6 5' });
});

test("a callback's exception is the call's, and the engine goes on", () => {
  const mine = new RangeError('mine');
  const raise = () => {
    throw mine;
  };
  expect(thrownBy(() => engine.find({ board: 'cylinder:2x5' }, raise))).toBe(mine);
  expect(thrownBy(() => engine.enumerate({ subgroup: 'trivial' }, raise))).toBe(mine);
  expect(thrownBy(() => solve('867254301', {}, undefined, raise))).toBe(mine);
  expect(engine.find().status).toBe('found');
});

test('results say how a group and a word were read', () => {
  const group = 'gap> g := Group(\n> ( 1, 2, 3, 4),\n> ( 1, 2) );;';
  const reading = { order: 24, source: 'GAP', leftToRight: false, sourceLeftToRight: true };
  for (const result of [engine.describe({ group }), engine.find({ group }), engine.distances({ group })]) {
    expect(result.group).toMatchObject(reading);
  }
  expect(engine.check("s = VLVRVLVRVRVL\n(ss')^5")).toMatchObject({
    at: 13,
    notes: [expect.stringContaining('inverse')],
  });
  expect(engine.check('p = ab\nac\nz = pp', { group: 'hypercube:3' }).verdict).toBe('hamiltonian-cycle');
  expect(engine.describe({ board: 'flat:2x2' }).start.tiles).toEqual([1, 2, 3, 0]);
  expect(engine.expand('[R,U]', { group: 'cube:3' })).toBe("R U R' U'");
  const bells = { group: 'change-ringing:4' };
  const { placeNotation, repeat } = engine.find(bells);
  expect(engine.check(`(${placeNotation})^${repeat}`, bells).verdict).toBe('hamiltonian-cycle');
});

test('each function gives what the manual says', () => {
  const ss = 'VLVRVLVRVRVL VLVRVLVRVRVR';
  const results: [unknown, unknown][] = [
    [engine.describe({ subgroup: 'K0' }), { states: 720, orbits: 24, moves: ['L', 'R', 'V'] }],
    [engine.describe({ group: 'star:21' }), { states: '51090942171709440000' }],
    [engine.stateAfter('R'), { tiles: [1, 0, 2, 3, 4, 5], name: '(21453, 0, 1)' }],
    [engine.move(new Uint8Array([0, 1, 2, 3, 4, 5]), 'V'), { tiles: [3, 1, 2, 0, 4, 5] }],
    [engine.orbitTable(ss, 1, { tilesOnly: true }), { rows: [{ g: '45312', rho: '12453' }] }],
    [engine.state('(RV)^99', { at: 3n }), { at: 3, state: new engine.Route('RVR').state('3').state }],
    [engine.enumerate(), { vertices: 24, words: 40, complete: true }],
    [engine.subgroups().subgroups[0], { order: 15, vertices: 48 }],
    [engine.lift(ss, { subgroup: 'K0' }), { cycles: 2 }],
    [engine.splice(ss, { path: true }), { status: 'found', cycles: 2, exchanged: 2 }],
    [engine.verify(engine.find({ certificate: true }).certificate ?? ''), [{ outcome: 'yes' }]],
    [engine.exportGraph('graph6', { group: 'hypercube:3' }), 'GsXP_[\n'],
    [engine.lcf('abacabac', { group: 'hypercube:3' }), '[3,-3]^4'],
    [engine.slide('12/30', 'L'), { tiles: [1, 2, 0, 3] }],
    [engine.push('12/30', 1), { tiles: [1, 0, 3, 2] }],
    [engine.solvability('21/30'), { solvable: false, rule: 'parity', swap: [1, 2] }],
    [solve('21/30'), { solvable: false, moves: undefined, swap: [1, 2] }],
    [engine.distances({ goal: '01/23' }), { counts: [1, 2, 2, 2, 2, 2, 1], farthest: ['3 2/1 0'] }],
    [thrownBy(() => engine.distances({ board: 'flat:3x3', memoryLimit: 0 })), { kind: 'memory' }],
    [thrownBy(() => engine.distances({ board: 'flat:3x3' }, () => false)), { kind: 'stopped' }],
  ];
  for (const [result, expected] of results) expect({ result }).toMatchObject({ result: expected });
});

test('the solver keeps the very tables that browsers have stored', () => {
  const shelf = new Map<string, Uint8Array>();
  const save = (name: string, bytes: Uint8Array) => shelf.set(name, bytes.slice());
  new engine.Solver({ load: (name) => shelf.get(name), save }).prepare({ board: 'flat:3x4' });
  expect([...(shelf.get('v1-flat-3x4-stm-11-0337') ?? [])].slice(-8)).toEqual([
    4, 231, 224, 146, 91, 9, 97, 6,
  ]);
});
