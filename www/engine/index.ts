import type { Result } from './api';
import { Engine } from './client';

export type { SceneSpec } from './calls/scene';

/** A word with everything that its pictures need. */
export type Scene = Result<'scene'>;

export const engine = new Engine();
