// Searches whose result is a word for the link. They run on in any step or view, until their inputs change.
import { effect } from '@preact/signals';
import type { Args, Method } from '../engine/api';
import { Job } from '../engine/job';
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

export class LinkedJob<M extends Method, News = never> {
  readonly #job: Job<M, unknown, News>;
  readonly #inputs: () => unknown;

  /** `inputs` reads from the link all that the result depends on. */
  constructor(method: M, inputs: () => unknown) {
    this.#job = new Job(method, 'explore');
    this.#inputs = inputs;
    effect(() => {
      const { pending, inputs: asked } = this.#job.latest.value;
      if (!pending || !onTopic() || same(asked, inputs())) return;
      this.#job.cancel();
      toast('The search was cancelled, as what it was for has changed');
    });
  }

  /** The run for what the link holds now, if there has been one. */
  get current() {
    return this.#job.of(this.#inputs());
  }

  readonly cancel = () => this.#job.cancel();

  /** Resolves once the result can be put in the link, or to undefined if it never can. */
  async run(args: Args<M>) {
    const value = await this.#job.run(this.#inputs(), args);
    await backOnTopic();
    return this.current.value === value ? value : undefined;
  }
}
