import { formatBoard } from '../../engine/text/board-text';
import { Refusal } from '../../engine/errors';
import { splitMoves } from '../../engine/text/notation';
import { PROCEED, type Turn } from '../../engine/match/turn';
import { dailyLine, rankLine } from '../../play/results';
import type { Session } from '../../play/session';
import { cleanName, fitsNameLimit, NAME_LIMIT } from '../../store/names';
import type { LineReader } from '../line-reader';
import { print } from '../output';
import { printScores } from '../scores';
import { tellPosition, tellStatus } from './words';

/** Why a game in plain lines has stopped. */
export type Leaving = 'quit' | 'new' | 'menu';

const LEAVING = new Map<string, Leaving>([
  ['q', 'quit'],
  ['n', 'new'],
  ['m', 'menu'],
]);

/** A command may be spelled out. */
const WORDS = new Map([
  ...['quit', 'new', 'menu', 'board', 'grid', 'undo', 'redo', 'tip', 'scores'].map(
    (word) => [word, word[0]] as const,
  ),
  ['help', '?'],
]);

const LETTERS =
  'b reads the board, g prints it as a grid, u undo, r redo, t tip, s scores, n new game, m menu, ? help, q quit.';

/** One game, played line by line. */
export class PlainGame {
  private readonly commands = new Map<string, () => void | Promise<void>>([
    ['b', () => print(...tellPosition(this.session.match), ...tellStatus(this.session.match))],
    ['g', () => print(formatBoard(this.session.match.state.board))],
    ['u', () => this.undo()],
    ['r', () => this.tellTurn(this.session.redo() ?? new Refusal('There is nothing to redo.'))],
    ['t', () => this.tip()],
    ['s', () => printScores(this.session.match.game.id, {})],
    ['?', () => print(...this.session.match.game.view.rules, this.howToMove(), LETTERS)],
  ]);

  constructor(
    private readonly session: Session,
    private readonly input: LineReader,
  ) {}

  /** Plays until the player leaves or the input ends. */
  async run(isNew: boolean): Promise<Leaving> {
    const { match, player } = this.session;
    print(`${match.game.title}: ${match.game.summary}.`);
    const hasTitlePage = isNew && match.game.view.opening;
    let pending = hasTitlePage && !player.isNamed ? await this.askName() : undefined;
    if (hasTitlePage) print(`Playing as ${this.session.name}.`, ...match.game.view.rules);
    print(...tellPosition(match), ...tellStatus(match), `${this.howToMove()} ? gives help.`);

    while (true) {
      const line = (pending ?? (await this.nextLine())).toLowerCase();
      const leaving = LEAVING.get(line);
      if (leaving) return leaving;
      await (this.commands.get(line) ?? (() => this.play(line)))();
      pending = this.session.wantsName ? await this.askName() : undefined;
      if (match.state.status !== 'playing' && pending === undefined) print(this.howToMove());
    }
  }

  private async nextLine(): Promise<string> {
    const line = (await this.input.next()) ?? 'q';
    return WORDS.get(line) ?? line;
  }

  private howToMove(): string {
    const { game, state } = this.session.match;
    const word = PROCEED[state.status];
    if (word) return `Type ${word} to go on.`;
    if (state.status !== 'playing') return 'Type n for a new game, u to undo, or q to quit.';
    return `Type a move: ${game.notation.help}.`;
  }

  private play(line: string): void {
    const withoutGaps = line.replace(/\s*([,-])\s*/g, '$1');
    for (const move of splitMoves(this.session.match.game.notation, withoutGaps)) {
      const turn = this.session.play(move);
      this.tellTurn(turn);
      if (turn instanceof Refusal) return;
    }
  }

  private tellTurn(turn: Turn | Refusal): void {
    if (turn instanceof Refusal) return print(turn.reason);
    const { session } = this;
    const isNewBoard = Object.values<string>(PROCEED).includes(turn.move);
    print(
      turn.story(),
      ...(isNewBoard ? tellPosition(session.match) : []),
      ...tellStatus(session.match),
    );
    if (turn.state.status === 'playing') return;
    print(...[rankLine(session), dailyLine(session)].filter(Boolean));
  }

  private undo(): void {
    if (this.session.undo()) print('Move undone.', ...tellStatus(this.session.match));
    else print('There is nothing to undo.');
  }

  private async tip(): Promise<void> {
    const tip = await this.session.tip();
    print(tip ? `Tip: ${tip.move} (${tip.why}).` : 'The game has ended, so there is no tip.');
  }

  /** A move or a command is never taken for a name: it is handed back, to be played. */
  private async askName(): Promise<string | undefined> {
    print(`Type your name, or press Enter for ${this.session.name}.`);
    while (true) {
      const line = await this.nextLine();
      const name = cleanName(line);
      const isPlay =
        this.commands.has(line) || LEAVING.has(line) || /^(next|retry|[\d\s,-]+)$/.test(line);
      if (isPlay || fitsNameLimit(name)) {
        this.session.sign(isPlay ? undefined : name);
        if (!isPlay && this.session.rank) print(`The score is entered for ${this.session.name}.`);
        return isPlay ? line : undefined;
      }
      print(`A name has at most ${NAME_LIMIT} characters. Please type it again.`);
    }
  }
}
