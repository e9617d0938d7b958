// Taking back one paste or removal, and nothing that was typed after it. Rows and fields are known by identity.

/** The rows and fields of a grid, with what each cell holds. */
export function stateOf({ rows, fields, spare }) {
  const cellsOf = (row) => new Map(fields.map((field, index) => [field, row[index]]));
  return { fields: [...fields], spare: [...spare], rows: new Map(rows.map((row) => [row, cellsOf(row)])) };
}

function restoreCells(grid, before, after) {
  for (const row of grid.rows.filter((each) => before.rows.has(each))) {
    grid.fields.forEach((field, index) => {
      if (row[index] === after.rows.get(row)?.get(field)) row[index] = before.rows.get(row).get(field) ?? "";
    });
  }
}

/** Each goes back under the row that was above it. */
function restoreRows(grid, before, after) {
  let place = 0;
  for (const [row, cells] of before.rows) {
    if (!after.rows.has(row)) {
      row.splice(0, row.length, ...grid.fields.map((field) => cells.get(field) ?? ""));
      grid.rows.splice(place, 0, row);
    }
    place = grid.rows.indexOf(row) + 1 || place;
  }
}

/** A row or a column that the paste added stays if something has been typed in it since. */
function dropAdditions(grid, before, after) {
  const isTypedIn = (row) => grid.fields.some((field, index) => row[index] !== (after.rows.get(row).get(field) ?? ""));
  grid.rows = grid.rows.filter((row) => before.rows.has(row) || !after.rows.has(row) || isTypedIn(row));
  for (const field of after.fields.filter((each) => !before.fields.includes(each))) {
    const index = grid.fields.indexOf(field);
    if (grid.rows.some((row) => row[index])) continue;
    for (const cells of [grid.fields, ...grid.rows]) cells.splice(index, 1);
    if (before.spare.includes(field)) grid.spare.push(field);
  }
}

export function undo(grid, { before, after }) {
  restoreCells(grid, before, after);
  restoreRows(grid, before, after);
  dropAdditions(grid, before, after);
}
