// A puzzle that is being tapped in, as a value. It knows nothing of the page.

/**
 * @typedef {object} Position
 * @property {string} cells row by row, with a dot for an empty one
 * @property {number} cursor an index into the cells
 */

/** @typedef {Position & {earlier: Position[]}} Draft has the positions that undo goes back to, the oldest first */

export const blank = ".";

const undoLimit = 200;

/**
 * @param {number} size
 * @returns {Draft}
 */
export const emptyDraft = (size) => ({ cells: blank.repeat(size * size), cursor: 0, earlier: [] });

/**
 * @param {Draft} draft
 * @param {number} cursor
 * @returns {Draft}
 */
export const moveTo = (draft, cursor) => ({ ...draft, cursor: Math.max(0, Math.min(cursor, draft.cells.length - 1)) });

/**
 * @param {Draft} draft
 * @param {string} cells
 * @returns {Draft}
 */
function change(draft, cells) {
  if (cells === draft.cells) return draft;
  const earlier = [...draft.earlier, { cells: draft.cells, cursor: draft.cursor }].slice(-undoLimit);
  return { cells, cursor: draft.cursor, earlier };
}

/**
 * @param {Draft} draft
 * @param {string} symbol
 */
const write = (draft, symbol) =>
  change(draft, draft.cells.slice(0, draft.cursor) + symbol + draft.cells.slice(draft.cursor + 1));

/**
 * @param {Draft} draft
 * @param {string} digit
 */
export const put = (draft, digit) => moveTo(write(draft, digit), draft.cursor + 1);

/**
 * On an empty cell, it goes back to the number just tapped.
 * @param {Draft} draft
 */
export const erase = (draft) =>
  write(draft.cells[draft.cursor] === blank ? moveTo(draft, draft.cursor - 1) : draft, blank);

/** @param {Draft} draft */
export const clear = (draft) => moveTo(change(draft, blank.repeat(draft.cells.length)), 0);

/**
 * @param {Draft} draft
 * @returns {Draft}
 */
export const undo = (draft) => ({ ...draft, ...draft.earlier.at(-1), earlier: draft.earlier.slice(0, -1) });
