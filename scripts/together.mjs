// Tasks side by side. Each has stretches that keep only one core busy, and the others fill them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fail } from './shell.mjs';

/** A process group lets a task be stopped with all that it has started. Windows has none. */
const GROUPS = process.platform !== 'win32';

function stop(child) {
  try {
    process.kill(GROUPS ? -child.pid : child.pid);
  } catch {
    // It has ended.
  }
}

/** Runs these tasks of this script at once, with each line under its task's name. The first to fail ends all. */
export async function together(tasks, args = []) {
  const running = new Set();
  const stopAll = () => running.forEach(stop);
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  const interrupt = () => process.exit(130);
  for (const signal of signals) process.on(signal, interrupt);
  process.on('exit', stopAll);

  const finish = async (task) => {
    const began = performance.now();
    const options = { stdio: ['ignore', 'pipe', 'pipe'], detached: GROUPS };
    const child = spawn(process.execPath, [process.argv[1], task, ...args], options);
    running.add(child);
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => console.log(`[${task}] ${line}`));
    }
    const [status] = await once(child, 'close');
    running.delete(child);
    if (status !== 0) fail(`The task ${task} failed.`);
    console.log(`[${task}] done in ${Math.round((performance.now() - began) / 1000)} s`);
  };
  await Promise.all(tasks.map(finish));
  for (const signal of signals) process.off(signal, interrupt);
}
