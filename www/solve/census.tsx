// God's number: how many positions lie at each distance from the goal.

import { useEffect, useRef, useState } from 'preact/hooks';
import { ask } from '../engine';
import type { Board, Metric } from '../engine/pkg/hamlift';
import { boardName, parseBoard } from '../engine/text';
import { classes, Segmented, Select, Toggle } from '../ui/controls';
import { grouped, plural, range } from '../ui/format';
import { Panel } from '../ui/panel';
import { TableMenu } from '../ui/table';
import { Unanswered } from '../ui/working';
import { loading, Mini } from './mini';
import * as params from './params';
import { boardTitle } from './position';
import { METRICS } from './solution';

const BOARDS = [
  ...['2x2', '2x3', '2x4', '3x3', '2x5'].map((size) => `flat:${size}`),
  ...['2x3', '2x4', '3x3', '2x5'].map((size) => `cylinder:${size}`),
  'torus:3x3',
];

const MOST_SHOWN = 12;

const logarithmic = params.logScale;

interface CensusProps {
  board: Board;
  goal?: string;
  /** How far the position on show is from the goal, once that is proved, and in which metric. */
  distance?: number;
  solvedIn: Metric;
}

export function Census({ board: current, goal, distance, solvedIn }: CensusProps) {
  const own = current.rows * current.cols <= 10 ? current : undefined;
  const board = params.census.value ?? own ?? { kind: 'flat', rows: 3, cols: 3 };
  const name = boardName(board);
  const isOwn = name === boardName(current);
  const metric = board.kind === 'flat' ? (params.censusMetric.value ?? params.metric.value) : 'stm';
  const here = isOwn && metric === solvedIn ? distance : undefined;
  const towards = isOwn ? goal : undefined;
  const census = ask('distances', [{ board: name, goal: towards, metric }]);
  const result = census.value;
  const names = [...new Set([...BOARDS, name, ...(own ? [boardName(own)] : [])])];
  const counts = result?.counts ?? [];

  return (
    <Panel
      title="God’s number"
      name="distances"
      class="solve-census"
      tools={
        <>
          <Toggle checked={logarithmic.value} onChange={logarithmic.set}>
            Log scale
          </Toggle>
          <Select
            label="Board of the chart"
            value={name}
            options={names.map((option) => [option, boardTitle(parseBoard(option) as Board)] as const)}
            onChange={(chosen) => params.census.set(parseBoard(chosen) ?? null)}
          />
          {board.kind === 'flat' && (
            <Segmented
              label="Metric of the chart"
              value={metric}
              options={METRICS}
              onChange={params.censusMetric.set}
            />
          )}
        </>
      }
      caption="The 4 × 4 board has too many positions to count here. Its published figures are 80 single-tile moves (Brüngger, Marzetta, Fukuda and Nievergelt, 1999) and 43 multi-tile moves (2010)."
    >
      <Unanswered question={census} />
      {result && (
        <>
          <Chart counts={counts} log={logarithmic.value} here={here} />
          <div class="stack">
            <p class="prose" id="gods-number" data-counts={counts.join(' ')}>
              Each of the {grouped(counts.reduce((sum, count) => sum + count))} solvable positions can be
              solved in <strong>{plural(counts.length - 1, 'move')}</strong> or fewer. The farthest:
            </p>
            <div class="row">
              {result.farthest.slice(0, MOST_SHOWN).map((position) => (
                <Mini key={position.tiles.join()} {...loading(position, towards)} />
              ))}
              {result.farthest.length > MOST_SHOWN &&
                `and ${grouped(result.farthest.length - MOST_SHOWN)} more`}
            </div>
            <div class="row solve-counts">
              <details class="spring">
                <summary>The counts, from distance 0</summary>
                {counts.map(grouped).join(' · ')}
              </details>
              <TableMenu
                name="distances"
                table={() => ({ columns: ['Distance', 'Positions'], rows: [...counts.entries()] })}
              />
            </div>
          </div>
        </>
      )}
    </Panel>
  );
}

/** The least of 1, 2, 5, 10, 20, … that is at least `least`. */
function roundStep(least: number) {
  const decade = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return decade * ([1, 2, 5].find((factor) => decade * factor >= least) ?? 10);
}

/** Drawn in screen pixels, so that the labels keep their size on a phone. */
function Chart({ counts, log, here }: { counts: number[]; log: boolean; here?: number }) {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(600);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(Math.max(240, contentRect.width)));
    observer.observe(frame.current as Element);
    return () => observer.disconnect();
  }, []);

  const [left, top, bottom, height] = [54, 24, 204, 240];
  const most = Math.max(...counts);
  const y = (count: number) =>
    bottom - (bottom - top) * (log ? Math.log(2 * count) / Math.log(2 * most) : count / most);
  const pitch = (width - left - 4) / counts.length;
  const x = (distance: number) => left + (distance + 0.5) * pitch;
  const step = roundStep(most / 5);
  const levels = log
    ? range(Math.floor(Math.log10(most)) + 1).map((power) => 10 ** power)
    : range(Math.floor(most / step) + 1).map((i) => i * step);
  const every = roundStep(34 / pitch);

  return (
    <div class="solve-chart" ref={frame}>
      <svg
        class="picture solve-plot"
        viewBox={`0 0 ${width} ${height}`}
        role="img"
        aria-label={`Positions by distance from the goal: most lie at ${counts.indexOf(most)}, the farthest at ${counts.length - 1}`}
      >
        {levels.map((level) => (
          <g key={level} class="level">
            <path d={`M${left} ${y(level)}H${width}`} />
            <text x={left - 6} y={y(level) + 4}>
              {grouped(level)}
            </text>
          </g>
        ))}
        {counts.map((count, distance) => (
          <g key={distance} class={classes('bar', distance === here && 'here')}>
            <title>{`${plural(count, 'position')} at distance ${distance}`}</title>
            <rect
              x={x(distance) - 0.42 * pitch}
              y={Math.min(y(count), bottom - 1)}
              width={0.84 * pitch}
              height={Math.max(1, bottom - y(count))}
            />
            {distance % every === 0 && (
              <text x={x(distance)} y={bottom + 15}>
                {distance}
              </text>
            )}
          </g>
        ))}
        {here !== undefined && here < counts.length && (
          <g class="pointer">
            <path d={`M${x(here)} ${y(counts[here]) - 2}V15`} />
            <text x={Math.min(Math.max(x(here), left + 34), width - 38)} y="11">
              your position
            </text>
          </g>
        )}
        <text x={(left + width) / 2} y={height - 4}>
          moves from the goal
        </text>
      </svg>
    </div>
  );
}
