// Whatever comes from the box or the user is set as textContent, never as HTML.
"use strict";

const texts = document.body.dataset;
const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];

// A phone's browser drops pages at will, so the key and all that the user has entered outlast this one.
const recall = (name) => localStorage.getItem(name) ?? "";
const keep = (name, value) => localStorage.setItem(name, value);

// The connection

class Ended extends Error {}

let lastAsked = Date.now();
let spoken = document.documentElement.lang;

async function ask(method, path, body, secret = recall("key")) {
  let answer;
  try {
    answer = await fetch(path, { method, body, headers: { Authorization: "Bearer " + secret } });
  } catch {
    throw new Error(texts.unreachable);
  }
  lastAsked = Date.now();
  spoken = answer.headers.get("Content-Language") ?? spoken;
  if (answer.ok) return answer;
  const reason = (await answer.text()).trim();
  throw answer.status === 401 ? new Ended(path === "/join" ? reason : texts.ended) : new Error(reason);
}

function showOutside(reason) {
  one("#reason").textContent = reason;
  one("#outside").hidden = !reason;
  for (const part of all("main, footer, #leave")) part.hidden = Boolean(reason);
}

async function join(token) {
  try {
    const answer = await ask("POST", "/join", null, encodeURIComponent(token));
    keep("key", await answer.text());
  } catch (refusal) {
    // It may be this very phone that has used the token.
    await ask("POST", "/hello").catch(() => Promise.reject(refusal));
  }
}

async function connect() {
  const token = location.hash.slice(1).toUpperCase();
  history.replaceState(null, "", "/");
  try {
    await (token ? join(token) : ask("POST", "/hello"));
    showOutside("");
    tell("");
  } catch (error) {
    showOutside(error.message);
  }
}

function tell(text, failed = false) {
  one("#status").textContent = text;
  one("#status").classList.toggle("failed", failed);
}

function tellFailure(error) {
  if (error instanceof Ended) showOutside(error.message);
  else tell(error.message, true);
}

// work runs what a button stands for, and tells the text that it returns.
async function work(button, task) {
  button.disabled = true;
  tell(texts.working);
  try {
    tell(await task());
  } catch (error) {
    tellFailure(error);
  }
  button.disabled = false;
}

const onClick = (button, task) => button.addEventListener("click", () => work(button, task));

one("#leave").addEventListener("click", async () => {
  await ask("POST", "/leave").catch(() => {}); // the box may hang up first
  keep("key", "");
  showOutside(texts.ended);
});

// Someone who taps a long puzzle in is not idle.
document.addEventListener("click", () => {
  if (!one("main").hidden && Date.now() - lastAsked > 60000) ask("POST", "/hello").catch(tellFailure);
});

one("#status").addEventListener("click", () => tell(""));

function showTab(name) {
  keep("tab", name);
  tell("");
  for (const tab of all("[data-tab]")) {
    tab.setAttribute("aria-current", tab.dataset.tab === name);
    one("#" + tab.dataset.tab).hidden = tab.dataset.tab !== name;
  }
}

// A new language waits for a change of tabs, so that no key is lost to the reload.
for (const tab of all("[data-tab]")) {
  tab.addEventListener("click", () => {
    showTab(tab.dataset.tab);
    if (spoken !== document.documentElement.lang) location.reload();
  });
}

// Sending

async function send(blob, name = "") {
  if (blob.type.startsWith("image/")) throw new Error(texts.noPhotos);
  if (blob.size > Number(texts.uploadLimit)) throw new Error(texts.tooLarge);
  const answer = await ask("POST", "/puzzles?" + new URLSearchParams({ name }), blob);
  return answer.text();
}

one("#send-text").addEventListener("click", ({ target }) => {
  const field = one("#text");
  if (field.value === "") return; // as after a double tap
  work(target, async () => {
    const report = await send(new Blob([field.value]));
    field.value = "";
    sessionStorage.removeItem("text");
    return report;
  });
});
one("#text").addEventListener("input", ({ target }) => sessionStorage.setItem("text", target.value));

