// The pieces that a step is made of.

import type { ComponentChildren } from 'preact';
import { checkpoint, type Param } from '../link/store';
import { Button, Segmented } from '../ui/controls';
import { Editor } from '../ui/editor';
import { plural, sentence } from '../ui/format';
import type { Span } from '../ui/marks';
import { SS, TABLE_2 } from '../walk/examples';
import { WithMoves } from '../walk/move-link';
import { SubgroupName } from '../walk/quotient-panel';
import { failingSpans, useLitMove, type Walk } from '../walk/walk';
import { choose, ownMoves } from './guide';

interface Children {
  children: ComponentChildren;
}

/** The step's title and its text. */
export function Text({ title, children }: Children & { title: string }) {
  return (
    <article class="tour-text prose">
      <h2 tabindex={-1}>{title}</h2>
      {children}
    </article>
  );
}

export function Try({ children }: Children) {
  return (
    <p class="tour-try">
      <span class="label">Try</span> {children}
    </p>
  );
}

/** A value that the paper prints otherwise. */
export function Note({ children }: Children) {
  return (
    <p class="tour-note" role="note">
      {children}
    </p>
  );
}

export function Figure({ children }: Children) {
  return <div class="tour-figure">{children}</div>;
}

/** What the figure shows now, in a sentence; or what is wrong with its input. */
export function Outcome({ walk, error, children }: Children & { walk?: Walk; error?: Error }) {
  const [failure, fault] = [error ?? walk?.error, walk?.summary?.fault];
  const summary = walk?.summary;
  const illegal = summary?.report.verdict === 'illegal-move' && summary.sentence;
  const message = failure
    ? sentence(failure.message)
    : fault
      ? `Line ${fault.line}, column ${fault.column}: ${fault.message}. ${fault.hint}`
      : illegal;
  return (
    <p
      class="tour-outcome prose"
      role="status"
      aria-busy={walk?.pending}
      data-stale={walk?.stale || undefined}
    >
      {message ? <span class="error">{message}</span> : walk?.stale ? 'Checking…' : children}
    </p>
  );
}

export const K0 = () => <SubgroupName subgroup="K0" />;
export const K1 = () => <SubgroupName subgroup="K1" />;

/** A letter with a subscript, which by default is i. */
export const Sub = ({ of, children = <i>i</i> }: Partial<Children> & { of: string }) => (
  <span class="nowrap">
    <i>{of}</i>
    <sub>{children}</sub>
  </span>
);

/** A value of the engine's, kept on one line. */
export const Value = ({ children }: Children) => <span class="nowrap">{children}</span>;

interface SliderProps {
  label: string;
  value: number;
  min?: number;
  max: number;
  /** The value in words. */
  text: string;
  onInput(value: number): void;
}

export function Slider({ label, value, min = 0, max, text, onInput }: SliderProps) {
  return (
    <div class="tour-slider">
      <span aria-hidden="true">{label}</span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={text}
        min={min}
        max={max}
        value={value}
        style={{ '--filled': `${(100 * (value - min)) / (max - min)}%` }}
        onPointerDown={checkpoint}
        onInput={(event) => onInput(event.currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">{text}</span>
    </div>
  );
}

interface WordFieldProps {
  walk: Walk;
  word: Param<string>;
  /** What to mark, in place of the move that fails. */
  marked?: Span[];
}

/** The step's word, to edit, with the playing move lit. */
export function WordField({ walk, word, marked }: WordFieldProps) {
  const lit = useLitMove(walk);
  return (
    <Editor
      label="Move word"
      value={word.value}
      onInput={word.set}
      placeholder="Your moves: L, R, V"
      fault={walk.pending ? undefined : walk.scene?.summary.fault}
      failing={marked ?? failingSpans(walk)}
      lit={lit}
    />
  );
}

/** The reader's moves so far. */
export function OwnMoves({ walk }: { walk: Walk }) {
  return (
    <div class="tour-controls">
      <WordField walk={walk} word={ownMoves} />
      <Button icon="undo" disabled={!ownMoves.value} onClick={() => choose(ownMoves, '')}>
        Start again
      </Button>
    </div>
  );
}

/** A choice among the paper's cycles of K₀'s quotient. */
export function PaperCycles({ word }: { word: Param<string> }) {
  const rows = TABLE_2.map((text, i) => [text, `${i ? '' : 'Table 2, '}row ${i + 1}`] as const);
  return (
    <Segmented
      label="Word"
      value={word.value}
      onChange={(text) => choose(word, text)}
      options={[[SS, 'ss′'], ...rows]}
    />
  );
}

/** The voltage, its order, and the number of cycles that follows; for any other word, its verdict. */
export function LiftOutcome({ walk }: { walk: Walk }) {
  const { lift, order, vertices, sentence } = walk.scene?.summary ?? {};
  return (
    <Outcome walk={walk}>
      {lift ? (
        <>
          The voltage <Value>{lift.voltage}</Value> has order {lift.order}, so the lift has {order} /{' '}
          {lift.order} = <b>{plural(lift.cycles, 'cycle')}</b> of {lift.order * Number(vertices)} states
          {lift.cycles === 1 && ': a Hamiltonian cycle'}.
        </>
      ) : (
        <WithMoves player={walk.player}>{sentence ?? ''}</WithMoves>
      )}
    </Outcome>
  );
}
