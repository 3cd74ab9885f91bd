import type { Range } from '../range';
import type { OptionDescriptor } from './option';

type Default = OptionDescriptor['default'];

/** `--rows`. Its part of a score table's heading includes the columns, as in "12x10". */
export function rowsOption(range: Range, byDefault: Default): OptionDescriptor {
  const tell: OptionDescriptor['tell'] = (_, { rows, cols }) => [rows, cols].join('x');
  return { type: 'number', label: 'Rows', help: 'rows', range, default: byDefault, tell };
}

/** `--cols`. */
export function colsOption(range: Range, byDefault: Default): OptionDescriptor {
  return {
    type: 'number',
    label: 'Columns',
    help: 'columns',
    range,
    default: byDefault,
    tell: () => '',
  };
}

/** `--colors`. */
export function colorsOption(byDefault: Default): OptionDescriptor {
  const tell: OptionDescriptor['tell'] = (colors) => `${String(colors)} colours`;
  return {
    type: 'number',
    label: 'Colours',
    help: 'colours',
    range: [2, 9],
    default: byDefault,
    tell,
  };
}

/** `--level`, for a game whose levels follow each other in one match. */
export function levelOption(last: number): OptionDescriptor {
  const tell: OptionDescriptor['tell'] = (level) => `from level ${String(level)}`;
  return {
    type: 'number',
    label: 'Level',
    help: 'first level',
    range: [1, last],
    default: 1,
    tell,
  };
}

/** `--mode`, whose first choice is its default. */
export function modeOption(choices: readonly string[]): OptionDescriptor {
  return { type: 'choice', label: 'Mode', help: 'way to play', choices, default: choices[0] };
}

/** An option that is off unless it is given. */
export function switchOption(label: string, help: string): OptionDescriptor {
  return { type: 'switch', label, help, default: false };
}
