// Hex geometry, in the units of builder/drawing/epishell/shapes.py.
const [INCH, RADIUS, COLUMN] = [52, 30, 45];
const OUTLINE = "m-30 0l15-26h30l15 26-15 26h-30z";

export const hexAt = (column, row) => [column, row].map((part) => String(part).padStart(2, "0")).join("");
export const placeOf = (hex) => [Number(hex.slice(0, 2)), Number(hex.slice(2))];

export function centre(hex) {
  const [column, row] = placeOf(hex);
  return { x: COLUMN * (column - 1) + RADIUS, y: INCH * row - (INCH / 2) * (column % 2) };
}

export const outlines = (hexes) => [...hexes].map(centre).map(({ x, y }) => `M${x} ${y}${OUTLINE}`).join("");

/** The hex that holds a point, or null off a map of that size. */
export function hexUnder({ x, y }, { columns, rows }) {
  const left = Math.floor((x - RADIUS) / COLUMN) + 1;
  const [column, row] = [left, left + 1]
    .map((column) => {
      const lift = (INCH / 2) * (column & 1);
      const row = Math.round((y + lift) / INCH);
      return [column, row, Math.hypot(x - COLUMN * (column - 1) - RADIUS, y - INCH * row + lift)];
    })
    .sort((a, b) => a[2] - b[2])[0];
  return column >= 1 && column <= columns && row >= 1 && row <= rows ? hexAt(column, row) : null;
}

/** Where a hex lands when `from` is carried to `to`, or null off the map. */
export function carried(hex, from, to, size) {
  const [a, b, c] = [hex, from, to].map(centre);
  return hexUnder({ x: a.x - b.x + c.x, y: a.y - b.y + c.y }, size);
}
