// What passes between the page and a worker.
import type { Progress, TextFault } from './pkg/hamlift';

export interface Request {
  method: string;
  args: unknown[];
}

/** `kind` is the call's own (`syntax`, `invalid`, `limit`, `memory`, `stopped`, …), or `crash`. */
export interface Failure {
  kind: string;
  message: string;
  location?: TextFault;
}

export type Reply =
  | { type: 'alive'; lock: string }
  | { type: 'progress'; value: Progress }
  | { type: 'news'; value: unknown }
  | { type: 'table'; name: string; table: Blob }
  | { type: 'result'; value: unknown }
  | { type: 'failure'; failure: Failure }
  | { type: 'unloaded' };
