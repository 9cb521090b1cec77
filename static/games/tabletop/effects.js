// Shots, damage and bursts. They are drawn in a layer where a piece has a radius of 1, and each removes itself.
const INK = "#1c2127";
const FIRE = "#ff7a29";
const FLASH = "#fff3c4";
const BEAM = "#ff2d55";

export function draw(parent, tag, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return parent.appendChild(element);
}

export const at = ([x, y]) => `translate(${x}px, ${y}px)`;

/** Shows what `fill` draws for the length of one animation, and never outside it. */
function briefly(layer, keyframes, timing, fill) {
  const group = draw(layer, "g", { opacity: 0, "stroke-linecap": "round" });
  fill(group);
  const animation = group.animate(keyframes.map((keyframe) => ({ opacity: 1, ...keyframe })), timing);
  animation.onfinish = () => group.remove();
}

const heading = (from, to) => `rotate(${Math.atan2(to[1] - from[1], to[0] - from[0])}rad)`;

/** The point that is so far beyond `to`, and so far to one side of the line. */
function past(from, to, beyond, aside) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(dx, dy) || 1;
  return [to[0] + (dx * beyond - dy * aside) / length, to[1] + (dy * beyond + dx * aside) / length];
}

function laser(layer, from, to, { delay, duration }) {
  const flicker = [0, 1, 0.55, 1, 1, 0].map((opacity) => ({ opacity }));
  briefly(layer, flicker, { delay: delay + duration * 0.3, duration }, (group) => {
    const d = `M${from}L${to}`;
    draw(group, "path", { d, stroke: BEAM, "stroke-width": 0.45, "stroke-opacity": 0.3 });
    draw(group, "path", { d, stroke: BEAM, "stroke-width": 0.18 });
    draw(group, "path", { d, stroke: "#fff", "stroke-width": 0.05 });
  });
}

function missile(layer, from, to, timing, side) {
  const bow = (side * Math.hypot(to[0] - from[0], to[1] - from[1])) / 7;
  const along = (share) => {
    const [x, y] = past(from, to, 0, 4 * bow * share * (1 - share));
    return [x + (from[0] - to[0]) * (1 - share), y + (from[1] - to[1]) * (1 - share)];
  };
  const shares = [0, 0.2, 0.4, 0.6, 0.8, 1];
  for (const share of shares.slice(1, -1)) {
    const puff = [{ transform: `${at(along(share))} scale(.5)`, opacity: 0.8 }, { transform: `${at(along(share))} scale(1.5)`, opacity: 0 }];
    briefly(layer, puff, { ...timing, delay: timing.delay + timing.duration * share }, (group) => draw(group, "circle", { r: 0.3, fill: "#8b9098" }));
  }
  const flight = shares.map((share) => ({ transform: `${at(along(share))} ${heading(along(share), along(share + 0.01))}` }));
  briefly(layer, flight, timing, (group) => {
    draw(group, "path", { d: "M-.3-.16L-1.3 0-.3.16z", fill: FIRE });
    draw(group, "path", { d: "M.55 0L.2-.16h-.45l-.2-.14v.6l.2-.14h.45z", fill: "#fff", stroke: INK, "stroke-width": 0.07 });
  });
}

function shell(layer, from, to, { delay, duration }) {
  const flight = [from, to].map((point) => ({ transform: `${at(point)} ${heading(from, to)}` }));
  spark(layer, from, 0.6, { delay, duration: duration / 2 });
  for (const round of [0, 1, 2]) {
    briefly(layer, flight, { delay: delay + duration * round * 0.2, duration: duration * 0.6 }, (group) => {
      draw(group, "path", { d: "M-.7 0H0", stroke: INK, "stroke-width": 0.3 });
      draw(group, "path", { d: "M-.7 0H0", stroke: "#ffd23f", "stroke-width": 0.16 });
    });
  }
}

const swelling = (point, size) => [
  { transform: `${at(point)} scale(${size * 0.2})` },
  { transform: `${at(point)} scale(${size * 0.85})`, offset: 0.35 },
  { transform: `${at(point)} scale(${size})`, opacity: 0 },
];
const STAR = Array.from({ length: 18 }, (_, index) => {
  const [angle, reach] = [(index * Math.PI) / 9, index % 2 ? 0.45 : 1 - (index % 3) * 0.15];
  return [reach * Math.cos(angle), reach * Math.sin(angle)];
}).join(" ");

function spark(layer, point, size, timing) {
  briefly(layer, swelling(point, size), timing, (group) => {
    draw(group, "polygon", { points: STAR, fill: FIRE });
    draw(group, "circle", { r: 0.35, fill: FLASH });
  });
}

function ring(layer, point, size, colour, timing) {
  briefly(layer, swelling(point, size), timing, (group) => draw(group, "circle", { r: 1, fill: "none", stroke: colour, "stroke-width": 0.15 }));
}

const LOOKS = { laser, missile, shell };

/** One of a volley, which lands as `timing` ends. A miss flies wide, and only raises dust. */
export function shoot(layer, { look, hits }, from, to, index, timing) {
  const side = index % 2 ? 1 : -1;
  const spread = side * (0.2 + 0.15 * (index % 3));
  const end = hits ? past(from, to, -0.3, spread) : past(from, to, 1.6, side * 1.5 + spread * 2);
  LOOKS[look](layer, past(to, from, -0.6, -spread), end, timing, side);
  const landing = { ...timing, delay: timing.delay + timing.duration * 0.9 };
  if (hits) spark(layer, end, 1, landing);
  else ring(layer, end, 0.6, "#8b9098", landing);
}

export function write(parent, text, isHarm) {
  for (const paint of [{ stroke: "#fff", strokeWidth: "3px", strokeLinejoin: "round" }, { fill: isHarm ? "#b01c22" : INK, stroke: "none" }]) {
    const words = draw(parent, "text", { transform: `scale(${isHarm ? 0.12 : 0.09})` });
    words.textContent = text;
    // As attributes, these would give way to the map's stylesheet.
    Object.assign(words.style, { font: "600 12px var(--display)", textAnchor: "middle", ...paint });
  }
}

export function float(layer, [x, y], text, isHarm, timing) {
  const rising = [{ transform: at([x, y]) }, { transform: at([x, y - 0.7]), offset: 0.75 }, { transform: at([x, y - 1]), opacity: 0 }];
  briefly(layer, rising, timing, (group) => write(group, text, isHarm));
}

export function burst(layer, point, timing) {
  spark(layer, point, 3, timing);
  ring(layer, point, 3.6, FIRE, timing);
  for (let piece = 0; piece < 7; piece++) {
    const thrown = (reach) => `${at(point)} rotate(${piece * 52 + 15}deg) translate(${reach}px) rotate(${reach * 140}deg)`;
    const flight = [{ transform: thrown(0.3) }, { transform: thrown(2.6 + (piece % 3) * 0.5), opacity: 0 }];
    const shard = { d: "M-.3-.2l.6.1-.3.4z", fill: INK, stroke: FIRE, "stroke-width": 0.06 };
    briefly(layer, flight, { ...timing, easing: "ease-out" }, (group) => draw(group, "path", shard));
  }
}
