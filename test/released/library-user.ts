// A program that uses what the manual of 1.1.0 showed. It must go on compiling, and printing what
// it printed there.
import {
  balloons,
  type BalloonsState,
  type Board,
  breaker,
  calcPoints,
  candy,
  canMoveUp,
  type Cell,
  defineGame,
  drop,
  EMPTY,
  findGame,
  flipNegativeBack,
  formatBoard,
  type Frame,
  type Game,
  GAMES,
  type GameState,
  GAP,
  hasMatchingNeighbor,
  InputError,
  isColorOnBoard,
  lines,
  Match,
  matchFrom,
  type MatchRecord,
  type MatchReport,
  moveUp,
  type Neighborhood,
  type Options,
  parseBoard,
  type ParsedBoard,
  PLUS,
  type Pop,
  printBoard,
  Refusal,
  removeMarked,
  reportOf,
  SIDES,
  SIDES_AND_CORNERS,
  spreadMarked,
  STAR,
  type Status,
  type Tip,
  tipFor,
  type Turn,
} from 'balloon-bash';

const say = (topic: string, ...values: unknown[]) => console.log(topic, JSON.stringify(values));
const grid = (board: readonly (readonly number[])[]) =>
  formatBoard(board).replaceAll(' ', '').replaceAll('\n', '/');
const place = (cell?: Cell) => cell && `${cell.row},${cell.col}`;
const places = (cells: readonly Cell[] = []) => cells.map(place).sort().join(' ');
const popText = (pop?: Pop) => pop && `${pop.count} for ${pop.points} ${pop.cause ?? ''}`.trim();
const checksum = (text: string) =>
  [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1_000_000_007, 0);

function frameText({ board, beat, caption, focus, burst, points }: Frame): string {
  const popped = burst?.map((one) => `${one.piece}@${place(one)}`).sort();
  return [beat, grid(board), caption, place(focus), popped, points].join(' ').trim();
}

function settings({ rows, cols, colors, level, mode, diagonal, items, next }: Options): string {
  const numbers: (number | undefined)[] = [rows, cols, colors, level, next?.[0]];
  const switches: (boolean | undefined)[] = [diagonal, items];
  return [...numbers, mode?.toLowerCase(), ...switches].join();
}

function errorOf(work: () => unknown): string {
  try {
    work();
  } catch (error) {
    if (error instanceof InputError) return `${error.name}: ${error.message}`;
    throw error;
  }
  return 'no error';
}

function made(turn: Turn | Refusal | undefined): Turn {
  if (!turn || turn instanceof Refusal) throw new Error(turn?.reason);
  return turn;
}

// A turn of Balloon Bash, from its building blocks.
const parsed: ParsedBoard = parseBoard('Level 1\n1 1 2\n0 2 *\n0 0 +\n1 0 0');
const board: number[][] = parsed.board;
let row = 3;
while (canMoveUp(board, row, 0)) moveUp(board, row--, 0);
const around: Neighborhood = SIDES_AND_CORNERS;
say('cells', EMPTY, STAR, PLUS, GAP, SIDES.map(place), around.map(place), parsed.lines);
say('touching', hasMatchingNeighbor(board, 1, 1), hasMatchingNeighbor(board, 1, 1, around));
board[row][0] *= -1;
say('marking', spreadMarked(board), spreadMarked(board, SIDES), grid(board));
say('flipping', flipNegativeBack(board.map((cells) => [...cells])));
say('popping', calcPoints(removeMarked(board)), isColorOnBoard(board, 1), isColorOnBoard(board, 2));
printBoard(board);

// One variable holds a match of any game.
let match = new Match(balloons, { rows: 5, cols: 3, colors: 2, next: [1, 2] }, 'a');
const dealt: Board = match.state.board;
say('dealt', grid(dealt), hasMatchingNeighbor(match.state.board, 0, 0), match.seed);
printBoard(match.state.board);
for (const move of ['1', '2', '3']) {
  say(`frames ${move}`, made(match.play(move)).frames().map(frameText));
}
match = new Match(lines, { level: 2, diagonal: true }, 'a');
say('another game', match.game.id, settings(match.options), match.state.level);
match = new Match(breaker, { board: parseBoard('12\n11').board }, 'a');
say('given board', match.options.board, made(match.play('2,1')).frames().map(frameText));

