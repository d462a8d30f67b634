/** What each tap on the grid changes in an upload. */
import type { Grid, GridColumn, GridRow } from "../protocol";
import type { Edits, Upload } from "./api";

const NO_EDITS: Edits = { skip_columns: [], skip_rows: [], keep_rows: [], mend: [] };

const edit = ({ edits }: Upload, change: (edits: Edits) => Partial<Edits>) => ({
  edits: { ...NO_EDITS, ...edits, ...change(edits ?? NO_EDITS) },
});
const having = (numbers: number[], number: number, has: boolean) =>
  numbers.filter((other) => other !== number).concat(has ? [number] : []);

/** A column's value may end in the host's word on whether the first row is a header. */
const parts = ({ column = "" }: Upload) => column.split(/(?=:)/);
/** These only choose among the grid's columns. The others divide the text anew. */
const keepsGrid = (value = "") => /^([\d,]*|all)$/.test(value);

export function readFrom(upload: Upload, value: string): Partial<Upload> {
  const [old, header = ""] = parts(upload);
  const column = value.includes(":") ? value : value + header;
  const edits = keepsGrid(old) && keepsGrid(value) ? upload.edits : undefined;
  return { column, edits, sheet: undefined, find: "", start: 0 };
}

/** Null if that would leave no column of cards. */
export function setColumn(upload: Upload, grid: Grid, column: GridColumn, used: boolean) {
  const { number, holds } = column;
  if (holds === "note") return { notes: used };
  if (holds !== "card") {
    return edit(upload, (old) => ({ skip_columns: having(old.skip_columns, number, !used) }));
  }
  const [value = "", header = ""] = parts(upload);
  const before = /^\d/.test(value) ? value.split(",").map(Number) : grid.card_columns;
  const cards = having(before, number, used);
  return cards.length ? { column: cards.join() + header, sheet: grid.sheet } : null;
}

export const setRow = (upload: Upload, { number }: GridRow, used: boolean) =>
  edit(upload, (old) => ({
    skip_rows: having(old.skip_rows, number, !used),
    keep_rows: having(old.keep_rows, number, used),
  }));

/** Empty text removes the cell, and null puts back what the file has there. */
export const setCell = (upload: Upload, row: number, column: number, text: string | null) =>
  edit(upload, (old) => ({
    mend: old.mend
      .filter((mend) => mend[0] !== row || mend[1] !== column)
      .concat(text === null ? [] : [[row, column, text]]),
  }));

export const isMended = ({ edits }: Upload, row: number, column: number) =>
  !!edits?.mend.some((mend) => mend[0] === row && mend[1] === column);
