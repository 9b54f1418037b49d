// The one worker script. Its name says which build of the engine it loads.
import { sceneCalls } from './calls/scene';
import init from './first/hamlift';
import { serve } from './serve';

async function load() {
  if (self.name === 'whole') return (await import('./calls/whole')).load();
  await init();
  return sceneCalls;
}

serve(load());
