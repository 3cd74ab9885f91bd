import { describePlayers, otherSeat, type Versus } from '../../engine/match/versus';
import { sentences } from '../../engine/text/sentences';
import type { Action } from '../../play/player/keymap';
import { helpLine } from '../../play/results/results';
import type { Session } from '../../play/session/session';
import type { TableEvent } from '../../play/table/events';
import { describeRoundWins } from '../../play/table/players';
import { describeGoal, describeMatchWin, describeResult } from '../../play/table/result-words';
import type { Announcer } from './announcer';
import type { Prompt } from './prompt';

const GOES_ON = 'The game goes on.';

/** What plain play says of a game for two, which goes by turns. */
export class VersusAnnouncer implements Announcer {
  /** The last thing that was said of the other player's connection or wishes. */
  private told = GOES_ON;

  constructor(
    private readonly session: Session,
    private readonly prompt: Prompt,
    private readonly versus: Versus,
  ) {}

  title(): string[] {
    const { match, table, rival } = this.session;
    return [
      `${match.game.title}: ${match.game.summary}.`,
      sentences(
        `${describePlayers(table.names)}.`,
        rival && `${rival.name} ${rival.character}.`,
        describeGoal(table),
        table.secondsLeft !== undefined && `A turn has ${table.secondsLeft} seconds.`,
        this.session.seating?.ratingLine(),
      ),
    ];
  }

  start(): string[] {
    const help = `${this.howToMove()} ${this.prompt.keyOf('help')} gives help.`;
    return [...this.position(), help, ...this.status()];
  }

  position(): string[] {
    const { state, names } = this.session.table;
    return this.versus.tellBoards(state, names);
  }

  tell(event: TableEvent): string[] {
    const { names, winner } = this.session.table;
    if (event.kind === 'move') return [event.turn.story(names), ...this.status()];
    if (event.kind === 'confirm') return winner ? this.status() : [];
    if (event.kind === 'result') return event.result.cause === 'rules' ? [] : [this.result()];
    if (event.kind !== 'round') return this.news();
    this.told = GOES_ON;
    return [...this.title(), ...this.start()];
  }

  /** Whose move it is, or the result. */
  status(): string[] {
    const { session, versus } = this;
    const { state, names, result } = session.table;
    if (result) return [this.result(), this.howToGoOn()];
    const seat = versus.toMove(state);
    // A guest's last move has yet to come back from the host.
    if (versus.winnerOf(state)) return [];
    if (session.seats.includes(seat)) return [versus.tellTurn(state, seat, names)];
    return session.isShared ? [`Waiting for ${names[seat]}.`] : [];
  }

  reminder(): string[] {
    return [];
  }

  /** What has become of the other player. */
  news(): string[] {
    const { table, seats, isShared } = this.session;
    const { status, wantsRematch, names } = table;
    const other = otherSeat(seats[0]);
    let news = wantsRematch.has(other) ? `${names[other]} wants a rematch.` : GOES_ON;
    if (status.kind === 'reconnecting') {
      news = 'The connection is cut. Waiting for it to come back.';
    }
    if (status.kind === 'closed') news = status.reason;
    if (!isShared || news === this.told) return [];
    return [(this.told = news)];
  }

  help(): string[] {
    const { view } = this.session.match.game;
    const actions = this.actions.filter((action) => action !== 'new' || !this.session.isShared);
    return [...view.rules, this.howToMove(), this.prompt.describeKeys(actions)];
  }

  refusalOf(action: Action | 'move'): string | undefined {
    const { table, seats, isShared, match } = this.session;
    const game = match.game.title.toLowerCase();
    if (action === 'move') {
      if (table.winner) return `The ${game} has ended. ${this.howToGoOn()}`;
      return seats.some((seat) => table.isToMove(seat)) ? undefined : 'It is not your turn.';
    }
    if (this.actions.includes(action) && (action !== 'new' || table.winner || !isShared)) {
      return undefined;
    }
    return action === 'undo' || action === 'tip'
      ? `Undo and tips are only for a ${game} against the computer, by turns.`
      : `A ${game} does not have that.`;
  }

  private result(): string {
    const { table, match } = this.session;
    const { result, names, roundWins } = table;
    return sentences(
      ...describeResult(match, result, names),
      helpLine(this.session),
      describeRoundWins(roundWins, names),
      describeMatchWin(table, names),
      this.session.seating?.ratingLine(),
    );
  }

  private get actions(): Action[] {
    const help: Action[] = this.session.allowsHelp ? ['undo', 'tip'] : [];
    return ['board', 'grid', ...help, 'new', 'review', 'share', 'scores', 'menu', 'help', 'quit'];
  }

  private howToMove(): string {
    return `Type a move: ${this.versus.notationFor('a').help}.`;
  }

  private howToGoOn(): string {
    const { prompt } = this;
    const { nextRival, table } = this.session;
    const again = table.hasRoundsToGo ? 'the next round' : 'a rematch';
    const next = nextRival ? `next to meet ${nextRival.name}, ` : '';
    return `Type ${next}${prompt.keyOf('new')} for ${again}, or ${prompt.keyOf('quit')} to quit.`;
  }
}
