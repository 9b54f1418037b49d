import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vite';

const publicDir = 'www/public';

/** Writes the service worker, with the files of this build and a version that changes when they do. */
function offline() {
  return {
    name: 'offline',
    apply: 'build',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const hash = createHash('sha256').update(bundle['index.html'].source);
      const copied = readdirSync(publicDir);
      for (const name of copied) hash.update(readFileSync(`${publicDir}/${name}`));
      const files = ['./', ...copied, ...Object.keys(bundle).filter((name) => name !== 'index.html')];
      const build = { version: hash.update(files.join()).digest('hex').slice(0, 12), files };
      const source = `const BUILD = ${JSON.stringify(build)};\n${readFileSync('www/offline.js', 'utf8')}`;
      this.emitFile({ type: 'asset', fileName: 'offline.js', source });
    },
  };
}

export default defineConfig({
  base: './',
  publicDir,
  plugins: [offline()],
  worker: { format: 'es' },
  build: { emptyOutDir: true, assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  optimizeDeps: { entries: ['index.html'] },
  server: { host: '127.0.0.1', watch: { ignored: ['**/target/**'] } },
  preview: { host: '127.0.0.1' },
});
