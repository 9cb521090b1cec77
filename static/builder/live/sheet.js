// Draws one unit: its sheet, its line in the overview and its tab.
import { Unit } from "./unit.js";

const stencil = (id) => document.getElementById(id).content.cloneNode(true);

export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export class Sheet {
  boxes = new Map();
  isBuilt = false;
  #counts = new Map();
  #texts = [];

  constructor(section, plans, mayMark) {
    const { unit: place, line, name, points } = section.dataset;
    Object.assign(this, { section, line, name, mayMark, points: Number(points), unit: new Unit(place, plans[line]) });
    this.row = document.getElementById(`row-${place}`);
    this.tab = document.querySelector(`.live-tabs [href="#${section.id}"]`);
    this.meter = this.row.querySelector("meter");
    [this.row, section].forEach((root) => this.#equip(root));
  }

  #checkbox(track, number) {
    const box = Object.assign(document.createElement("input"), { type: "checkbox", className: "live-box", disabled: !this.mayMark });
    const which = track.size > 1 ? `, box ${number} of ${track.size}` : "";
    box.setAttribute("aria-label", `${this.name}: ${track.label}${which}`);
    box.autocomplete = "off"; // Or Back would bring back the crosses that the page once had.
    box.dataset.staysPut = "";
    this.boxes.set(box, { track, number });
    return box;
  }

  #drawTrack(place, track) {
    place.append(stencil("live-track"));
    place.classList.add("live-track");
    place.querySelector("b").textContent = place.dataset.title ?? track.label;
    this.#counts.set(place.querySelector("small"), track);
    for (let number = 1; number <= track.size; number += 1) {
      let box = this.#checkbox(track, number);
      if (track.captions) {
        const label = document.createElement("label");
        label.append(box, ...track.captions[number - 1].map((text) => Object.assign(document.createElement("span"), { textContent: text })));
        box = label;
      }
      place.lastElementChild.append(box);
    }
  }

  #equip(root) {
    for (const place of root.querySelectorAll("[data-track], [data-flag]")) {
      const track = this.unit.tracks.get(place.dataset.track ?? place.dataset.flag);
      if (!track || (track.is_secret && !this.mayMark)) place.remove();
      else if (place.dataset.flag) place.prepend(this.#checkbox(track, 1));
      else this.#drawTrack(place, track);
    }
    this.#texts.push(...root.querySelectorAll("[data-shows]"));
  }

  build() {
    if (this.isBuilt) return;
    this.isBuilt = true;
    const content = stencil(`line-${this.line}`);
    const picture = content.querySelector(".live-picture");
    this.#equip(content);
    this.section.querySelector("header").prepend(picture);
    this.row.querySelector("a").prepend(picture.cloneNode(true));
    this.section.querySelector(".live-alerts").before(content);
    this.redraw();
  }

  redraw() {
    const { unit } = this;
    for (const [box, { track, number }] of this.boxes) {
      if (box.checked !== track.marked.has(number)) box.checked = !box.checked;
    }
    for (const [element, { size, marked, fills }] of this.#counts) {
      setText(element, fills ? `${marked.size} of ${size}` : `${size - marked.size} of ${size} left`);
    }
    for (const element of this.#texts) setText(element, unit.shown(element.dataset.shows));
    const { whole, left } = unit.health;
    const isOut = Boolean(unit.fate);
    Object.assign(this.meter, { max: whole, value: isOut ? 0 : left });
    this.meter.setAttribute("aria-valuetext", `${left} of ${whole} boxes left`);
    for (const element of [this.section, this.row, this.tab]) element.classList.toggle("is-out", isOut);
    this.tab.classList.toggle("has-acted", this.hasActed);
  }

  get hasActed() {
    return this.unit.count({ boxes: ["acted"] }) > 0;
  }
}
