// The link parameters of the views that show a word. Their names and defaults must never change.

import { batch, computed } from '@preact/signals';
import type { Param } from '../link/store';
import { checkpoint, choiceParam, flagParam, numberParam, param, textParam } from '../link/store';
import { clampZoom, WHOLE, type Zoom } from '../pictures/stage';
import { moveParam, speedParam } from '../ui/player';
import { isExample, THEOREM_2 } from './examples';

export const PAPER_BOARD = 'cylinder:2x3';

/** How long a graph's compression is searched for, until the reader asks for longer. */
export const FIRST_SECONDS = 5;

const zoomParam = (name: string) =>
  param<Zoom>(
    name,
    WHOLE,
    (text) => {
      const [k, x, y, ...rest] = text.split('_').map(Number);
      return [k, x, y].every(Number.isFinite) && rest.length === 0 ? clampZoom([k, x, y]) : undefined;
    },
    (zoom) => zoom.map((n) => +n.toFixed(3)).join('_'),
  );

/** The value of `level` while none is chosen. */
export const NO_LEVEL = -1;

export const params = {
  board: textParam('board', PAPER_BOARD),
  /** A graph in place of `board`, and where its cells are drawn. */
  boardGraph: textParam('board-graph'),
  cells: textParam('cells'),
  start: textParam('start'),
  /** Whether the word is the search's, and so follows the puzzle. See `followsPuzzle`. */
  found: choiceParam('found', ['', '0', '1']),
  edit: choiceParam('edit', ['', 'draw', 'paint']),
  code: choiceParam('code', ['wheel', 'strip', 'cover']),
  group: textParam('group'),
  /** Any graph, which Explore shows in place of a board or a group; and which one, if the text has several. */
  graph: textParam('graph'),
  graphNumber: numberParam('graph-number', 1, 1),
  /** Empty to have the text recognised. */
  inputFormat: param('input-format', '', (text) => text),
  graphSeconds: numberParam('graph-seconds', FIRST_SECONDS, 1, 3600),
  directed: flagParam('directed'),
  leftToRight: flagParam('left-to-right'),
  letters: choiceParam('letters', ['blank', 'tile']),
  /** Empty to have one chosen for the word. */
  subgroup: textParam('subgroup'),
  /** The word whose cycles were spliced to make the one on show. */
  splicedFrom: textParam('spliced-from'),
  at: moveParam('at'),
  speed: speedParam('speed', 4),
  turn: numberParam('turn', 0, 0, 359),
  layout: choiceParam('layout', ['structure', 'ring']),
  voltages: flagParam('voltages'),
  labels: flagParam('labels'),
  quotientZoom: zoomParam('quotient-zoom'),
  cover: choiceParam('cover', ['rings', 'sheets']),
  chords: flagParam('chords', true),
  coverZoom: zoomParam('cover-zoom'),
  /** For a nested word on a space that is small enough for both. */
  picture: choiceParam('picture', ['tower', 'cover']),
  level: numberParam('level', NO_LEVEL),
  /** How many times the chosen band is magnified by two. */
  towerZoom: numberParam('tower-zoom', 0),
  levelZoom: zoomParam('level-zoom'),
  /** Empty to show a level's rings, and then its splice. */
  phase: choiceParam('phase', ['', 'rings', 'splice', 'cycle']),
  /** The editor shows every line of a nested word. */
  tall: flagParam('tall'),
  /** Check shows the word's orbit table in place of the cover. */
  table: flagParam('table'),
  /** How often a graph's ring has been turned. */
  turns: numberParam('turns', 0),

  // Explore's own, which a link keeps while Check is on show.
  step: choiceParam('step', ['board', 'subgroup', 'cycle', 'lift', 'splice', 'where']),
  mode: choiceParam('mode', ['browse', 'draw', 'find']),
  lifts: param('lifts', '', (text) => text),
  /** Empty until the reader has chosen a method, or searched by the one offered. */
  by: choiceParam('by', ['', 'quotient', 'tower']),
  find: choiceParam('find', ['cycle', 'path']),
  anySubgroup: flagParam('any-subgroup', true),
  watch: flagParam('watch'),
  tilesOnly: flagParam('tiles-only'),
  merged: flagParam('merged', true),
  position: textParam('position'),
  /** The position is being copied from a puzzle in the reader's hand. */
  copying: flagParam('copying'),
};

/** A board that was drawn, or a start that is more than the name of a corner. */
const isHandMade = () => !!params.boardGraph.value || /^(?!blank-)./.test(params.start.value);

export const onPaperBoard = () => !params.group.value && params.board.value === PAPER_BOARD && !isHandMade();

const words = { paper: textParam('word', THEOREM_2), other: textParam('word') };

const source = () => words[onPaperBoard() && params.found.value !== '1' ? 'paper' : 'other'];

const given = computed(() => source().value);
// A text box holds line ends as \n, and marks in it are placed by offset.
const text = computed(() => given.value.replace(/\r\n?/g, '\n'));

/** Without one in the link, the word is Theorem 2 on the paper's board, and empty elsewhere. */
export const word: Param<string> = {
  get value() {
    return text.value;
  },
  set(value) {
    batch(() => {
      if (params.found.value === '1') checkpoint();
      params.found.set(isHandMade() && !value ? '0' : '');
      source().set(value);
      params.splicedFrom.set('');
    });
  },
};

let lastGiven: string | undefined;

/** Notes a word that the reader has typed, pasted or opened. */
export const noteGiven = (text: string) => (lastGiven = text);

/** Whether the word is one of the page's examples, and no work of the reader's. */
export const showsExample = () => isExample(word.value) && word.value !== lastGiven;

/** Whether the word is left to the search. On a puzzle made by hand it is, until the reader gives one. */
export const followsPuzzle = () =>
  params.found.value === '1' || (!params.found.value && isHandMade() && !word.value);
