// Keeps the preview and the server's PDF in step with the options, and downloads the PDF with its progress showing.
(() => {
  const form = document.getElementById("print-options");
  const preview = document.getElementById("print-preview");
  const job = document.getElementById("print-job");
  const news = document.getElementById("print-news");
  const PAPER = "mechwright-paper";

  const units = [...form.querySelectorAll("[type=checkbox][name=units]")];
  const ticked = () => units.filter((box) => box.checked).map((box) => Number(box.value));
  const allTicked = () => units.every((box) => box.checked);

  // Such as 1-3,7.
  const selection = () => {
    const runs = [];
    for (const place of ticked()) {
      if (runs.at(-1)?.[1] === place - 1) runs.at(-1)[1] = place;
      else runs.push([place, place]);
    }
    return runs.map(([first, last]) => (first < last ? `${first}-${last}` : first)).join(",");
  };

  const address = (output) => {
    const query = new URLSearchParams(new FormData(form));
    // With all of them ticked the address names none, so that a bookmark takes in units that are added later.
    if (allTicked()) query.delete("units");
    else query.set("units", selection());
    if (output) query.set("output", output);
    return `${location.pathname}?${query}`.replaceAll("%2C", ",");
  };

  // The summary follows its default, which goes by the layout and the units, unless the player has set it otherwise.
  const notWith = form.querySelector("[data-not-with]")?.dataset.notWith.split(" ");
  const usualSummary = () => (allTicked() && !notWith.includes(form.elements.layout.value) ? "yes" : "no");
  let summaryIsSet = notWith && form.elements.summary.value !== usualSummary();
  const followSummary = (changed) => {
    summaryIsSet ||= changed.name === "summary";
    if (notWith && !summaryIsSet) form.elements.summary.value = usualSummary();
  };

  const countUnits = () => {
    const count = form.querySelector("[data-chosen]");
    if (count) count.textContent = allTicked() ? `all ${units.length}` : `${ticked().length} of ${units.length}`;
  };
  countUnits();

  for (const button of form.querySelectorAll("[data-tick]")) {
    button.parentElement.hidden = false;
    button.addEventListener("click", () => {
      for (const box of units) box.checked = button.dataset.tick === "all";
      form.dispatchEvent(new Event("change"));
    });
  }

  // The header marks a script's request, and gets a refusal as one sentence. Sec-Fetch-Dest is not sent on
  // plain HTTP, or by older Safari.
  const ask = (output, signal) => fetch(address(output), { signal, headers: { "HX-Request": "true" } });

  // One at a time, so that the server hears of the latest options last. If it fails, the click does the work.
  let told = Promise.resolve();
  const printAhead = () => {
    if (job) told = told.then(() => ask("ahead")).catch(() => {});
  };

  const refresh = () => {
    preview.loading = "eager";
    preview.contentWindow.location.replace(address("preview"));
    printAhead();
  };
  let waiting;

  const stored = (use) => {
    try {
      return use(localStorage);
    } catch {
      return null; // Storage is blocked, so the paper is simply not remembered.
    }
  };

  form.addEventListener("change", (event) => {
    followSummary(event.target);
    countUnits();
    stored((storage) => storage.setItem(PAPER, form.elements.paper.value));
    news.replaceChildren();
    for (const error of form.querySelectorAll(".note.error")) error.remove();
    history.replaceState(history.state, "", address());
    // Units are ticked several in a row, and each preview and PDF counts towards a rate limit.
    clearTimeout(waiting);
    waiting = setTimeout(refresh, event.target.name === "units" ? 500 : 0);
  });

  const usual = stored((storage) => storage.getItem(PAPER));
  if (usual && usual !== form.elements.paper.value && !new URLSearchParams(location.search).has("paper")) {
    form.elements.paper.value = usual;
    preview.src = address("preview");
  }
  printAhead();

  const tell = (kind, text, ...more) => {
    const notice = Object.assign(document.createElement("div"), { className: `notice ${kind}` });
    notice.append(Object.assign(document.createElement("p"), { textContent: text }), ...more);
    news.replaceChildren(notice);
  };

  const showProgress = ({ done, total }) => {
    const bar = job.querySelector("progress");
    Object.assign(bar, { max: total ?? 1, value: done ?? 0 });
    job.querySelector("[data-count]").textContent = total ? `${done} of ${total} pages` : "Starting…";
  };

  class Refusal extends Error {}

  // The reply is lines of JSON, of which the last gives the length of the PDF that follows it.
  async function receive(response) {
    const reader = response.body.getReader();
    const pieces = [];
    let line = "";
    let last = null;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      let bytes = read.value;
      while (!last && bytes.length) {
        const end = bytes.indexOf(10) + 1 || bytes.length;
        line += new TextDecoder().decode(bytes.subarray(0, end));
        bytes = bytes.subarray(end);
        if (!line.endsWith("\n")) break;
        const step = JSON.parse(line);
        line = "";
        if (step.error) throw new Refusal(step.error);
        if (step.bytes) last = step;
        else showProgress(step);
      }
      pieces.push(bytes);
    }
    const pdf = new Blob(pieces, { type: "application/pdf" });
    if (pdf.size !== last?.bytes) throw new Error("cut short");
    return { pdf, advice: last.advice };
  }

  const fileName = (response) => {
    const [, encoded, plain] = response.headers.get("Content-Disposition").match(/utf-8''(.+)|"(.+)"/i);
    return plain ?? decodeURIComponent(encoded);
  };

  async function download(signal) {
    const response = await ask("progress", signal);
    if (!response.ok) {
      const isPlain = response.headers.get("Content-Type")?.startsWith("text/plain");
      throw new Refusal(isPlain ? await response.text() : "The server could not make the PDF just now.");
    }
    const { pdf, advice } = await receive(response);
    const name = fileName(response);
    const link = Object.assign(document.createElement("a"), {
      href: URL.createObjectURL(pdf),
      download: name,
      textContent: "Save it again",
    });
    tell(advice ? "warning" : "success", `${name} is ready. ${advice}`, link);
    link.click();
  }

  let running = null;
  job?.querySelector("button").addEventListener("click", () => running?.abort());

  form.addEventListener("submit", async (event) => {
    const button = event.submitter;
    event.preventDefault();
    if (button?.value !== "pdf") return location.assign(address("page"));
    if (running) return;
    running = new AbortController();
    button.ariaDisabled = "true";
    news.replaceChildren();
    showProgress({});
    job.hidden = false;
    try {
      await download(running.signal);
    } catch (error) {
      if (running.signal.aborted) tell("", "Cancelled.");
      else tell("error", error instanceof Refusal ? error.message : "The connection was lost. Try again.");
    }
    if (job.contains(document.activeElement)) button.focus();
    job.hidden = true;
    button.ariaDisabled = running = null;
  });
})();
