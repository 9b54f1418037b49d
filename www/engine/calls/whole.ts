// The calls that need the whole engine, which the first screen does not load.
import init, { writeTable } from '../pkg/hamlift';
import { exploreCalls } from './explore';
import { solveCalls } from './solve';
import { tourCalls } from './tour';

const calls = { ...exploreCalls, ...solveCalls, ...tourCalls, writeTable };

export type WholeCalls = typeof calls;

export const load = () => init().then(() => calls);
