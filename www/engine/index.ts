import { Engine, type Result } from './client';
import type { Api } from './worker';

export type { SceneSpec } from './worker';

/** A word with everything that its pictures need. */
export type Scene = Result<Api, 'scene'>;

const spawn = () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

/** Answers in milliseconds, so that typing and playback can wait on it. */
export const engine = new Engine<Api>(spawn);

/** The same calls, for those that may take seconds. */
export const background = new Engine<Api>(spawn);
