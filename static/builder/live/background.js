// On any other page: sends the marks that wait on this device, and clears what it may no longer keep.
import * as device from "./device.js";
import { listReady } from "./ready-list.js";
import { syncStored } from "./sync.js";

const isInDoubt = ({ source }) => Boolean(
  document.querySelector(".shut-out, #live-ready") || (document.querySelector(".problem") && location.pathname.includes(source.split(":")[1])),
);

function warnBeforeSigningOut() {
  const button = document.querySelector("[data-signs-out]");
  if (!button) return;
  if (device.stored(device.GAME).some(([, record]) => !record.isBare && device.waits(record))) {
    button.dataset.confirm = "Some marks on live sheets have not reached the server, and signing out erases them. Sign out?";
  } else {
    delete button.dataset.confirm;
  }
}

async function catchUp() {
  if (device.hasSignedOut()) await device.forgetAll();
  warnBeforeSigningOut();
  await syncStored(isInDoubt).catch(() => {});
  warnBeforeSigningOut();
  await listReady();
}

addEventListener("online", catchUp);
catchUp();
