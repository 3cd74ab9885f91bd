import { duel } from '../../duel';
import { describePlayers } from '../../duel/setup';
import { describeEnding, describeMove, RULES } from '../../duel/words';
import { Refusal } from '../../engine/errors';
import { COLUMN, splitMoves } from '../../engine/text/notation';
import { sentences } from '../../engine/text/sentences';
import { newDuel } from '../../play/duel/new-duel';
import { describeTally, type Participant } from '../../play/duel/seats';
import type { DuelSession, PlayedMove } from '../../play/duel/session';
import type { Action } from '../../play/player/keymap';
import { helpLine } from '../../play/results/results';
import type { Opening } from '../../play/session/opening';
import { print } from '../output';
import type { InputLine, Prompt } from '../plain/prompt';
import { describeSkies, describeTurn } from './describe';
import { formatSkies } from './print';
import { describeDuels } from './scores';

const HELP_NEEDS_COMPUTER = 'Undo and tips are only for a duel against the computer, by turns.';

/**
 * Plays one round line by line, by turns, and resolves to what the player chose next. Over the
 * network it resolves as soon as the round ends or the connection is closed.
 */
export function playPlainDuel(session: DuelSession, prompt: Prompt): Promise<Opening | undefined> {
  return new PlainDuel(session, prompt).run();
}

class PlainDuel {
  /** The moves that were typed on one line and have yet to be played. */
  private typed: string[] = [];
  /** Ends a wait for the other side of the network. */
  private wake: (() => void) | undefined;
  private readonly commands: Partial<Record<Action, () => unknown>> = {
    board: () => print(...describeSkies(this.session.state, this.session.names)),
    grid: () => print(formatSkies(this.session.state)),
    undo: () => this.undo(),
    tip: () => this.tip(),
    scores: () => print(...describeDuels(this.session.player.duelHistory)),
    help: () => this.help(),
  };

  constructor(
    private readonly session: DuelSession,
    private readonly prompt: Prompt,
  ) {}

  async run(): Promise<Opening | undefined> {
    const { session, prompt } = this;
    const stop = session.onChange((played) => this.printChange(played));
    const stopWaking = session.link?.onChange(() => this.wake?.());
    try {
      this.introduce();
      while (
        !prompt.isClosed &&
        session.link?.status.kind !== 'closed' &&
        !(session.link && session.match.state.winner)
      ) {
        const input = await this.nextInput();
        if (!input) continue;
        const { line, action } = input;
        if (action === 'quit') return undefined;
        if (action === 'menu') return { kind: 'menu' };
        const next = session.link ? undefined : this.nextRound(input);
        if (next) return { kind: 'duel', duel: next };
        if (action) await (this.commands[action] ?? (() => print('A duel does not have that.')))();
        else this.play(line);
      }
      if (session.link && session.match.state.winner) print(this.result());
      return undefined;
    } finally {
      stop();
      stopWaking?.();
    }
  }

  private introduce(): void {
    const { session, prompt } = this;
    const { match, names, rival } = session;
    print(
      `${duel.title}: ${duel.summary}.`,
      sentences(
        `${describePlayers(names.a, names.b)}.`,
        rival && `${rival.name} ${rival.character}.`,
      ),
      ...describeSkies(match.state, names),
      `Type a move: ${COLUMN.help}. ${prompt.keyOf('help')} gives help.`,
      ...this.status(),
    );
  }

  /** The next move or command. Nothing, if the rival or the other side has moved meanwhile. */
  private async nextInput(): Promise<InputLine | undefined> {
    const { session, prompt } = this;
    const kind = this.waitingFor();
    if (kind === 'rival') {
      const move = await session.rivalMove();
      if (move && !prompt.isClosed) session.release(move);
      return undefined;
    }
    const line = kind === 'person' ? this.typed.shift() : undefined;
    if (line !== undefined) return { line };
    if (!session.link) return prompt.next();
    // A script's lines wait for their turn, but a person may ask for the board, or quit.
    const change = new Promise<undefined>((resolve) => (this.wake = () => resolve(undefined)));
    return kind === 'person' || process.stdin.isTTY ? prompt.nextUnless(change) : change;
  }

  private waitingFor(): Participant['kind'] {
    const { state, seats, link } = this.session;
    if (link && (link.isPaused || link.status.kind !== 'connected')) return 'remote';
    if (!state.winner) return seats[state.toMove].kind;
    // A guest's last move has yet to come back from the host.
    return link ? 'remote' : 'person';
  }

  private nextRound({ line, action }: InputLine): DuelSession | undefined {
    const { player, match, nextRival } = this.session;
    if (line === 'next' && nextRival) return newDuel(player, nextRival.level, match.options);
    return action === 'new' ? this.session.rematch() : undefined;
  }

  /** Plays the first move of a line, as `3` or `a3`, and keeps the others for later turns. */
  private play(line: string): void {
    const { session } = this;
    const [text, ...rest] = splitMoves(COLUMN, line);
    if (!text) return;
    const { winner, toMove: side } = session.state;
    const col = COLUMN.parse(text.replace(new RegExp(`^${side}(?=\\d)`, 'i'), ''));
    let refusal: Refusal | undefined;
    if (winner) refusal = new Refusal(`The duel has ended. ${this.howToGoOn()}`);
    else if (this.waitingFor() !== 'person') refusal = new Refusal('It is not your turn.');
    else refusal = col instanceof Refusal ? col : session.release({ side, col });
    this.typed = refusal ? [] : [...rest, ...this.typed];
    if (refusal) print(refusal.reason);
  }

  private printChange(played: PlayedMove | undefined): void {
    const { names } = this.session;
    print(
      played ? describeMove(played.before, played.move, names) : 'Move undone.',
      ...this.status(),
    );
  }

  /** Whose move it is, or the result. */
  private status(): string[] {
    const { session } = this;
    const { state, names, seats, link } = session;
    const { winner, toMove } = state;
    if (winner) return link ? [] : [this.result(), this.howToGoOn()];
    if (seats[toMove].kind === 'person') return [describeTurn(state, toMove, names)];
    return seats[toMove].kind === 'remote' ? [`Waiting for ${names[toMove]}.`] : [];
  }

  private result(): string {
    const { state, names, tally, stored } = this.session;
    return sentences(
      ...describeEnding(state, names),
      helpLine(stored),
      describeTally(tally, names),
    );
  }

  private howToGoOn(): string {
    const { nextRival } = this.session;
    const next = nextRival ? `next to meet ${nextRival.name}, ` : '';
    return `Type ${next}${this.prompt.keyOf('new')} for a rematch, or ${this.prompt.keyOf('quit')} to quit.`;
  }

  private undo(): void {
    if (!this.session.allowsHelp) print(HELP_NEEDS_COMPUTER);
    else if (!this.session.undo()) print('There is nothing to undo.');
  }

  private async tip(): Promise<void> {
    if (!this.session.allowsHelp) {
      print(HELP_NEEDS_COMPUTER);
      return;
    }
    const tip = await this.session.tip();
    print(
      tip ? `Tip: ${tip.move.col + 1} (${tip.why}).` : 'The duel has ended, so there is no tip.',
    );
  }

  private help(): void {
    const { allowsHelp, link } = this.session;
    const actions: Action[] = ['board', 'grid', 'scores', 'menu', 'help', 'quit'];
    if (!link) actions.splice(2, 0, 'new');
    if (allowsHelp) actions.splice(2, 0, 'undo', 'tip');
    print(...RULES, `Type a move: ${COLUMN.help}.`, this.prompt.describeKeys(actions));
  }
}
