const times = (count, key) => Array(Math.max(0, count)).fill(key);

/** The keys that make a move of a voyage, whose cursor is in the column `from`. */
export function keysOfVoyageMove(move, from) {
  if (move.kind === 'release') {
    const aim = [...times(move.col - from, 'right'), ...times(from - move.col, 'left')];
    return [...times(move.slot, 'down'), ...aim, 'enter'];
  }
  if (move.kind === 'buy') return [String(move.index + 1), 'enter'];
  if (move.kind === 'sell') return ['down', 'home', ...times(move.index, 'right'), 'enter'];
  return [move.kind === 'next' ? 'n' : 'e'];
}
