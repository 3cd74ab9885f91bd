import { isFinal } from '../../engine/match/state';
import { sentences } from '../../engine/text/sentences';
import { plural } from '../../engine/text/words';
import { modeInfoOf } from '../../engine/view/view';
import { streakLine } from '../../play/daily/calendar';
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
import type { Session } from '../../play/session/session';
import { MOST_STARS } from '../../play/results/stars';

/** What plain play says of a game beside its board and moves. Advice is given only once. */
export class Announcer {
  private readonly said = new Set<string>();
  private hasSaveFailed = false;
  private isParAwaited = false;

  constructor(private readonly session: Session) {}

  /** The lines that open a game. */
  title(): string[] {
    const { match, meta, isRepeatedDaily } = this.session;
    const { title, summary, view } = match.game;
    const modeInfo = modeInfoOf(view, match.options);
    return [
      `${title}: ${summary}.`,
      modeInfo && modeInfo !== view.modes?.[0] ? `${modeInfo.title}: ${modeInfo.summary}.` : '',
      view.subtitle?.(match.options)?.concat('.') ?? '',
      meta.tries && !isRepeatedDaily
        ? `This is the daily puzzle of ${meta.daily ?? ''}. An undo or a restart begins a new try.`
        : '',
      isRepeatedDaily
        ? `This daily ${meta.tries ? 'puzzle' : 'deal'} is practice: ${whatCounts(meta)}.`
        : '',
    ].filter(Boolean);
  }

  /** Says once which try at a daily puzzle has begun; nothing in any other game. */
  currentTry(): string[] {
    const { tries, ranked } = this.session.meta;
    const line = `Try ${tries ?? ''}.`;
    if (!tries || !ranked || this.said.has(line)) return [];
    this.said.add(line);
    return [line];
  }

  /** What follows a position: advice in play, or the result at an ending. */
  remarks(): string[] {
    const { session } = this;
    const { game, state } = session.match;
    this.hasSaveFailed ||= session.hasUnsavedChanges;
    this.isParAwaited = isFinal(state.status) && session.par === undefined;
    if (state.status !== 'playing') {
      const lines = [
        // Scripts look for the released sentence, so here a helped first place is praised too.
        rankLine(session, true),
        helpLine(session),
        // A script gets the same words on every run.
        process.stdin.isTTY ? timeLine(session) : '',
        practiceLine(session),
        dailyLine(session),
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
      typeof session.par === 'number' && process.stdin.isTTY
        ? `Par is ${plural(session.par, unit)}.`
        : '',
    ].filter((line) => line !== '' && !this.said.has(line));
    for (const line of advice) this.said.add(line);
    return [...this.currentTry(), ...advice];
  }

  /** What to print while waiting for input: a par that has just been found, or a save that worked. */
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
