// The page's one way to the engine is `ask`.
import type { Result } from './api';

export type { SceneSpec } from './calls/scene';
export { ask, busyViews, EngineError, pool, Question, restart, restarts } from './question';

/** A word with everything that its pictures need. */
export type Scene = Result<'scene'>;