/** Plays on by the list of legal moves, so that no search takes part. */
function playOn(game: Game, options: Options): Match {
  const played: Match = new Match(game, options, 'library');
  const told: string[] = [];
  for (let count = 0; count < 60; count++) {
    const state: GameState = played.state;
    const status: Status = state.status;
    const legal =
      status === 'playing' ? game.moves(state).map((one) => game.notation.format(one)) : [];
    const move = legal.sort()[(count * 7) % legal.length] ?? tipFor(game, state)?.move;
    if (move === undefined) break;
    const turn = made(played.play(move));
    told.push(turn.move, turn.story(), ...turn.frames().map(frameText));
    told.push(turn.state.pops.map(popText).join(), `${turn.state.score} ${turn.state.levelScore}`);
  }
  say(
    `${game.id} played`,
    settings(played.options),
    played.moves.length,
    checksum(told.join('\n')),
  );
  return played;
}

const starts: [Game, Options][] = [
  [balloons, {}],
  [balloons, { rows: 8, cols: 5, items: true, diagonal: true }],
  [lines, { level: 3 }],
  [breaker, { rows: 6, cols: 7, colors: 3 }],
  [breaker, { mode: 'samegame' }],
  [drop, { rows: 6, cols: 6, level: 2 }],
  [candy, {}],
  [candy, { level: 3 }],
];
for (const [game, options] of starts) {
  match = playOn(game, options);
  const { state, before } = match;
  say('  end', state.status, state.score, grid(state.board), state.dice);
  say('  pops', popText(match.lastPop), match.biggestPop, before.score, popText(before.lastPop));
  say('  undo', match.undo(), match.undo(2), match.canRedo, match.redoMoves, match.redo()?.move);
  say('  rewound', made(match.rewound().redo()).story());

  const report: MatchReport = reportOf(match);
  const { version, seed, moves, next, level, levelScore, target, movesLeft, upcoming } = report;
  say('  report', version, report.status, report.score, report.board[0].join(''));
  say('  facts', next, level, levelScore, target, movesLeft, upcoming, game.facts?.(state).level);
  const record: MatchRecord = { version, game: report.game, seed, options: report.options, moves };
  const again = matchFrom(findGame(record.game), record, match.redoMoves);
  say('  rebuilt', again.state.score, again.redoMoves);
}

for (const game of [balloons, lines, breaker, drop, candy] as readonly Game[]) {
  const { id, title, summary, setup, notation, view } = game;
  say(id, title, summary, GAMES.indexOf(game), findGame(id) === game, notation.help);
  say('  options', setup.options.rows?.range);
  say('  limits', setup.board.rows, setup.board.cols, setup.board.pieces);
  say('  words', view.rules.length > 0, view.art.picture.length > 0, typeof view.guide.start);

  // The rules, called without a match.
  const { state } = new Match(game, id === 'candy' ? { level: 3 } : {}, 'b');
  const [move] = game.moves(state);
  const after = game.turn(state, move, undefined);
  if (after instanceof Refusal) throw new Error(after.reason);
  say('  turn', notation.format(move), after.score);
  say('  told', view.tell(state, move, after), places(view.decor?.(state).locked));
  say('  fields', ...view.fields(after).map(({ label, value }) => `${label} ${value}`));

  const tip: Tip | undefined = tipFor(game, state);
  const isSearched = id === 'breaker' || id === 'drop';
  say('  tip', isSearched ? made(new Match(game, {}, 'b').play(tip!.move)).state.score > 0 : tip);
  const refusal = notation.parse('x');
  say('  refusal', refusal instanceof Refusal && refusal.reason);
}

// Each game's own types of state and move.
const start = new Match<BalloonsState, number>(balloons, { rows: 6, cols: 4 }, 'a').state;
const column: number = balloons.hint(start).move;
const released = balloons.turn(start, column, undefined);

say('typed', column, released instanceof Refusal ? released.reason : released.next);
const position: BalloonsState = { ...start, board: parseBoard('11\n20\n00\n00').board, next: 1 };
const popped = balloons.turn(position, 1, undefined);
say('own position', popped instanceof Refusal || [grid(popped.board), popped.score]);

// A game with a house rule.
const generous = defineGame({
  ...balloons,
  id: 'generous',
  turn(state, move, log) {
    const after = balloons.turn(state, move, log);
    return after instanceof Refusal ? after : { ...after, score: after.score + 1 };
  },
});
match = new Match(generous, { rows: 6, cols: 4 }, 'a').playAll(['1', '2'], ['3']);
say('house rule', match.state.score, made(match.redo()).frames().map(frameText));

say('refused', match.play('9') instanceof Refusal, new Refusal('No.').reason);
say(
  'bad option',
  errorOf(() => new Match(balloons, { rows: 3 }, 'a')),
);
say(
  'bad move',
  errorOf(() => new Match(drop, {}, 'a').playAll(['0,0'])),
);
say(
  'bad board',
  errorOf(() => parseBoard('1 2\n1')),
);
say('bad game', errorOf(() => findGame('chess')).split(';')[0]);
