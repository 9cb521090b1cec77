// A large import may take minutes, so it is given up only when the server shows no sign of working on it.
(() => {
  const EVERY_MS = 500;
  const SILENCE_MS = 60_000;
  const GIVEN_UP = "The server has not answered. Try again: nothing will be imported twice.";
  const form = document.getElementById("import");
  const box = document.getElementById("progress");
  const [label, bar] = box.children;
  let timer, lastSign, asking;

  function show(words, share) {
    label.textContent = words;
    if (share === undefined) bar.removeAttribute("value");
    else bar.value = share;
  }

  async function ask() {
    const { signal } = (asking = new AbortController());
    const reply = await fetch(box.dataset.address, { signal }).catch(() => null);
    const { doing, done, total } = (await reply?.json().catch(() => null)) ?? {};
    asking = null;
    if (!total || signal.aborted) return;
    lastSign = Date.now();
    show(`${doing}: ${done.toLocaleString()} of ${total.toLocaleString()}`, done / total);
  }

  function tick() {
    box.hidden = false;
    if (Date.now() - lastSign > SILENCE_MS) {
      htmx.trigger(form, "htmx:abort");
      dispatchEvent(new CustomEvent("refusal", { detail: GIVEN_UP }));
    } else if (!asking) ask();
  }

  form.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
    xhr.upload.addEventListener("progress", ({ loaded, total }) => {
      lastSign = Date.now();
      if (loaded < total) show("Sending the file", loaded / total);
      else show("Reading the file");
    });
    xhr.addEventListener("loadend", () => {
      clearInterval(timer);
      asking?.abort();
      box.hidden = true;
    });
    show("Sending the file");
    lastSign = Date.now();
    timer = setInterval(tick, EVERY_MS);
  });
})();
