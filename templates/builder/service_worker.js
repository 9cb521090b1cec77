// Stands in for a server that cannot be reached: with the live sheets that this device keeps, or else with their list.
// Each of those pages fills a cache of its own (offline-copy.js), which a new worker leaves alone.
const LIST = "{% url 'offline' %}";
const LIST_FILES = [
  "{% static 'css/base.css' %}",
  "{% static 'css/controls.css' %}",
  "{% static 'js/theme.js' %}",
  "{% static 'builder/live/ready-list.css' %}",
  "{% static 'builder/live/ready-list.js' %}",
  "{% static 'builder/live/device.js' %}",
];
const KEPT = "live-page ";
const STARTS = ["/", "{% url 'hangar' %}", "{% url 'live-games' %}"];
// In a hall, a request is as likely to hang as to fail.
const SHEETS_PATIENCE_MS = 3000;
const START_PATIENCE_MS = 8000;

async function keepList() {
  const cache = await caches.open("offline");
  const wanted = [LIST, ...LIST_FILES];
  await cache.addAll(wanted);
  for (const request of await cache.keys()) if (!wanted.includes(new URL(request.url).pathname)) await cache.delete(request);
}

addEventListener("install", (event) => {
  event.waitUntil(keepList());
  skipWaiting();
});

const held = (address, cacheName) => caches.match(address, { cacheName, ignoreVary: true });
const after = (milliseconds, value) => new Promise((resolve) => setTimeout(resolve, milliseconds, value));

// The server's reply if it comes in time and is not `isDown`.
function replyOr(spare, request, patience, isDown) {
  const reply = fetch(request).then((answer) => (isDown(answer.status) ? spare : answer), () => spare);
  return Promise.race([reply, after(patience, spare)]);
}

async function pageFor(request, path) {
  const sheets = path.includes("/live/") && (await held(path, KEPT + path));
  if (sheets) {
    const reply = await replyOr(sheets, request, SHEETS_PATIENCE_MS, (status) => status >= 500 || status === 429);
    if (reply.status === 404) await caches.delete(KEPT + path);
    return reply;
  }
  const hasSheets = STARTS.includes(path) && (await caches.keys()).some((name) => name.startsWith(KEPT));
  const list = hasSheets && (await held(LIST));
  // A proxy answers 502 or 504 for a server that is down.
  if (list) return replyOr(list, request, START_PATIENCE_MS, (status) => status === 502 || status === 504);
  return fetch(request).catch(() => held(LIST));
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") {
    event.respondWith(pageFor(request, path));
  } else if (/^\/(static|photos)\//.test(path)) {
    // These never change under their address.
    event.respondWith(held(path).then((file) => file ?? fetch(request)));
  }
});
