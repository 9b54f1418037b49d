// The service worker. The build puts `BUILD`, its version and its files, in front of this text.

// Several copies of the site may share one origin, and so one set of caches.
const PREFIX = `hamlift ${self.registration.scope} `;
const CACHE = PREFIX + BUILD.version;

/** `addAll` stores all or nothing, so a cache with the page in it is whole. */
const storedPage = (cacheName) => caches.match('./', { cacheName, ignoreVary: true });

/** The caches of this site's other versions, the newest first. */
async function otherVersions() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE).reverse();
}

async function install() {
  // Assets are named by their content, so only the other files can be stale in the HTTP cache.
  const requests = BUILD.files.map(
    (file) => new Request(file, { cache: file.startsWith('assets/') ? 'default' : 'reload' }),
  );
  try {
    await (await caches.open(CACHE)).addAll(requests);
  } catch (error) {
    if (!(await storedPage(CACHE))) await caches.delete(CACHE);
    throw error;
  }
  await self.skipWaiting();
}

async function activate() {
  // The last whole version stays, for open tabs that have yet to load one of its views.
  let kept = false;
  for (const name of await otherVersions()) {
    if (!kept && (await storedPage(name))) kept = true;
    else await caches.delete(name);
  }
  await self.clients.claim();
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));

/** The page comes from the network when it can, so a new version shows on the next visit. */
async function page(request) {
  const stored = await storedPage(CACHE);
  if (!stored) return fetch(request);
  const fresh = fetch(request, { cache: 'no-cache' }).then(
    (response) => (response.status < 500 ? response : stored),
    () => stored,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, 3000, stored))]);
}

async function asset(request) {
  for (const cacheName of [CACHE, ...(await otherVersions())]) {
    const stored = await caches.match(request, { cacheName, ignoreVary: true });
    if (stored) return stored;
  }
  return fetch(request);
}

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(self.registration.scope)) return;
  const path = request.url.slice(self.registration.scope.length).replace(/[?#].*/, '');
  if (path === '' || path === 'index.html') event.respondWith(page(request));
  else if (path.startsWith('assets/') || BUILD.files.includes(path)) event.respondWith(asset(request));
});
