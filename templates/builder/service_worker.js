// Keeps one page, shown when the server cannot be reached. No player's data is ever cached.
const PAGE = "{% url 'offline' %}";
const STYLES = ["{% static 'css/base.css' %}", "{% static 'css/controls.css' %}"];

addEventListener("install", (event) => {
  event.waitUntil(caches.open("offline").then((cache) => cache.addAll([PAGE, ...STYLES])));
  skipWaiting();
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const address = new URL(request.url);
  if (request.mode === "navigate" && request.method === "GET") {
    event.respondWith(fetch(request).catch(() => caches.match(PAGE)));
  } else if (STYLES.includes(address.pathname + address.search)) {
    event.respondWith(fetch(request).catch(() => caches.match(request, { ignoreVary: true })));
  }
});
