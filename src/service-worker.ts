/// <reference lib="webworker" />
// Keeps the whole site for use offline. A new release takes over at once, but the files of older ones
// stay until no open page can need them.

import { build, files, prerendered, version } from '$service-worker';

const worker = self as unknown as ServiceWorkerGlobalScope;

// Caches are shared by a whole host, which may serve several copies under sub-paths.
const NAME = 'knights-tour-lab';
const PREFIX = `${NAME} ${worker.registration.scope} `;
const CACHE = PREFIX + version;

/** The open pages known to run this release. */
const current = new Set<string>();

/** Longer than this, and a stored page is shown without waiting to hear whose the address is. */
const PATIENCE_MS = 500;
let isRetired = false;

async function store(): Promise<void> {
  const cache = await caches.open(CACHE);
  const keep = async (path: string): Promise<void> => {
    // Past the browser's own cache, which may hold a page of the last release.
    const response = await fetch(path, { cache: 'no-cache' });
    if (!response.ok) throw new Error(`${path} could not be stored: status ${response.status}`);
    // A copy, because a browser refuses a page that was reached by a redirect.
    await cache.put(path, new Response(await response.blob(), response));
  };
  await Promise.all([...build, ...files, ...prerendered].map(keep));
  await worker.skipWaiting();
}

/** Another site may take the address, as on localhost. A host that is down or asks for a login has not changed hands. */
async function retireIfReplaced(): Promise<void> {
  const [asked] = await Promise.allSettled([fetch(worker.location.href, { cache: 'no-cache' })]);
  if (asked.status === 'rejected') return;
  const { ok, status } = asked.value;
  const isReplaced = ok ? !(await asked.value.text()).includes(NAME) : status === 404 || status === 410;
  if (!isReplaced) return;
  isRetired = true;
  await worker.registration.unregister();
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(ours.map((name) => caches.delete(name)));
}

async function dropOldReleases(): Promise<void> {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const ours = pages.filter(({ url }) => url.startsWith(worker.registration.scope));
  const updating = worker.registration.installing ?? worker.registration.waiting;
  if (updating || !ours.every(({ id }) => current.has(id))) return;
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

async function answer(event: FetchEvent): Promise<Response> {
  const { request } = event;
  if (request.mode === 'navigate') {
    const checked = retireIfReplaced();
    event.waitUntil(checked);
    await Promise.race([checked, new Promise((resume) => setTimeout(resume, PATIENCE_MS))]);
  }
  if (isRetired) return fetch(request);

  const url = new URL(request.url);
  const cache = await caches.open(CACHE);
  const stored = await cache.match(url.pathname);
  if (stored) return stored;
  if (request.mode !== 'navigate') return (await caches.match(url.pathname)) ?? fetch(request);
  url.pathname = url.pathname.replace(/(\/index\.html)?$/, '/');
  return (await cache.match(url.pathname)) ? Response.redirect(url) : fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(store()));

worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

// Each page says which release it runs as it opens.
worker.addEventListener('message', (event) => {
  if (event.data === version && event.source instanceof Client) current.add(event.source.id);
  event.waitUntil(dropOldReleases());
});

worker.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(worker.registration.scope)) event.respondWith(answer(event));
});
