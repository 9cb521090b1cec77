// Shifts the ids of pieces that stand close together, so that none hides another. Sizes are in radii of a piece.
const [WIDTH, HEIGHT] = [1.46, 0.88];
const SHIFTS = [[0, 0], [0.4, 0], [0, HEIGHT], [0.4, HEIGHT], [-0.4, HEIGHT], [0, 2 * HEIGHT], [0, -2.6], [WIDTH, 0], [-WIDTH, 0]];

export const pointOf = (element) => element.getAttribute("transform").match(/-?[\d.]+/g).map(Number);

export function spreadLabels(map, radius) {
  const labels = [...map.querySelectorAll("[data-label]:not(.wreck, [display=none])")];
  const spots = labels.map((label) => [label, ...pointOf(label).map((inches) => inches / radius)]);
  const taken = [];
  for (const [label, x, y] of spots.sort((one, other) => one[2] - other[2] || one[1] - other[1])) {
    const isFree = ([right, down]) => taken.every((other) => Math.abs(x + right - other.x) >= WIDTH || Math.abs(y + down - other.y) >= HEIGHT - 0.01);
    const [right, down] = SHIFTS.find(isFree) ?? SHIFTS[0];
    taken.push({ x: x + right, y: y + down });
    label.querySelector(".label").setAttribute("transform", `translate(${right},${down})`);
  }
}
