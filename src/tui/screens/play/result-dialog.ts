import { PROCEED } from '../../../engine/match/turn';
import { NO_NAME } from '../../../engine/text/names';
import { streakLine } from '../../../play/daily/calendar';
import { openedLines } from '../../../play/results/locks';
import { afterDailyLine } from '../../../play/results/next-daily';
import {
  deservesParPraise,
  helpLine,
  parLine,
  parRankLine,
  practiceLine,
  rankLine,
} from '../../../play/results/results';
import { MOST_STARS } from '../../../play/results/stars';
import { nextStep, type NextStep } from '../../../play/session/new-game';
import type { Session } from '../../../play/session/session';
import type { StarKind } from '../../art/pieces';
import { basicCard, type ResultCard } from '../../panel/result-card';
import { type App, STEPS } from '../../screen';
import type { KeyInput, PasteInput } from '../../terminal/input';
import { AnswerDelay } from '../../widgets/answer-delay';
import type { Button } from '../../widgets/buttons';
import { NameInput } from '../../widgets/name-input';
import type { Note } from '../../widgets/stack';
import { openWhenReady } from '../waiting';
import { CardReview } from './card-review';
import { type LevelReward, levelRewardOf, NOT_SAVED, versusNotes } from './progress';

/** A result takes no answer until it has been shown for this long. */
const SHOWN_MS = 500;
/** A game for two may end in the middle of a flurry of keys, so its result waits longer. */
const VERSUS_SHOWN_MS = 900;

/** The end of a game or a level, from when its board stands still. */
export class ResultDialog {
  /** A game that ended before its first move has none. */
  readonly review: CardReview | undefined;
  readonly delay: AnswerDelay;
  private isReady = false;
  private nameInput: NameInput | undefined;
  private next: NextStep | undefined;
  private readonly levelReward: LevelReward | undefined;
  private readonly streak: string;
  private readonly placeOnServer: string;

  /** `onProceed` is called when the player has gone on to another level. */
  constructor(
    private readonly app: App,
    private readonly session: Session,
    private readonly onProceed?: () => void,
  ) {
    const { game, moves } = session.match;
    this.delay = new AnswerDelay(app, game.versus ? VERSUS_SHOWN_MS : SHOWN_MS);
    if (game.rate && moves.length > 0) {
      this.review = new CardReview(app, session.match, session.seats[0]);
    }
    this.levelReward = levelRewardOf(session);
    this.streak = streakLine(session);
    this.placeOnServer = app.context.online?.placeLine(session) ?? '';
  }

  /** The milliseconds until it takes answers, if it does not yet. */
  tick(): number | undefined {
    this.review?.resume();
    const { left } = this.delay;
    if (left) return left;
    if (!this.isReady && this.session.wantsName) this.askName();
    this.isReady = true;
    return undefined;
  }

  /** A key that was meant for the game, or is still repeating, only makes the result wait. */
  type(input: KeyInput | PasteInput): boolean {
    if (this.isReady) return this.nameInput?.type(input) ?? false;
    const action = input.kind === 'key' && this.app.player.keymap.actionOf(input.key, 'play');
    if (action === 'undo' || action === 'restart' || action === 'quit') return false;
    if (action && (action in STEPS || action === 'act' || action === 'column')) {
      this.delay.extend();
    }
    return true;
  }

  get isAskingName(): boolean {
    return this.nameInput !== undefined;
  }

  /** What the card offers, which is nothing until it takes answers. */
  buttons(): Button[] {
    const { app, session, nameInput } = this;
    const { state } = session.match;
    if (!this.isReady) return [];
    if (nameInput) {
      return [
        app.button('act', 'save name', () => this.saveName(nameInput.name), { isMain: true }),
        app.button('back', 'skip', () => this.saveName()),
      ];
    }
    if (session.table.result) return this.rematchButtons();
    const review = this.review ? [this.review.button()] : [];
    const word = PROCEED[state.status];
    if (word) {
      return [
        app.button('act', word === 'next' ? 'next level' : 'try again', () => this.proceed(word), {
          isMain: true,
        }),
        ...review,
      ];
    }

    const canWatch = typeof session.par === 'number';
    return [
      this.nextButton(),
      ...review,
      ...(canWatch ? [app.button('watch', 'watch par', () => this.watchPar())] : []),
      app.button('share', 'share', () => this.share()),
      ...((session.rank ?? session.parRank)
        ? [app.button('rename', 'rename', () => this.askName())]
        : []),
    ];
  }

