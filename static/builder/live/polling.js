// Asks the server again and again while the page is in view, one request at a time.
const EVERY_MS = 2500;
const LONGEST_MS = 15_000;

// `ask` gives whether it went well. Gives ways to ask sooner.
export function poll(ask) {
  let pause = EVERY_MS;
  let timer;
  let last = Promise.resolve();
  let next = null;

  function now() {
    next ??= last.then(async () => {
      next = null;
      clearTimeout(timer);
      timer = null;
      pause = (await ask()) ? EVERY_MS : Math.min(pause * 1.5, LONGEST_MS);
      if (!document.hidden) timer ??= setTimeout(now, pause);
    });
    last = next.catch(reportError);
    return next;
  }

  function soon(delay) {
    clearTimeout(timer);
    timer = setTimeout(now, delay);
  }

  for (const type of ["online", "offline"]) addEventListener(type, now);
  document.addEventListener("visibilitychange", now);
  now();
  return { now, soon };
}
