// A replay's frames, fetched a reel at a time. Moment 0 is the start, and moment n is after the nth frame.
const PATIENCE_MS = 20_000;

export function reels(address, length, last) {
  const fetched = new Map();
  const reelOf = (moment) => Math.floor(Math.max(0, moment - 1) / length);

  function reel(index) {
    if (!fetched.has(index)) {
      const coming = fetch(`${address}&reel=${index}`, { signal: AbortSignal.timeout(PATIENCE_MS) }).then((reply) => reply.json());
      coming.catch(() => fetched.delete(index));
      fetched.set(index, coming);
    }
    return fetched.get(index);
  }

  return {
    has: (moment) => fetched.has(reelOf(moment)),
    prepare: (moment) => reel(reelOf(Math.min(last, moment))),
    /** The frame that leads to a moment, if any does, and the poses before and after it. */
    async at(moment) {
      const { poses, frames } = await reel(reelOf(moment));
      const played = frames.slice(0, moment - reelOf(moment) * length);
      const frame = played.pop();
      const before = Object.assign({}, poses, ...played.map((each) => each.changes));
      return { frame, before, after: { ...before, ...frame?.changes } };
    },
  };
}
