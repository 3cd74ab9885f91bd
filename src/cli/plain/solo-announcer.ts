import { resultRulesOf } from '../../engine/match/results';
import { isFinal } from '../../engine/match/state';
import { PROCEED } from '../../engine/match/turn';
import { sentences } from '../../engine/text/sentences';
import { plural } from '../../engine/text/words';
import { modeInfoOf, rulesOf } from '../../engine/view/view';
import { streakLine } from '../../play/daily/calendar';
import type { Action } from '../../play/player/keymap';
import { openedLines } from '../../play/results/locks';
import { afterDailyLine } from '../../play/results/next-daily';
import {
  dailyLine,
  helpLine,
  parLine,
  parRankLine,
  practiceLine,
  rankLine,
  timeLine,
  whatCounts,
} from '../../play/results/results';
import { MOST_STARS } from '../../play/results/stars';
import { nextStep } from '../../play/session/new-game';
import type { Session } from '../../play/session/session';
import type { TableEvent } from '../../play/table/events';
import type { Announcer } from './announcer';
import { describePosition, describeStatus } from './describe';
import type { Prompt } from './prompt';

/** The actions that are for a result. The help lists them apart from the others. */
const ON_A_RESULT: readonly Action[] = ['share', 'rename', 'watch', 'review'];

/** What plain play says of a game for one. Advice is given only once. */
export class SoloAnnouncer implements Announcer {
  private readonly said = new Set<string>();
  private hasSaveFailed = false;
  private isParAwaited = false;

  constructor(
    private readonly session: Session,
    private readonly prompt: Prompt,
  ) {}

  title(): string[] {
    const { match, meta, isRepeatedDaily } = this.session;
    const { title, summary, view } = match.game;
    const modeInfo = modeInfoOf(view, match.options);
    return [
      `${title}: ${summary}.`,
      modeInfo && modeInfo !== view.modes?.[0] ? `${modeInfo.title}: ${modeInfo.summary}.` : '',
      meta.puzzleName
        ? `The puzzle is called "${meta.puzzleName}".`
        : (view.subtitle?.(match.options)?.concat('.') ?? ''),
      meta.tries && !isRepeatedDaily
        ? `This is the daily puzzle of ${meta.daily ?? ''}. An undo or a restart begins a new try.`
        : '',
      meta.locked ? 'This start is not open yet, so a win opens nothing.' : '',
      isRepeatedDaily
        ? `This daily ${resultRulesOf(match).daily.noun} is practice: ${whatCounts(meta)}.`
        : '',
    ].filter(Boolean);
  }

  start(): string[] {
    return [
      ...this.position(),
      ...this.remarks(),
      `${this.howToMove()} ${this.prompt.keyOf('help')} gives help.`,
    ];
  }

  position(): string[] {
    return [...describePosition(this.session.match), ...describeStatus(this.session.match)];
  }

  tell(event: TableEvent): string[] {
    if (event.kind !== 'move') return [];
    const isNewBoard = Object.values<string>(PROCEED).includes(event.turn.move);
    const position = isNewBoard ? this.position() : describeStatus(this.session.match);
    return [event.turn.story(), ...position, ...this.remarks()];
  }

  status(): string[] {
    return [...describeStatus(this.session.match), ...this.currentTry()];
  }

  reminder(): string[] {
    return this.session.match.state.status === 'playing' ? [] : [this.howToMove()];
  }

  help(): string[] {
    const { prompt, session } = this;
    const { game, options } = session.match;
    const always = session.player.keymap.actionsIn('plain').filter((a) => !ON_A_RESULT.includes(a));
    return [
      ...rulesOf(game.view, options),
      this.howToMove(),
      prompt.describeKeys(always),
      `On a result: ${prompt.describeKeys(ON_A_RESULT)}`,
    ];
  }

  refusalOf(): undefined {
    return undefined;
  }

  private howToMove(): string {
    const { game, state } = this.session.match;
    const word = PROCEED[state.status];
    if (word) return `Type ${word} to go on.`;
    if (state.status === 'playing') return `Type a move: ${game.notation.help}.`;
    const [next, undo, quit] = (['new', 'undo', 'quit'] as const).map((action) =>
      this.prompt.keyOf(action),
    );
    return `Type ${next} for ${nextStep(this.session).words}, ${undo} to undo, or ${quit} to quit.`;
  }

  /** Says once which try at a daily puzzle has begun; nothing in any other game. */
  private currentTry(): string[] {
    const { tries, ranked } = this.session.meta;
    const line = `Try ${tries ?? ''}.`;
    if (!tries || !ranked || this.said.has(line)) return [];
    this.said.add(line);
    return [line];
  }

  /** What follows a position: advice in play, or the result at an ending. */
  private remarks(): string[] {
    const { session } = this;
    const { game, state } = session.match;
    this.hasSaveFailed ||= session.hasUnsavedChanges;
    this.isParAwaited = isFinal(state.status) && session.par === undefined;
    if (state.status !== 'playing') {
      const lines = [
        rankLine(session),
        helpLine(session),
        ...openedLines(session),
        // A script gets the same words on every run.
        session.context.terminal.stdin.isTTY ? timeLine(session) : '',
        practiceLine(session),
        dailyLine(session),
        session.context.online?.placeLine(session) ?? '',
        streakLine(session),
        afterDailyLine(session),
      ];
      return [this.isParAwaited ? '' : this.againstPar(), ...lines].filter(Boolean);
    }
    const unit = game.par?.of === 'score' ? 'point' : 'move';
    const advice = [
      session.lesson()?.text ?? '',
      game.view.deadEnd?.(state) ?? '',
      // The move by which par is known depends on the clock, so a script is not told.
      typeof session.par === 'number' && session.context.terminal.stdin.isTTY
        ? `Par is ${plural(session.par, unit)}.`
        : '',
    ].filter((line) => line !== '' && !this.said.has(line));
    for (const line of advice) this.said.add(line);
    return [...this.currentTry(), ...advice];
  }

  /** A par that has just been found, or a save that worked. */
  news(): string[] {
    const { par, hasUnsavedChanges, match } = this.session;
    const hasPar = this.isParAwaited && par !== undefined && isFinal(match.state.status);
    const isSavingAgain = this.hasSaveFailed && !hasUnsavedChanges;
    if (hasPar) this.isParAwaited = false;
    if (isSavingAgain) this.hasSaveFailed = false;
    return [
      hasPar ? this.againstPar() || 'This deal has no par.' : '',
      isSavingAgain ? 'Saving works again, and nothing was lost.' : '',
    ].filter(Boolean);
  }

  private againstPar(): string {
    const { session } = this;
    const stars = session.stars ? `You earn ${session.stars} of ${MOST_STARS} stars.` : '';
    return sentences(parLine(session), stars, parRankLine(session));
  }
}
