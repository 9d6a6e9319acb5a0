/** Sizing cards so that all of them fit in a size container, whatever its shape. */

/**
 * The largest CSS length in which items can be measured and still fit, when they wrap in order into rows.
 * @param {number[]} widths Of each item with its margins, in that length.
 * @param {number} height Of a row, in that length.
 * @param {string} [extra] A CSS length that each row also takes, for a caption.
 */
export function largestUnit(widths, height, extra = "0px") {
  const sums = widths.flatMap((_, first) => {
    let sum = 0;
    return widths.slice(first).map((width) => {
      sum += width;
      return sum;
    });
  });
  /** The narrowest row width for each number of rows. @type {Map<number, number>} */
  const narrowest = new Map();
  const widest = Math.max(...widths);
  for (const limit of [...new Set(sums)].filter((sum) => sum >= widest).sort((a, b) => b - a)) {
    narrowest.set(rowCount(widths, limit), limit);
  }
  const layouts = [...narrowest].map(
    ([rows, limit]) => `min(99.5cqw / ${limit}, (100cqh / ${rows} - ${extra}) / ${height})`,
  );
  return `max(${["0px", ...layouts].join(", ")})`;
}

/**
 * @param {number[]} widths
 * @param {number} limit
 */
function rowCount(widths, limit) {
  let [rows, filled] = [1, 0];
  for (const width of widths) {
    if (filled + width > limit) [rows, filled] = [rows + 1, 0];
    filled += width;
  }
  return rows;
}
