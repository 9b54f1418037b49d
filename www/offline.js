// The service worker. The build puts `BUILD`, its version and its files, in front of this text.

// Several copies of the site may share one origin, and so one set of caches.
const PREFIX = `hamlift ${self.registration.scope} `;
const CACHE = PREFIX + BUILD.version;

self.addEventListener('install', (event) => {
  // Assets are named by their content, so only the other files can be stale in the HTTP cache.
  const requests = BUILD.files.map(
    (file) => new Request(file, { cache: file.startsWith('assets/') ? 'default' : 'reload' }),
  );
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(requests))
      .then(() => self.skipWaiting()),
  );
});

self.addEventListener('activate', (event) => {
  event.waitUntil(
    caches.keys().then(async (names) => {
      // The version before stays, for open tabs that have yet to load one of its views.
      const stale = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE).slice(0, -1);
      await Promise.all(stale.map((name) => caches.delete(name)));
      await self.clients.claim();
    }),
  );
});

/** The page comes from the network when it can, so a new version shows on the next visit. */
async function page(request) {
  const stored = await caches.match('./', { cacheName: CACHE, ignoreVary: true });
  if (!stored) return fetch(request);
  const fresh = fetch(request, { cache: 'no-cache' }).then(
    (response) => (response.status < 500 ? response : stored),
    () => stored,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, 3000, stored))]);
}

async function asset(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(self.registration.scope)) return;
  const path = request.url.slice(self.registration.scope.length).replace(/[?#].*/, '');
  if (path === '' || path === 'index.html') event.respondWith(page(request));
  else if (path.startsWith('assets/') || BUILD.files.includes(path)) event.respondWith(asset(request));
});
