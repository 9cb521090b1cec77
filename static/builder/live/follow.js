// An opponent's page: it shows the marks as they come, and keeps nothing.
import { show, state } from "./army.js";
import "./dice.js";
import { poll } from "./polling.js";
import { notice, report } from "./status.js";

const PATIENCE_MS = 10_000;
let { marks, revision } = state;

function draw() {
  show(marks);
  notice("ended", marks.ended?.[1]);
}

draw();
poll(async () => {
  try {
    const reply = await fetch(`marks/?since=${revision}`, { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(PATIENCE_MS) });
    if (reply.status === 404) location.reload();
    const news = await reply.json();
    [marks, revision] = [news.isWhole ? news.marks : { ...marks, ...news.marks }, news.revision];
  } catch {
    report("live-sync", "No connection: this may be out of date", "warn");
    return false;
  }
  report("live-sync", "Following, read-only", "good");
  draw();
  return true;
});
