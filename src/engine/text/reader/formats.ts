// Boards that other programs wrote in a form of their own: JSON objects, and Same Game IDs.
import { InputError } from '../../errors';
import { plural } from '../words';
import { isKnown } from './cells';
import { faultAt, type Grid, type Row, type TextLine } from './rows';

/** Width, height, parameters, and then the cells or a seed. A link holds it after a `#`. */
const GAME_ID = /^(?:https?:[^#]*#)?(\d+)x(\d+)(?:[a-z][a-z\d]*)?(?::([\d, ]+)|(?:#|%23)\S+)$/;

/** A line that opens an object with its first key, or opens a list of objects. */
const OBJECT_START = /^[ \t]*(?:\[\s*)?\{\s*(?:["'][^"'\n]*["']|\w+)\s*:/m;

/** A `board` key with its list of rows, or else a string or a brace or some other characters. */
const JSON_TOKEN =
  /(?:["']|\b)board["']?\s*:\s*(\[\s*\[(?!\s*\[)[^{}:]*?\]\s*(?:,\s*)?\])|"(?:[^"\\\n]|\\.)*"?|[^"'b{}\n]+|./g;

/**
 * Of JSON objects, such as `--json` prints, keeps only the rows of each one's `board`. They stay on
 * their lines, which `JSON.parse` would lose. Any other text comes back as it is.
 */
export function withoutJsonFields(lines: readonly TextLine[]): readonly TextLine[] {
  const text = lines.map((line) => line.text).join('\n');
  if (text !== '{}' && !OBJECT_START.test(text)) return lines;
  let depth = 0;
  const kept = text.replace(JSON_TOKEN, (token, rows: string | undefined) => {
    depth += Number(token === '{') - Number(token === '}');
    const board = depth === 1 ? (rows ?? '') : '';
    return token.slice(0, token.length - board.length).replace(/.+/g, '') + board;
  });
  if (kept.trim() === '') {
    throw new InputError(
      'this JSON has no "board" with a list of rows, as in {"board": [[1, 2], [2, 1]]}',
    );
  }
  return kept.split('\n').map((rest, at) => ({ ...lines[at], text: rest, gap: 0 }));
}

/** The game IDs of Simon Tatham's Same Game, unless they are only the titles of a grid. */
export function findGameIds(rows: Grid): Row[] {
  const ids = rows.filter(({ text }) => GAME_ID.test(text));
  const isGridRow = ({ cells }: Row): boolean => cells.length > 1 && cells.every(isKnown);
  return ids.length > 0 && rows.some(isGridRow) ? [] : ids;
}

/** The rows of the board that a game ID lists. */
export function rowsOfGameId(id: Row): Row[] {
  const [, across, down, list] = GAME_ID.exec(id.text) as (string | undefined)[];
  if (list === undefined) {
    throw faultAt(id, 'a Same Game ID with a #seed holds no board; copy its "Specific" game ID');
  }
  const [width, height] = [Number(across), Number(down)];
  const all = list.split(/[, ]+/).filter(Boolean);
  if (all.length === 0 || all.length !== width * height) {
    const cells = plural(all.length, 'cell');
    throw faultAt(id, `the game ID says ${width} by ${height}, but has ${cells}`);
  }
  return Array.from({ length: height }, (_, row) => {
    const cells = all.slice(row * width, (row + 1) * width);
    return { ...id, cells, fields: cells };
  });
}
