// The engine's figures, in the page's colours.

import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { ask } from '../../engine';
import type { Figure, FigureFormat, Label, Witness } from '../../engine/pkg/hamlift';
import type { Param } from '../../link/store';
import { Stage, type Zoom } from '../../pictures/stage';
import { download } from '../../save/files';
import { Button, Toggle } from '../../ui/controls';
import { sentence } from '../../ui/format';
import { Menu } from '../../ui/menu';
import { Panel } from '../../ui/panel';
import { params } from '../../walk/params';
import { report } from './choice';
import { source } from './source';

/** What a search gives to draw. */
export interface Drawn {
  cycle?: Label[];
  /** The symmetry of the cycle, if it was sought. */
  lower?: number;
  witness?: Witness;
}

interface Props {
  name: 'ring' | 'quotient';
  title: string;
  caption: ComponentChildren;
  /** Missing while it is worked out. */
  result?: Drawn;
  zoom: Param<Zoom>;
}

export function FigurePanel({ name, title, caption, result, zoom }: Props) {
  const { text, options: reading } = source();
  const evidence = result?.cycle ?? result?.witness;
  const options = { ...reading, labels: params.labels.value, quotient: name === 'quotient' };
  const { value: figure, error } = ask('graphFigure', result ? [text, evidence, options] : null);
  const times = name === 'ring' ? params.turns.value : 0;
  const fold = result?.lower || 1;
  const save = (format: FigureFormat, extension: string) => () =>
    ask('drawGraph', [text, format, evidence, options])
      .result()
      .then((file) => download(`${name}.${extension}`, file), report);
  const tools = (
    <>
      {name === 'ring' && fold > 1 && (
        <Button quiet onClick={() => params.turns.set(times + 1)}>
          Turn it
        </Button>
      )}
      {name === 'ring' && (
        <Toggle checked={params.labels.value} onChange={params.labels.set}>
          Labels
        </Toggle>
      )}
      {figure && (
        <Menu icon="save" label={`Save the ${name} picture`}>
          <Button onClick={save('svg', 'svg')}>Save as SVG</Button>
          <Button onClick={save('tikz', 'tex')}>Save as TikZ</Button>
        </Menu>
      )}
    </>
  );
  return (
    <Panel class={`graph-${name}`} title={title} tools={tools} caption={caption}>
      {error ? (
        <p class="empty">{sentence(error.message)}</p>
      ) : (
        <Stage label={figure?.title ?? title} zoom={zoom}>
          {figure && <Marks figure={figure} degrees={(360 * times) / fold} />}
        </Stage>
      )}
    </Panel>
  );
}

const pair = ([x, y]: [number, number]) => `${x.toFixed(2)} ${y.toFixed(2)}`;

/** One path for each run of lines that are drawn alike, as there may be tens of thousands. */
function paths({ shapes }: Figure) {
  const runs: { ink: string; width?: number; d: string }[] = [];
  for (const { points, ink, width } of shapes) {
    const d = `M${pair(points[0])}C${points.slice(1).map(pair).join(' ')}`;
    const last = runs.at(-1);
    if (width && last?.ink === ink && last.width === width) last.d += d;
    else runs.push({ ink, width, d });
  }
  return runs.map(({ ink, width, d }, i) => (
    <path key={i} class={`ink-${ink} ${width ? 'line' : 'area'}`} d={d} stroke-width={width} />
  ));
}

function dots(figure: Figure) {
  const d = figure.dots.map(({ at: [x, y], radius }) => {
    const [r, across] = [radius, 2 * radius].map((length) => length.toFixed(3));
    return `M${pair([x - radius, y])}a${r} ${r} 0 1 0 ${across} 0a${r} ${r} 0 1 0 -${across} 0`;
  });
  return <path class={figure.dots[0]?.hollow ? 'dots hollow' : 'dots'} d={d.join('')} />;
}

/** The shading and the labels stay put while the rest is turned by `degrees`. */
function Marks({ figure, degrees }: { figure: Figure; degrees: number }) {
  const [shading, drawing, text] = useMemo(() => {
    const all = paths(figure);
    const shaded = figure.shapes[0]?.ink === 'wash' ? 1 : 0;
    const captions = figure.captions.map(({ at, text, size, angle, anchor }, i) => (
      <text
        key={i}
        transform={`translate(${pair(at)}) rotate(${angle})`}
        dy="0.34em"
        font-size={size}
        text-anchor={anchor}
      >
        {text}
      </text>
    ));
    return [all.slice(0, shaded), [...all.slice(shaded), dots(figure)], captions];
  }, [figure]);
  return (
    <g class="marks" data-vertices={figure.dots.length}>
      {shading}
      <g class="turning" style={{ rotate: `${degrees}deg` }}>
        {drawing}
      </g>
      {text}
    </g>
  );
}
