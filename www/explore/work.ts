// Searches whose result is a word for the link. They run on in any step or view, until their inputs change.
import { effect, signal } from '@preact/signals';
import type { Question } from '../engine';
import type { Method } from '../engine/api';
import { same } from '../engine/same';
import { link } from '../link/store';
import { topicOf } from '../link/topic';
import { toast } from '../ui/notices';

/** In other views the link's parameters mean other things. */
const onTopic = () => topicOf(link.value) === 'word';

function backOnTopic() {
  return new Promise<void>((resolve) => {
    effect(function (this: { dispose(): void }) {
      if (!onTopic()) return;
      this.dispose();
      resolve();
    });
  });
}

/** A search, and what the link held when it was started. */
interface Run<M extends Method> {
  inputs: unknown;
  question: Question<M>;
}

/** The searches that the reader has started with one button. */
export class Searches<M extends Method> {
  readonly #started = signal<Run<M>>();
  readonly #answered = signal<Run<M>>();
  readonly #inputs: () => unknown;

  /** `inputs` reads from the link all that the result depends on. */
  constructor(inputs: () => unknown) {
    this.#inputs = inputs;
    effect(() => {
      const run = this.#started.value;
      if (!run?.question.pending || !onTopic() || same(run.inputs, inputs())) return;
      run.question.cancel();
      toast('The search was cancelled, as what it was for has changed');
    });
  }

  #forTheLink(run?: Run<M>) {
    return run && same(run.inputs, this.#inputs()) ? run.question : undefined;
  }

  /** The last that was started, if that was for what the link holds now. */
  get latest() {
    return this.#forTheLink(this.#started.value);
  }

  /** The last that has an answer, likewise. A later search that is cancelled leaves it as it is. */
  get answered() {
    return this.#forTheLink(this.#answered.value);
  }

  /** Resolves once the result can be put in the link, or to undefined if it never can. */
  async start(question: Question<M>) {
    this.#started.peek()?.question.cancel();
    const result = question.asJob('explore').result();
    const run = { inputs: this.#inputs(), question };
    this.#started.value = run;
    // A failure is shown from `latest`.
    const value = await result.catch(() => undefined);
    if (value === undefined) return;
    this.#answered.value = run;
    await backOnTopic();
    return this.latest === question ? value : undefined;
  }
}
