import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import subsetFont from 'subset-font';
import { defineConfig } from 'vite';

const publicDir = 'www/public';

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, i) => 32 + i));

/** Keeps only the glyphs of the page's own sentences, since the fonts count against the first screen's budget. */
function subsetFonts() {
  return {
    name: 'subset-fonts',
    apply: 'build',
    async generateBundle(_options, bundle) {
      for (const font of Object.values(bundle).filter(({ fileName }) => fileName.endsWith('.woff2'))) {
        const options = { targetFormat: 'woff2', keepFeatures: ['kern', 'liga', 'tnum'] };
        font.source = await subsetFont(Buffer.from(font.source), `${ASCII}\u00a0‘’“”–—−×·…′¹²³öé`, options);
      }
    },
  };
}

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
  plugins: [subsetFonts(), offline()],
  worker: { format: 'es' },
  build: {
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  optimizeDeps: { entries: ['index.html'] },
  server: { host: '127.0.0.1', watch: { ignored: ['**/target/**'] } },
  preview: { host: '127.0.0.1' },
});
