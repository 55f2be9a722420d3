"use strict";
const students = /** @type {HTMLTableElement} */ (document.getElementById("students"));
const headings = Array.from(students.rows[0].cells);

/**
 * Sorts the students by a column, or the other way if they are sorted by it already.
 * @param {HTMLTableCellElement} heading
 */
function sortBy(heading) {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of headings) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const isNumber = heading.classList.contains("number");
  const body = students.tBodies[0];
  const keyed = Array.from(body.rows, row => ({ row, key: row.cells[heading.cellIndex].textContent ?? "" }));
  keyed.sort((a, b) => sign * (isNumber ? Number(a.key) - Number(b.key) : a.key.localeCompare(b.key)));
  body.append(...keyed.map(({ row }) => row));
}

for (const heading of headings) heading.addEventListener("click", () => sortBy(heading));
