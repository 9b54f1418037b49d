// Marks under the editor's text, each placed by measuring the same span in its mirror.
import type { ReadonlySignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { classes } from './controls';

/** From and to, in UTF-16 units. */
export interface Span {
  start: number;
  end: number;
}

export interface Marked {
  /** What could not be read. */
  fault?: Span;
  /** Where the move at which the word fails is written: on each line of a nested word, innermost first. */
  failing?: readonly Span[];
  /** The names that lines define, to stand out among long lines. */
  names?: readonly Span[];
  /** One of them, to scroll to. */
  chosen?: Span;
  /** Where the playing move is written, on each line too. A signal, so that playback does not redraw the text. */
  lit?: ReadonlySignal<readonly Span[] | undefined>;
}

interface Page {
  mirror: RefObject<HTMLDivElement | null>;
  text: string;
}

export function Marks({ fault, failing = [], names = [], chosen, lit, ...page }: Marked & Page) {
  return (
    <>
      <Layer kind="name" spans={names} reveal="never" {...page} />
      <Layer kind="name chosen" spans={chosen ? [chosen] : []} reveal="unless typing" {...page} />
      {lit && <Lit lit={lit} {...page} />}
      <Layer kind="failing" spans={failing} reveal="unless typing" {...page} />
      <Layer kind="fault" spans={fault ? [fault] : []} reveal="always" {...page} />
    </>
  );
}

function Lit({ lit, ...page }: Page & Required<Pick<Marked, 'lit'>>) {
  const spans = lit.value ?? [];
  // With a mark on every line there is no one place to follow.
  return <Layer kind="lit" spans={spans} reveal={spans.length > 1 ? 'never' : 'unless typing'} {...page} />;
}

interface LayerProps extends Page {
  kind: string;
  spans: readonly Span[];
  /** When the editor scrolls to the first span. */
  reveal: 'always' | 'unless typing' | 'never';
}

/** A span that wraps has a mark on each of its rows, up to this many. */
const MAX_ROWS = 4;

/** Where each mark was last put. One that stays is not touched, and so not painted again. */
const placed = new WeakMap<Element, DOMRect>();

const keyOf = ({ start, end }: Span) => `${start}-${end}`;

function Layer({ kind, spans, reveal, mirror, text }: LayerProps) {
  const layer = useRef<HTMLDivElement>(null);
  const placeAgain = useRef<() => void>(undefined);
  // To measure a span takes as long as the text is, and the upper lines of a tower seldom change theirs.
  const measured = useMemo(() => new Map<string, DOMRect[]>(), [text]);
  const shown = spans.filter(({ start }) => start <= text.length);
  useLayoutEffect(() => {
    const [marks, page] = [layer.current, mirror.current];
    if (!marks || !page?.firstChild) return;
    const place = (scroll: boolean) => {
      // All are measured before any is moved, so that the page is laid out once.
      const before = new Map(measured);
      measured.clear();
      const rows = shown.flatMap((span) => {
        const rows = before.get(keyOf(span)) ?? rowsOf(page, span, text.length + 1);
        measured.set(keyOf(span), rows);
        return rows.map((row) => ({ span, row }));
      });
      if (scroll && rows.length > 0) bringIntoView(page, rows[0].row, reveal === 'always');
      while (marks.children.length > rows.length) marks.lastChild?.remove();
      rows.forEach(({ span, row }, i) => {
        const element = marks.children[i] ?? marks.appendChild(document.createElement('mark'));
        if (placed.get(element) !== row) put(element as HTMLElement, kind, span, row);
        placed.set(element, row);
      });
    };
    place(reveal !== 'never');
    placeAgain.current = () => {
      measured.clear();
      place(false);
    };
  }, [shown.map(keyOf).join(), text]);
  useLayoutEffect(() => {
    const resized = new ResizeObserver(() => placeAgain.current?.());
    if (mirror.current) resized.observe(mirror.current);
    return () => resized.disconnect();
  }, []);
  return <div class={classes('marks', kind === 'lit' && 'moving')} ref={layer} />;
}

/** The rectangles that a span covers, from the corner of the page. An empty span covers the character after it. */
function rowsOf(page: Element, { start, end }: Span, length: number) {
  const [node, origin, range] = [page.firstChild as Node, page.getBoundingClientRect(), new Range()];
  range.setStart(node, start);
  range.setEnd(node, Math.min(Math.max(end, start + 1), length));
  const rects = [...range.getClientRects()].map(
    ({ x, y, width, height }) => new DOMRect(x - origin.x, y - origin.y, width, height),
  );
  const wide = rects.filter(({ width }) => width > 0);
  return wide.length > 0 ? wide.slice(0, MAX_ROWS) : rects.slice(0, 1);
}

function put(element: HTMLElement, kind: string, span: Span, row: DOMRect) {
  element.className = kind;
  Object.assign(element.dataset, { start: span.start, end: span.end });
  element.style.cssText = `translate:${row.left}px ${row.top}px;width:${row.width}px;height:${row.height}px`;
}

function bringIntoView(page: Element, row: DOMRect, whileTyping: boolean) {
  const box = page.closest('.editor') as HTMLElement;
  const hidden = row.top < box.scrollTop || row.bottom > box.scrollTop + box.clientHeight;
  if (hidden && (whileTyping || !box.contains(document.activeElement))) box.scrollTop = row.top - 10;
}