  /** `others` are the buttons that it shares with play. A lost puzzle may have a `tip`. */
  card(others: readonly Button[], tip: Note = { text: '' }): ResultCard {
    const { session, nameInput, levelReward } = this;
    const { match, meta, stars = 0, rank, parRank } = session;
    const showsName = (rank ?? parRank) && !nameInput && session.name !== NO_NAME;
    const place = parRankLine(session) || rankLine(session);
    const { headline, score, notes: ending } = basicCard(session.table, [], session.soleSeat);
    const review = this.review?.note ?? { text: '' };
    const notes: Note[] = [
      { text: session.hasUnsavedChanges ? NOT_SAVED.text : '', tone: 'bad' },
      tip,
      { text: this.placeOnServer, tone: 'accent' },
      ...openedLines(session).map((text): Note => ({ text, tone: 'accent' })),
      // A game for two first says how it stands.
      ...(match.game.versus ? [] : [review]),
      { text: parLine(session), tone: deservesParPraise(session) ? 'good' : undefined },
      { text: levelReward?.text ?? '', tone: 'good' },
      { text: this.streak, tone: 'good' },
      { text: place, tone: place.endsWith('!') ? 'good' : undefined },
      ...(match.game.versus
        ? [
            ...versusNotes(session),
            // Without its full stop, a change of rating fits the narrow card.
            {
              text: session.seating?.ratingLine().replace(').', ')') ?? '',
              tone: 'accent' as const,
            },
            ...ending,
            review,
          ]
        : ending.map(({ text }): Note => ({ text, tone: 'dim' }))),
      { text: practiceLine(session), tone: 'dim' },
      { text: afterDailyLine(session), tone: 'dim' },
      { text: showsName ? `Entered as ${session.name}.` : '', tone: 'dim' },
    ];

    const earned = Array.from({ length: stars && MOST_STARS }, (_, star): StarKind =>
      star < stars ? (meta.usedTip ? 'silver' : 'gold') : 'hollow',
    );
    const buttons = this.isReady ? [...this.buttons(), ...others] : [];
    return {
      headline,
      help: helpLine(session),
      score,
      seconds: meta.seconds,
      buttons,
      notes,
      nameInput,
      stars: levelReward ? [levelReward.star] : earned,
    };
  }

  private nextButton(): Button {
    const { app } = this;
    const next = (this.next ??= nextStep(this.session));
    const open = (): void => openWhenReady(app, async (work) => next.open(work));
    return app.button('act', next.label, open, { isMain: true });
  }

  private proceed(word: string): void {
    this.session.table.play('a', word);
    this.onProceed?.();
  }

  /** The ways on from a game for two. The next rival comes first, once there is one. */
  private rematchButtons(): Button[] {
    const { app, session } = this;
    const { table, nextRival } = session;
    const { match } = table;
    const again = table.hasRoundsToGo ? 'next round' : 'rematch';
    const rematch = (): void => table.askRematch(session.seats);
    const others = [
      ...(this.review ? [this.review.button()] : []),
      app.button('pause', 'replay', () =>
        app.show({ kind: 'replay', match, round: session.round }),
      ),
      app.button('share', 'share', () => this.share()),
    ];
    if (nextRival) {
      return [this.nextButton(), app.button('new', 'rematch', rematch), ...others];
    }
    if (table.status.kind !== 'seated' || table.wantsRematch.has(session.seats[0])) return others;
    return [
      app.button('act', again, rematch, { isMain: true }),
      app.button('new', 'rematch', rematch, { isHidden: true }),
      ...others,
    ];
  }

  private askName(): void {
    this.nameInput = new NameInput(this.session.name);
  }

  private saveName(name?: string): void {
    this.session.setName(name);
    this.nameInput = undefined;
  }

  /** Stars are part of a result, so this waits for par. */
  private share(): void {
    const { app, session } = this;
    openWhenReady(app, async ({ onProgress, signal }) => {
      if (session.par === undefined) {
        onProgress(0);
        await session.parMatch(signal);
      }
      return signal.aborted ? undefined : app.share(session);
    });
  }

  private watchPar(): void {
    const { app, session } = this;
    openWhenReady(app, async ({ onProgress, signal }) => {
      onProgress(0);
      const match = await session.parMatch(signal);
      return match && { kind: 'replay', match, measured: session.match };
    });
  }
}
