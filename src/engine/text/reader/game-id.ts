import { plural } from '../words';
import { isKnown } from './cells';
import { faultAt } from './lines';
import { type Grid, type Row } from './rows';

/** Width, height, parameters, and then the cells or a seed. A link holds it after a `#`. */
const GAME_ID = /^(?:https?:[^#]*#)?(\d+)x(\d+)(?:[a-z][a-z\d]*)?(?::([\d, ]+)|(?:#|%23)\S+)$/;

/** The game IDs of Simon Tatham's Same Game, unless they are only the titles of a grid. */
export function findGameIds(rows: Grid): Row[] {
  const ids = rows.filter(({ text }) => GAME_ID.test(text));
  return ids.length > 0 && rows.some(({ cells }) => cells.length > 1 && cells.every(isKnown))
    ? []
    : ids;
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
    throw faultAt(
      id,
      `the game ID says ${width} by ${height}, but has ${plural(all.length, 'cell')}`,
    );
  }
  return Array.from({ length: height }, (_, row) => {
    const cells = all.slice(row * width, (row + 1) * width);
    return { ...id, cells, fields: cells };
  });
}
