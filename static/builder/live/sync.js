// Sends a game's waiting marks, and takes in those of the player's other devices. Any request may be repeated.
import * as device from "./device.js";
import { Game } from "./game.js";

const ADDRESS = "/live/marks/";
const PATIENCE_MS = 10_000;
const MARKS_A_SYNC = 2000;
const MOST_KEEPALIVE = 20_000;

class Refusal extends Error {}

const token = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];

async function post(game, marks, opening) {
  // A page that was kept may be older than the cookie.
  if (!token()) await fetch("/live/", { method: "HEAD", signal: AbortSignal.timeout(PATIENCE_MS) });
  const { version, source, number, edition, id, since } = game.record;
  const army = !id && Object.keys(marks).length ? game.army : null;
  const body = JSON.stringify({ version, source, number, edition, id, since: opening ? 0 : since, opening, marks, army });
  const reply = await fetch(ADDRESS, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-CSRFToken": token() ?? "", "HX-Request": "true" },
    body,
    keepalive: document.hidden && body.length < MOST_KEEPALIVE,
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (reply.ok) return reply.json();
  // Anything but our own sentence is a proxy's or a hall's sign-in page.
  throw reply.headers.get("Content-Type")?.startsWith("text/plain") ? new Refusal(await reply.text()) : new Error(reply.statusText);
}

async function send(game, marks, opening) {
  let reply = await post(game, marks, opening);
  if (reply.again) reply = await post(game, marks, opening);
  if (reply.id) game.hear(reply, marks);
  return reply;
}

// Gives the last reply, with `refusal` if the marks were not taken. Throws if there is no connection.
export async function exchange(game, opening = false) {
  game.refresh();
  const batch = game.waiting.slice(0, MARKS_A_SYNC);
  let reply;
  try {
    reply = await send(game, Object.fromEntries(batch), opening);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...(batch.length ? await send(game, {}, opening).catch(() => ({})) : {}), refusal: error.message };
  }
  const isWanted = reply.lost === "unknown" || (reply.lost === "deleted" && game.waiting.length);
  if (isWanted && !game.record.isBare) game.beginAgain();
  else if (!reply.id || batch.length < MARKS_A_SYNC) return reply;
  return exchange(game, opening);
}

// Clears this device's copy if the reply says that it may not keep one.
export async function settle(game, reply) {
  if (game.record.isBare) {
    if ((reply.lost && reply.lost !== "elsewhere") || !game.waiting.length) device.remove(game.key);
  } else if (reply.lost === "deleted") {
    await device.forgetGame(game.key, game.record.id);
  } else if (reply.lost || reply.isGone) {
    await device.forget(game.record.source);
  }
}

// For the games that no page is showing. One with no marks waiting is asked about only if `isInDoubt`.
export async function syncStored(isInDoubt, except = []) {
  const games = device.stored(device.GAME)
    .filter(([key, record]) => !except.includes(key) && (record.id || !record.isBare) && (device.waits(record) || isInDoubt(record)))
    .map(([key, record]) => new Game(key, record))
    .sort((a, b) => a.record.number - b.record.number);
  const replies = [];
  for (const game of games) replies.push(await exchange(game));
  for (const [at, game] of games.entries()) await settle(game, replies[at]);
}
