import type { Options } from '../../engine/options/option';
import { classic } from './classic';
import type { BalloonsMode } from './mode';
import { puzzle } from './puzzle';
import { storm } from './storm';

/** The modes by name, in the order of the menu. The first is the default. */
export const MODES: Readonly<Record<string, BalloonsMode>> = { classic, puzzle, storm };

/** The mode that some options choose. */
export function modeIn({ mode = 'classic' }: Options): BalloonsMode {
  return MODES[mode];
}
