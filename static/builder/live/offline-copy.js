// Keeps this page together with the very files that it names, so that it opens with no server, also after an upgrade.
import * as device from "./device.js";

const NAME = device.PAGE + location.pathname;
export const canKeep = "serviceWorker" in navigator && "caches" in window;

export const noteOpened = (page) => device.write(NAME, JSON.stringify({ ...device.read(NAME), ...page, opened: Date.now() }));

export async function isReady() {
  const worker = (await navigator.serviceWorker.getRegistration())?.active;
  return Boolean(worker && (await caches.match(location.pathname, { cacheName: NAME, ignoreVary: true })));
}

function addressesIn(page, selector) {
  const roots = [page, ...[...page.querySelectorAll("template")].map((template) => template.content)];
  const named = roots.flatMap((root) => [...root.querySelectorAll(selector)]);
  const addresses = named.map((each) => new URL((each.getAttribute("src") ?? each.getAttribute("href")).split("#")[0], location).href);
  return [...new Set(addresses)];
}

// An older worker may still be at work, and know nothing of kept pages.
async function startWorker() {
  const registration = await navigator.serviceWorker.register("/service-worker.js");
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
}

export async function keep(edition) {
  const [reply] = await Promise.all([fetch(location.pathname), startWorker()]);
  const page = new DOMParser().parseFromString(await reply.clone().text(), "text/html");
  const { game } = JSON.parse(page.getElementById("live-state").textContent);
  // The army may have changed since this page was drawn.
  if (game.edition !== edition) return;
  const files = addressesIn(page, '[src^="/static/"], [href^="/static/"]:not([rel=apple-touch-icon])');
  const photos = addressesIn(page, "img.photo");
  const cache = await caches.open(NAME);
  const held = await cache.keys();
  const missing = (addresses) => addresses.filter((address) => !held.some((request) => request.url === address));
  await cache.addAll(missing(files));
  await Promise.allSettled(missing(photos).map((address) => cache.add(address)));
  await cache.put(location.pathname, reply);
  const wanted = new Set([...files, ...photos, location.origin + location.pathname]);
  await Promise.all(held.filter((request) => !wanted.has(request.url)).map((request) => cache.delete(request, { ignoreVary: true })));
  // The copy was cleared meanwhile, or has no place on the list.
  if (device.read(NAME)) noteOpened({ id: game.id });
  else await caches.delete(NAME);
}
