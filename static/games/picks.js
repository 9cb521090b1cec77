// What is chosen on this screen: the query with which the server draws it. Picks last for one step of play.
const LASTING = ["correcting", "boxes"];

let picks = new URLSearchParams(location.search);
let step = picks.get("step");
picks.delete("step");
// The fields that each live form last gave, since one that has gone since must leave the picks too.
const given = new Map();

const filtered = (query, keeps) => String(new URLSearchParams([...new URLSearchParams(query)].filter(([name]) => keeps(name))));
export const lasting = (query) => filtered(query, (name) => LASTING.includes(name));

export function query() {
  picks.sort();
  return String(picks);
}

export const address = (wanted = query()) => location.pathname + (wanted ? `?${wanted}&step=${step}` : "");

/** What would be left of the picks once that entry is logged. */
export const after = ({ aside, carries, ends, step: madeAt }) =>
  filtered(query(), (name) => name !== ends && (aside || madeAt !== step || [...LASTING, ...carries].includes(name)));

function keepInAddress() {
  try {
    history.replaceState(null, "", address());
  } catch {
    // Safari allows only so many of these a minute.
  }
}

export function set(wanted) {
  picks = new URLSearchParams(wanted);
  keepInAddress();
}

export const get = (name) => picks.get(name);

/** An empty value ends that pick. */
export function put(name, value) {
  if (value) picks.set(name, value);
  else picks.delete(name);
  keepInAddress();
}

export function fromLink(link) {
  const named = new URL(link.getAttribute("href"), location).searchParams;
  const others = link.dataset.pick === "add" ? query() : lasting(query());
  const chosen = [...named].filter(([, value]) => value);
  set([...new URLSearchParams(filtered(others, (name) => !named.has(name))), ...chosen]);
}

export function fromForm(form) {
  const id = form.getAttribute("id");
  const names = [...form.elements].map((field) => field.name);
  for (const name of [...names, ...(given.get(id) ?? [])]) picks.delete(name);
  for (const [name, value] of new FormData(form)) picks.append(name, value);
  given.set(id, names);
  keepInAddress();
}

/** Gives whether that is a new step, which ends the picks. */
export function moveTo(next) {
  const isNew = step !== null && step !== next;
  step = next;
  if (isNew) {
    given.clear();
    set(lasting(query()));
  }
  return isNew;
}
