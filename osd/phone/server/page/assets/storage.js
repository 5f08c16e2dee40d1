// A phone's browser drops pages at will, so the key and all that the user has entered outlast this one.
// What localStorage refuses, as when site data is blocked, stays in the tab's history and outlasts a reload.

/** @type {Record<string, string>} */
const refused = history.state ?? {};

/**
 * Returns what was kept under a name, or the empty string.
 * @param {string} name
 */
export function recall(name) {
  try {
    return refused[name] ?? localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function keep(name, value) {
  const wasRefused = name in refused;
  try {
    localStorage.setItem(name, value);
    delete refused[name];
  } catch {
    refused[name] = value;
  }
  if (wasRefused || name in refused) rewriteHistory();
}

/** Leaves the tab's history entry with what must be kept there, and without a token in its address. */
export function rewriteHistory() {
  try {
    history.replaceState(refused, "", "/");
  } catch {
    // Safari limits how often this may be done. The next call makes up for it.
  }
}
