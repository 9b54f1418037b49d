// The calls about boards of any shape.

import { graph6 } from '../../puzzle/drawing';
import type { Options } from '../pkg/hamlift';
import { type BoardFigure, Boards, find, type Status } from '../pkg/hamlift';
import { recent } from '../recent';
import { progressWithLevels, report } from '../serve';

export interface SmallBoard {
  figure: BoardFigure;
  status: Status;
}

type BoardOptions = Pick<Options, 'board' | 'boardGraph'>;

/** A pasted graph is laid out even if it is no board yet, so that it can be mended. */
const layOut = ({ board, boardGraph }: BoardOptions) =>
  boardGraph ? Boards.ofGraph(boardGraph) : Boards.figure({ board });

const layouts = recent<BoardOptions, BoardFigure | undefined>(4);

export const boardCalls = {
  boardOf: ({ board, boardGraph }: BoardOptions) =>
    layouts({ board, boardGraph }, () => layOut({ board, boardGraph })),

  /** The corner from which a word on a flat board can begin, if it says. */
  corner(word: string, options: Options) {
    const isFirst = Boards.beginsBlankFirst(word, options);
    return isFirst === undefined ? undefined : isFirst ? 'blank-first' : 'blank-last';
  },

  /** A search for a cycle, with the parts of the board that are to blame if there is none. */
  cycle(options: Options) {
    const answer = find(options, progressWithLevels);
    return {
      ...answer,
      blame:
        answer.obstruction && options.group === undefined
          ? Boards.blame(answer.obstruction, options)
          : undefined,
    };
  },

  /** Each is reported as soon as it has its answer. */
  smallBoards: () =>
    Boards.small().map((figure): SmallBoard => {
      const board = { figure, status: find({ boardGraph: graph6(figure) }).status };
      report(board);
      return board;
    }),
};