one("#choose-file").addEventListener("click", () => one("#file").click());
one("#file").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (file) await work(one("#choose-file"), () => send(file, file.name));
  target.value = ""; // or the same file could not be chosen again
});

// The grid

let cells = [];
let cursor = 0;

function newButton(text, click) {
  const button = document.createElement("button");
  button.textContent = text;
  button.addEventListener("click", click);
  return button;
}

function newGrid() {
  const [boxRows, boxColumns] = one("#size").value.split("x").map(Number);
  const size = boxRows * boxColumns;
  cells = Array.from({ length: size * size }, (_, i) => {
    const row = Math.floor(i / size);
    const column = i % size;
    const button = newButton("", () => moveTo(i));
    button.setAttribute("aria-label", `r${row + 1}c${column + 1}`);
    button.classList.toggle("box-top", row > 0 && row % boxRows === 0);
    button.classList.toggle("box-left", column > 0 && column % boxColumns === 0);
    return { button, row, column, box: `${Math.floor(row / boxRows)},${Math.floor(column / boxColumns)}` };
  });
  const kept = recall("grid " + one("#size").value);
  cells.forEach((cell, i) => (cell.button.textContent = (kept[i] ?? "").replace(".", "")));
  keep("size", one("#size").value);
  markClashes();
  one("#cells").style.setProperty("--size", size);
  one("#cells").replaceChildren(...cells.map((cell) => cell.button));
  const numbers = Array.from({ length: size }, (_, i) => newButton(i + 1, () => put(i + 1)));
  one("#numbers").replaceChildren(...numbers, one("#erase"));
  moveTo(0);
}

function moveTo(index) {
  cursor = index;
  cells.forEach((cell, i) => cell.button.setAttribute("aria-current", i === index));
  tell("");
}

const numberOf = (cell) => cell.button.textContent;
const arePeers = (a, b) => a !== b && (a.row === b.row || a.column === b.column || a.box === b.box);

const gridText = () => cells.map((cell) => numberOf(cell) || ".").join("");

function markClashes() {
  for (const cell of cells) {
    const clashes = cells.some((other) => arePeers(cell, other) && numberOf(other) === numberOf(cell));
    cell.button.classList.toggle("clash", numberOf(cell) !== "" && clashes);
  }
}

function put(number) {
  cells[cursor].button.textContent = number;
  keep("grid " + one("#size").value, gridText());
  markClashes();
  moveTo(number === "" ? cursor : Math.min(cursor + 1, cells.length - 1));
}

one("#size").addEventListener("change", newGrid);
one("#clear").addEventListener("click", () => {
  if (!confirm(texts.reallyClear)) return;
  keep("grid " + one("#size").value, "");
  newGrid();
});
one("#erase").addEventListener("click", () => {
  if (numberOf(cells[cursor]) === "") moveTo(Math.max(cursor - 1, 0)); // back to the number just tapped
  put("");
});
onClick(one("#send-grid"), () => send(new Blob([gridText()])));

// The remote

// Each key waits for the one before, so that they arrive in order.
let lastKey = Promise.resolve();

for (const button of all("[data-key]")) {
  button.addEventListener("click", () => {
    navigator.vibrate?.(8);
    const press = () => ask("POST", "/key/" + button.dataset.key).then(() => tell(""), tellFailure);
    lastKey = lastKey.then(press);
  });
}

// Taking away

async function download(path) {
  const answer = await ask("GET", path);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await answer.blob());
  link.download = answer.headers.get("Content-Disposition").split("filename=")[1];
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  return texts.saved;
}

for (const button of all("[data-file]")) onClick(button, () => download(button.dataset.file));
for (const button of all("[data-pdf]")) {
  onClick(button, () => {
    const options = new URLSearchParams(new FormData(one("#printing")));
    options.set("of", button.dataset.pdf);
    return download("/pdf?" + options);
  });
}

one("#text").value = sessionStorage.getItem("text") ?? "";
one("#size").value = recall("size") || one("#size").value;
newGrid();
showTab(recall("tab") || "send");
window.addEventListener("hashchange", connect);
connect();
