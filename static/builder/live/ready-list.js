// Lists the live sheets that this device can open with no signal.
import * as device from "./device.js";

export async function listReady() {
  const section = document.getElementById("live-ready");
  if (!section) return;
  if (device.hasSignedOut()) await device.forgetAll();
  const kept = (await window.caches?.keys()) ?? [];
  const rows = device.stored(device.PAGE).filter(([key]) => kept.includes(key)).map(([key, { name, title }]) => {
    const row = section.querySelector("template").content.cloneNode(true);
    row.querySelector("a").href = key.slice(device.PAGE.length);
    row.querySelector("b").textContent = name;
    row.querySelector("small").textContent = title;
    return row;
  });
  section.querySelector("ul").replaceChildren(...rows);
  section.hidden = !rows.length;
}

listReady();
