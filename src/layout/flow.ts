/** Items in rows no wider than `width`, a column apart. One that is wider has its own row. */
export function flow<T>(items: readonly T[], width: number, measure: (item: T) => number): T[][] {
  const rows: T[][] = [];
  let used = Infinity;
  for (const item of items) {
    used += 1 + measure(item);
    if (used <= width) rows[rows.length - 1].push(item);
    else {
      rows.push([item]);
      used = measure(item);
    }
  }
  return rows;
}
