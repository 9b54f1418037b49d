// A plain static server for the browser tests and the benchmark. The site is under a sub-path, as on a host.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const BASE = '/some/folder/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** `rewrite(path, bytes)` may change a file on its way out. */
export async function serveSite(folder, rewrite = (_path, bytes) => bytes) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const path = pathname.slice(BASE.length) || 'index.html';
    const bytes = pathname.startsWith(BASE) && (await readFile(join(folder, path)).catch(() => undefined));
    if (!bytes) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': TYPES[extname(path)] }).end(rewrite(path, bytes));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}${BASE}`, close };
}
