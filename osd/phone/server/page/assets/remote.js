// The phone as a remote. What a key does depends on all those before it. So after one has failed,
// those that wait are dropped, and no more are taken until the user has looked at the TV.

import { ask, NotConnected } from "./box.js";
import { button, buttons, data, element } from "./dom.js";
import { dismiss, tellFailure } from "./status.js";

/**
 * The keys that the box has not confirmed. The first is on its way.
 * @type {string[]}
 */
const unconfirmed = [];

/**
 * The next key's place in the sequence, by which the box turns a late or repeated one away.
 * @type {number | undefined}
 */
let nextNumber;

/** @param {boolean} paused */
function setPaused(paused) {
  element("#paused").classList.toggle("shown", paused);
  for (const key of buttons("[data-key]")) key.disabled = paused;
}

async function startSequence() {
  const answer = await ask("POST", "/keys");
  return Number(await answer.text());
}

async function sendUnconfirmed() {
  try {
    nextNumber ??= await startSequence();
    while (unconfirmed.length > 0) {
      await ask("POST", `/key/${unconfirmed[0]}?number=${nextNumber}`);
      unconfirmed.shift();
      nextNumber++;
    }
  } catch (error) {
    unconfirmed.length = 0;
    setPaused(true);
    if (error instanceof NotConnected) tellFailure(error);
  }
}

/** @param {string} key */
function press(key) {
  navigator.vibrate?.(8);
  dismiss();
  unconfirmed.push(key);
  if (unconfirmed.length === 1) sendUnconfirmed();
}

async function goOn() {
  const goOnButton = button("#go-on");
  goOnButton.disabled = true; // a second sequence would void the first
  try {
    nextNumber = await startSequence();
    setPaused(false);
  } catch (error) {
    tellFailure(error);
  }
  goOnButton.disabled = false;
}

/** Makes the remote ready for a new connection. */
export function resetRemote() {
  nextNumber = undefined;
  setPaused(false);
}

export function startRemote() {
  for (const key of buttons("[data-key]")) key.addEventListener("click", () => press(data(key, "key")));
  button("#go-on").addEventListener("click", goOn);
}
