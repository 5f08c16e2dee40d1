// Sending puzzles: pasted text, a file, or the grid.

import { ask, authorization, workTime } from "./box.js";
import { button, one, text } from "./dom.js";
import { tell, tellProgress, work } from "./status.js";
import { keep, recall } from "./storage.js";

/**
 * Shows how far the box is with checking, which it tells as lines with a percentage.
 * @param {AbortSignal} signal
 */
async function showChecking(signal) {
  tell(text("checking"), "busy");
  const answer = await fetch("/progress", { signal, headers: { Authorization: authorization() } });
  if (!answer.ok || !answer.body) return;
  const reader = answer.body.getReader();
  let received = "";
  for (;;) {
    const { value, done } = await reader.read();
    if (done || signal.aborted) return;
    received += new TextDecoder().decode(value);
    const lastWholeLine = received.split("\n").at(-2);
    if (lastWholeLine) tellProgress(text("checking"), Number(lastWholeLine) / 100);
  }
}

/**
 * Returns the box's report.
 * @param {Blob} body
 * @param {string} name of the file, if it is one
 */
export async function send(body, name = "") {
  if (body.type.startsWith("image/")) throw new Error(text("noPhotos"));
  if (body.size > Number(text("uploadLimit"))) throw new Error(text("tooLarge"));
  const answered = new AbortController();
  try {
    const report = await ask("POST", "/puzzles?" + new URLSearchParams({ name }), {
      body,
      timeout: workTime,
      onProgress: (sent) => tellProgress(text("sending"), sent),
      onSent: () => showChecking(answered.signal).catch(() => {}), // the upload itself tells of a failure
    });
    return await report.text();
  } finally {
    answered.abort();
  }
}

function startPasting() {
  const field = one("#text", HTMLTextAreaElement);
  const sendButton = button("#send-text");
  field.value = recall("text");
  field.addEventListener("input", () => keep("text", field.value));
  sendButton.addEventListener("click", () => {
    if (field.value === "") return; // as after a double tap
    work(sendButton, async () => {
      const report = await send(new Blob([field.value]));
      field.value = "";
      keep("text", "");
      return report;
    });
  });
}

function startUploading() {
  const field = one("#file", HTMLInputElement);
  const chooseButton = button("#choose-file");
  chooseButton.addEventListener("click", () => field.click());
  field.addEventListener("change", async () => {
    const file = field.files?.[0];
    if (file) await work(chooseButton, () => send(file, file.name));
    field.value = ""; // or the same file could not be chosen again
  });
}

export function startSending() {
  startPasting();
  startUploading();
}
