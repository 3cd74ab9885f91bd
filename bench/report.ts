/** Prints a titled table in Markdown, so that a run can be pasted into the docs. */
export function printTable(title: string, head: string[], rows: (string | number)[][]): void {
  const line = (cells: (string | number)[]) => `| ${cells.join(' | ')} |`;
  console.log(
    [`\n## ${title}\n`, line(head), line(head.map(() => '---')), ...rows.map(line)].join('\n'),
  );
}

export const mean = (values: number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The value that a share of the values, from 0 to 1, stay within. */
export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

export const percent = (part: number, whole: number) => `${Math.round((100 * part) / whole)}%`;

/** What a call returns, and the milliseconds that it took. */
export function timed<T>(call: () => T): [result: T, ms: number] {
  const start = performance.now();
  return [call(), performance.now() - start];
}

/** `count` seeds that start with `prefix`. */
export const seeds = (prefix: string, count: number) =>
  Array.from({ length: count }, (_, index) => `${prefix}-${index + 1}`);
