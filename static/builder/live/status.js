// What the page says of itself.
import { setText } from "./sheet.js";

const SAID_FOR_MS = 4500;
const toast = document.getElementById("live-said");
const notices = [...document.querySelectorAll("[data-notice]")];
let timer;

export function say(text) {
  toast.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => (toast.textContent = ""), SAID_FOR_MS);
}

export function report(id, text, tone = "") {
  const element = document.getElementById(id);
  setText(element, text);
  if (element.className !== tone) element.className = tone;
}

export function notice(name, isShown) {
  for (const element of notices) {
    if (element.dataset.notice === name && element.hidden === Boolean(isShown)) element.hidden = !isShown;
  }
}
