// Taking puzzles away, as a file or on paper.

import { ask, workTime } from "./box.js";
import { buttons, data, element, one, text } from "./dom.js";
import { work } from "./status.js";

/** How long the browser may take to ask where a file should go, in milliseconds. */
const savingTime = 60_000;

/** @param {string} path */
async function download(path) {
  const file = await ask("GET", path, { timeout: workTime });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), savingTime);
  return text("saved");
}

/**
 * Makes a font from its bytes, since the content policy allows none from an address.
 * @param {Element} font
 */
function loadFont(font) {
  const bytes = Uint8Array.from(atob(font.textContent), (character) => character.charCodeAt(0));
  return new FontFace(font.getAttribute("family") ?? "", bytes, { weight: font.getAttribute("weight") ?? "" }).load();
}

/**
 * Puts the box's pages where only a printer sees them. They stay there, since on Android
 * window.print returns at once, and its dialog asks for them again at each change of paper.
 * @param {string} of "game" or "list"
 */
async function print(of) {
  const options = new URLSearchParams({ of });
  new FormData(one("#printing", HTMLFormElement)).forEach((value, name) => options.set(name, String(value)));
  const answer = await ask("GET", "/pages?" + options, { timeout: workTime });
  const received = new DOMParser().parseFromString(await answer.text(), "application/xml");
  const fonts = await Promise.all([...received.querySelectorAll("font")].map(loadFont));
  document.fonts.clear();
  for (const font of fonts) document.fonts.add(font);
  element("#pages").replaceChildren(...received.querySelectorAll("svg"));
  document.documentElement.dataset.paper = options.get("paper") ?? "";
  window.print();
  return text("printing");
}

export function startTaking() {
  for (const button of buttons("[data-file]")) {
    button.addEventListener("click", () => work(button, () => download(data(button, "file"))));
  }
  for (const button of buttons("[data-print]")) {
    button.addEventListener("click", () => work(button, () => print(data(button, "print"))));
  }
}
