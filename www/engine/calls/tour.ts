// The calls behind the Tour. Every number in its text comes from here, or from the walk on show.

import { SS, TABLE_2, THEOREM_2 } from '../../walk/examples';
import { check, describe, enumerate, lift, orbitTable, Scene, stateAfter, subgroups } from '../pkg/hamlift';

/** For results that the paper's board always has. */
function known<T>(value: T | undefined): T {
  if (value === undefined) throw new Error('a figure of the paper could not be computed');
  return value;
}

const after = (word: string) => known(stateAfter(word)).name;

function quotient(subgroup: string) {
  const cycles = enumerate({ subgroup });
  return { ...cycles, order: Number(describe().states) / cycles.vertices };
}

export const tourCalls = {
  facts() {
    const { states, moves, start } = describe();
    const scene = new Scene('', true);
    const shells = known(scene.shells());
    scene.free();
    return {
      states: Number(states),
      start,
      moves: moves.map((letter) => ({ letter, element: after(letter) })),
      shells,
      k0: quotient('K0'),
      k1: quotient('K1'),
      subgroups: subgroups().subgroups,
      ss: check(SS),
      ssOnTiles: check(SS, { tilesOnly: true }),
      table1: known(orbitTable(SS, 1, { tilesOnly: true })),
      table2: TABLE_2.map((word) => known(lift(word, { subgroup: 'K0' }))),
      twoLefts: after('LL'),
      c: check(THEOREM_2),
      voltageOfC: known(orbitTable(THEOREM_2, 0)).generator,
    };
  },
};
