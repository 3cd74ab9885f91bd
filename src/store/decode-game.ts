import { isObject } from '../engine/arguments';
import type { GameInfo } from '../engine/match/game';
import { STATUSES } from '../engine/match/state';
import { checkOption } from '../engine/options/setup';
import { quote } from '../engine/text/words';
import { CATALOG } from '../games/catalog';
import { decode, type Format, parseObject, Unreadable } from './decode';
import type { StoredGame } from './formats';

/** An unknown option is quoted in a warning, and `JSON.stringify` calls itself for each level. */
const MAX_DEPTH = 20;

/**
 * Decodes a save or a line of the history. One with a game, option, mode or status that this
 * release lacks is "unknown": it is sound as far as anyone can tell here, and must be left alone.
 */
export function decodeGame<T extends StoredGame>(format: Format<T>, text: string): T | Unreadable {
  const record = decode(format, text);
  if (record instanceof Unreadable && record.kind === 'newer') return record;
  // A later release's game need not fit the schema.
  const data = record instanceof Unreadable ? parseObject(text) : record;
  if (data instanceof Unreadable) return data;
  if (isDeeperThan(data, MAX_DEPTH)) return new Unreadable('it is nested too deeply');
  const unknown = findUnknown(data);
  return unknown ? new Unreadable(`this balloon-bash has no ${unknown}`, 'unknown') : record;
}

function findUnknown({ game: id, status, options }: Record<string, unknown>): string | undefined {
  if (typeof id !== 'string' || typeof status !== 'string' || !isObject(options)) return undefined;
  const game = CATALOG.find((known) => known.id === id);
  if (!game) return `game ${quote(id)}`;
  if (!STATUSES.some((known) => known === status)) return `status ${quote(status)}`;
  const name = Object.keys(options).find((one) => !takesOption(game, one, options[one]));
  if (name === undefined) return undefined;
  return `${quote(name)} of ${quote(JSON.stringify(options[name]).replaceAll('"', ''))}`;
}

/** Whether a game has that option, and the value suits it. A board is checked when it is dealt. */
export function takesOption(game: GameInfo, name: string, value: unknown): boolean {
  try {
    if (name !== 'board') checkOption(game, name, value);
    return true;
  } catch {
    return false;
  }
}

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1));
}
