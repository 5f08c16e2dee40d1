// The grid that a puzzle is tapped into. Each size has a draft of its own, which is always read from
// the storage: every scan opens another tab, and an older one must not overwrite what a newer one has kept.

import { button, element, one } from "./dom.js";
import { blank, clear, emptyDraft, erase, moveTo, put, undo } from "./draft.js";
import { send } from "./send.js";
import { dismiss, work } from "./status.js";
import { keep, recall } from "./storage.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {{button: HTMLButtonElement, row: number, column: number, box: string}} Cell */

const sizeField = one("#size", HTMLSelectElement);

/** @type {Cell[]} */
let cells = [];

const draftName = () => "draft " + sizeField.value;

/** @returns {Draft} */
function currentDraft() {
  const kept = recall(draftName());
  return kept ? JSON.parse(kept) : emptyDraft(Math.sqrt(cells.length));
}

/** @param {(draft: Draft) => Draft} action */
function edit(action) {
  keep(draftName(), JSON.stringify(action(currentDraft())));
  dismiss();
  showDraft();
}

/**
 * @param {Cell} a
 * @param {Cell} b
 */
const arePeers = (a, b) => a !== b && (a.row === b.row || a.column === b.column || a.box === b.box);

function showDraft() {
  const draft = currentDraft();
  cells.forEach((cell, i) => {
    const digit = draft.cells.charAt(i).replace(blank, "");
    const clashes = cells.some((other, j) => arePeers(cell, other) && draft.cells[j] === digit);
    cell.button.textContent = digit;
    cell.button.classList.toggle("clash", clashes);
    cell.button.setAttribute("aria-label", `r${cell.row + 1}c${cell.column + 1} ${digit}`);
    cell.button.setAttribute("aria-current", String(i === draft.cursor));
  });
  button("#undo").disabled = draft.earlier.length === 0;
}

/**
 * @param {string} label
 * @param {(draft: Draft) => Draft} action
 */
function editButton(label, action) {
  const made = document.createElement("button");
  made.textContent = label;
  made.addEventListener("click", () => edit(action));
  return made;
}

function layOut() {
  const [boxRows, boxColumns] = sizeField.value.split("x").map(Number);
  const size = boxRows * boxColumns;
  cells = Array.from({ length: size * size }, (_, i) => {
    const row = Math.floor(i / size);
    const column = i % size;
    const button = editButton("", (draft) => moveTo(draft, i));
    button.classList.toggle("box-top", row > 0 && row % boxRows === 0);
    button.classList.toggle("box-left", column > 0 && column % boxColumns === 0);
    return { button, row, column, box: `${Math.floor(row / boxRows)},${Math.floor(column / boxColumns)}` };
  });
  element("#cells").style.setProperty("--size", String(size));
  element("#cells").replaceChildren(...cells.map((cell) => cell.button));
  const digits = Array.from({ length: size }, (_, i) => String(i + 1));
  const digitButtons = digits.map((digit) => editButton(digit, (draft) => put(draft, digit)));
  element("#numbers").replaceChildren(...digitButtons, button("#erase"));
  showDraft();
}

export function startGrid() {
  sizeField.value = recall("size") || sizeField.value;
  sizeField.addEventListener("change", () => {
    keep("size", sizeField.value);
    layOut();
  });
  button("#erase").addEventListener("click", () => edit(erase));
  button("#clear").addEventListener("click", () => edit(clear));
  button("#undo").addEventListener("click", () => edit(undo));
  const sendButton = button("#send-grid");
  sendButton.addEventListener("click", () => work(sendButton, () => send(new Blob([currentDraft().cells]))));
  window.addEventListener("storage", showDraft);
  layOut();
}
