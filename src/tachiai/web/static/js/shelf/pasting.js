// Cells that were copied from a spreadsheet, and where they land in a grid.

const plain = (label) => label.normalize("NFKC").toLowerCase().replace(/[\s_.:()-]/g, "").replace(/^0+(?=\d)/, "");
const isMost = (part, whole) => part.filter(Boolean).length * 2 > whole.filter(Boolean).length;

/** Spreadsheets copy tabs between cells, and quote a cell that has a tab or a line end in it. */
export function cellsIn(text) {
  const rows = [[]];
  const cell = /(?:"((?:[^"]|"")*[\t\n](?:[^"]|"")*)"(?=[\t\n]|$)|([^\t\n]*))(\t|\n|$)/gy;
  for (const [, quoted, bare, end] of text.replace(/\r\n?/g, "\n").replace(/\n$/, "").matchAll(cell)) {
    rows.at(-1).push(quoted?.replaceAll('""', '"') ?? bare);
    if (!end) break;
    if (end === "\n") rows.push([]);
  }
  return rows;
}

const fieldNamed = (grid, label) =>
  label.trim() ? grid.fields.findIndex((field) => [field.label, ...field.spellings].map(plain).includes(plain(label))) : -1;

function rowAt(grid, index) {
  while (grid.rows.length <= index) grid.rows.push(grid.fields.map(() => ""));
  return grid.rows[index];
}

export function addField(grid, label) {
  for (const row of grid.rows) row.push("");
  return grid.fields.push({ label, key: "", holds: "text", spellings: [] }) - 1;
}

/** Puts a column of names that was not shown beside the others of its key. */
export function addSpare(grid, field) {
  const place = grid.fields.findLastIndex(({ key, holds }) => key === field.key && holds === "name") + 1;
  grid.fields.splice(place, 0, field);
  for (const row of grid.rows) row.splice(place, 0, "");
  grid.spare = grid.spare.filter((each) => each !== field);
}

function pasteFacts(grid, cells, at) {
  const labelled = cells.filter(([label]) => fieldNamed(grid, label) >= 0);
  if (isMost(labelled, cells)) for (const [label, value] of labelled) grid.rows[0][fieldNamed(grid, label)] = value ?? "";
  else cells.slice(0, grid.fields.length - at.field).forEach((row, offset) => (grid.rows[0][at.field + offset] = row.at(-1)));
}

/** Columns go by their labels, and rows by their keys if the keys came too. */
function pasteByLabels(grid, [labels, ...cells], at) {
  const hasCorner = grid.shape === "grid" && !/^\d+$/.test(plain(labels[0]));
  const places = labels.map((label, index) => {
    if (hasCorner && index === 0) return 0;
    return fieldNamed(grid, label) < 0 && label.trim() ? addField(grid, label) : fieldNamed(grid, label);
  });
  const keyed = places.indexOf(0);
  cells.forEach((values, offset) => {
    if (!values.some(Boolean)) return;
    const match = grid.rows.findIndex(([key]) => plain(key) === plain(values[keyed] ?? ""));
    const row = rowAt(grid, keyed < 0 ? at.row + offset : match < 0 ? grid.rows.length : match);
    values.forEach((value, index) => places[index] >= 0 && (row[places[index]] = value));
  });
}

export function paste(grid, copied, at) {
  const isHeading = (row) => /^[[【].*[\]】]$/.test(row.join("").trim());
  const cells = copied.length > 1 && isHeading(copied[0]) ? copied.slice(1) : copied;
  const labels = grid.shape === "facts" ? cells.map(([label]) => label) : cells[0];
  for (const field of grid.spare) if (labels.some((label) => fieldNamed({ fields: [field] }, label) === 0)) addSpare(grid, field);
  if (grid.shape === "facts") return pasteFacts(grid, cells, at);
  const known = cells[0].filter((label) => fieldNamed(grid, label) >= 0);
  if (cells.length > 1 && known.length > 1 && isMost(known, cells[0])) return pasteByLabels(grid, cells, at);
  cells.forEach((values, down) => {
    values.forEach((value, across) => {
      while (value && at.field + across >= grid.fields.length) addField(grid, "");
      if (at.field + across < grid.fields.length) rowAt(grid, at.row + down)[at.field + across] = value;
    });
  });
}
