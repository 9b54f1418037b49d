// The one worker script. Its name says which build of the engine it loads.
import { keeping, sceneCalls } from './calls/scene';
import init, { Scene } from './first/hamlift';
import { progress, serve } from './serve';

async function load() {
  if (self.name === 'whole') return (await import('./calls/whole')).load();
  await init();
  return sceneCalls(
    keeping(({ word, sketch, options }) => Scene.onPaperBoard(word, !!sketch, options.subgroup, progress)),
  );
}

serve(load());
