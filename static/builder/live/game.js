// One game's marks on this device. A mark is [time, value], and of two on one box the greater stands.
// Other tabs share the record, so each change reads it first and writes it at once.
import * as device from "./device.js";

const MOST_STEPS = 100;
const beats = (mark, other) => !other || mark[0] > other[0] || (mark[0] === other[0] && mark[1] > other[1]);
const keyOf = ({ source, number, edition }) => `${device.GAME}${source} ${number} ${edition}`;

export class Game {
  #text;
  #army;
  isKept = true;
  isCleared = false;

  constructor(key, record) {
    this.key = key;
    this.record = record;
    this.#text = device.textAt(key);
  }

  // `marks` are those that came with the page.
  static open({ source, number, edition, id }, army, marks = {}) {
    const key = keyOf({ source, number, edition });
    let record = device.read(key);
    if (id && record?.id && record.id !== id) {
      device.keepOnlyWaiting(key, record);
      record = null;
    }
    const fresh = { version: 1, source, number, edition, since: 0, marks: {}, waiting: {}, steps: [] };
    const game = new Game(key, { ...fresh, ...record, id: record?.id || id || "", isBare: false, opened: Date.now() });
    game.#army = army;
    game.#take(marks);
    game.#save();
    device.write(device.armyKey(game.record), JSON.stringify(army));
    return game;
  }

  get army() {
    return this.#army ?? device.read(device.armyKey(this.record));
  }

  get hasBegun() {
    return Boolean(this.record.id) || this.waiting.length > 0;
  }

  get waiting() {
    return Object.entries(this.record.waiting);
  }

  value(box) {
    return this.record.marks[box]?.[1] ?? 0;
  }

  refresh() {
    const text = device.textAt(this.key);
    if (text === this.#text) return;
    const record = device.read(this.key);
    if (!record || (record.isBare && !this.record.isBare)) return void (this.isCleared = true);
    const mine = this.waiting;
    [this.record, this.#text] = [record, text];
    for (const [box, mark] of mine) if (beats(mark, record.marks[box])) record.marks[box] = record.waiting[box] = mark;
  }

  #save() {
    if (this.isCleared) return;
    const text = JSON.stringify(this.record);
    this.isKept = device.write(this.key, text);
    if (this.isKept) this.#text = text;
  }

  #take(marks) {
    for (const [box, mark] of Object.entries(marks)) {
      if (this.record.marks[box] && beats(this.record.marks[box], mark)) continue;
      this.record.marks[box] = mark;
      delete this.record.waiting[box];
    }
  }

  #put(box, value) {
    // Later than the mark that it replaces, however wrong either clock is.
    const time = Math.max(Date.now(), (this.record.marks[box]?.[0] ?? 0) + 1);
    this.record.marks[box] = this.record.waiting[box] = [time, value];
  }

  // With `what`, it can be undone under that name.
  mark(values, what) {
    this.refresh();
    const changes = Object.entries(values).map(([box, value]) => [box, this.value(box), value]).filter(([, was, value]) => was !== value);
    for (const [box, , value] of changes) this.#put(box, value);
    if (what && changes.length) this.record.steps = [...this.record.steps.slice(1 - MOST_STEPS), { what, changes }];
    this.#save();
  }

  undo() {
    this.refresh();
    const step = this.record.steps.pop();
    for (const [box, was, value] of step?.changes ?? []) if (this.value(box) === value) this.#put(box, was);
    this.#save();
    return step;
  }

  hear({ id, revision, marks, isWhole }, sent) {
    this.refresh();
    // What the server lacks, as after a backup was restored, goes to it again.
    for (const [box, mark] of isWhole ? Object.entries(this.record.marks) : []) {
      if (!sent[box] && beats(mark, marks[box])) this.record.waiting[box] = mark;
    }
    this.#take(sent);
    this.#take(marks);
    Object.assign(this.record, { id, since: revision });
    this.#save();
  }

  // The server no longer has it, so it is sent whole.
  beginAgain() {
    this.refresh();
    Object.assign(this.record, { id: "", since: 0, waiting: { ...this.record.marks } });
    this.#save();
  }
}
