// One unit's marks, read through the tables of its plan. The rules that made those are in builder/rules/.
export class Unit {
  constructor(place, plan) {
    this.place = place;
    this.plan = plan;
    this.tracks = new Map(plan.tracks.map((track) => [track.key, { ...track, marked: new Set() }]));
  }

  box(track, number) {
    return `${this.place}.${track}.${number}`;
  }

  set(track, number, value) {
    this.tracks.get(track)?.marked[value ? "add" : "delete"](number);
  }

  count({ boxes = [], rows = [], less = [] }) {
    const marksIn = (keys) => keys.reduce((sum, key) => sum + (this.tracks.get(key)?.marked.size ?? 0), 0);
    const full = rows.map((key) => this.tracks.get(key)).filter((track) => track && track.marked.size >= track.size);
    return marksIn(boxes) + full.length - marksIn(less);
  }

  lookUp({ by = [], table }) {
    return by.reduce((level, count) => level[Math.max(0, Math.min(this.count(count), level.length - 1))], table);
  }

  get fate() {
    return this.lookUp(this.plan.fate);
  }

  shown(name) {
    if (name === "fate") return this.fate;
    const lookup = this.plan.shows[name];
    return !lookup || (name === "due" && this.fate) ? "" : this.lookUp(lookup);
  }

  get health() {
    const whole = this.plan.health.reduce((sum, key) => sum + this.tracks.get(key).size, 0);
    return { whole, left: whole - this.count({ boxes: this.plan.health }) };
  }

  // The rest change nothing. They give the values that boxes would have.

  filled(key, count) {
    const numbers = Array.from({ length: this.tracks.get(key).size }, (_, index) => index + 1);
    return Object.fromEntries(numbers.map((number) => [this.box(key, number), Number(number <= count)]));
  }

  taking(amount, start) {
    const free = this.plan.takes[start].flatMap((key) => {
      const { size, marked } = this.tracks.get(key);
      return Array.from({ length: size }, (_, index) => index + 1).filter((number) => !marked.has(number)).map((number) => this.box(key, number));
    });
    return Object.fromEntries(free.slice(0, amount).map((box) => [box, 1]));
  }

  nextTurn() {
    return Object.assign({}, ...Object.entries(this.plan.next_turn).map(([key, lookup]) => this.filled(key, this.lookUp(lookup))));
  }

  tallied({ mayRise }) {
    const tallies = Object.entries(this.plan.tallies).filter(([key, count]) => mayRise || this.count(count) < this.count({ boxes: [key] }));
    return Object.assign({}, ...tallies.map(([key, count]) => this.filled(key, this.count(count))));
  }
}
