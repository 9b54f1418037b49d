// The puzzles that are one click away. Their cycles are searched for when they are opened.
import type { Params } from '../link/codec';
import { SS } from '../walk/examples';

interface Example {
  title: string;
  note: string;
  link: Params;
}

const found = (title: string, note: string, link: Params): Example => ({
  title,
  note,
  link: { ...link, found: '1' },
});

/** The swaps of seven places that are at most two apart. */
const NEAR_SWAPS = '(1,2); (2,3); (3,4); (4,5); (5,6); (6,7); (1,3); (2,4); (3,5); (4,6); (5,7)';

export const EXAMPLES: Record<string, Example[]> = {
  'Sliding puzzles': [
    { title: 'The paper’s cylinder', note: 'five tiles in two rows', link: { word: SS } },
    found('The 15-puzzle', 'from solved, and back', { board: 'flat:4x4' }),
    found('The 8-puzzle', 'why it has no cycle', { board: 'flat:3x3', edit: 'draw' }),
    found('A Möbius band', 'glued with a twist', { board: 'mobius:2x4' }),
    found('A hexagon', 'seven cells', { board: 'hex:2' }),
    found('The theta graph', 'Wilson’s exception', { board: 'theta', edit: 'draw' }),
    found('Painted tiles', 'three pairs alike', {
      board: 'cylinder:2x4',
      start: '0 1 1 2/2 3 3 4',
      edit: 'paint',
    }),
    found('Draw your own', 'from a rectangle', { board: 'flat:2x4', edit: 'draw' }),
  ],
  'Twisty puzzles': [
    found("Rubik's cube", '3 × 3 × 3', { group: 'cube:3' }),
    found('The 4 × 4 × 4 cube', 'its centres look alike', { group: 'cube:4' }),
    found('The Pyraminx', 'with its tips', { group: 'pyraminx' }),
    found('The Skewb', 'it turns on corners', { group: 'skewb' }),
  ],
  'Groups and Gray codes': [
    found('Combinations', 'three of seven, by near swaps', { group: NEAR_SWAPS, start: '1,1,1,0,0,0,0' }),
    found('The middle levels', 'four of eight, by a star', { group: 'star:8', start: '1,1,1,1,0,0,0,0' }),
    found('Hall’s group', '19 copies of A₅', { group: 'hall' }),
    {
      title: 'The Foster graph',
      note: 'a symmetric cycle',
      link: { view: 'explore', graph: 'foster' },
    },
  ],
};
