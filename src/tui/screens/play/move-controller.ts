import { sameCell } from '../../../engine/board/board';
import type { TurnEvent } from '../../../engine/board/events';
import { Refusal } from '../../../engine/errors';
import type { GameState } from '../../../engine/match/state';
import { eventsOf, type Turn } from '../../../engine/match/turn';
import { type Aim, type Gesture, stepWithin } from '../../../engine/picking/picking';
import type { Session } from '../../../play/session/session';
import type { Host } from '../../screen';
import type { Stage } from '../../panel/stage';
import type { Note } from '../../widgets/stack';
import { FirstGameGuide } from './first-game-guide';
import { TipRequest } from './tip-request';

/** The player's hand in a match: turns gestures into moves, and shows what comes of them. */
export class MoveController {
  aim: Aim;
  /** A refusal or a word of advice, until the player does something else. */
  message: Note | undefined;
  /** The last thing that happened, in words. */
  story = '';
  readonly tipRequest: TipRequest;
  readonly coach: FirstGameGuide;
  /** Enter that comes before the tip has arrived is meant for the tip. */
  private actsOnTip = false;

  constructor(
    private readonly host: Host,
    private readonly session: Session,
    private readonly stage: Stage,
  ) {
    const { game, state } = session.match;
    this.aim = game.view.picking.start(state);
    this.coach = new FirstGameGuide(session);
    this.tipRequest = new TipRequest(session, (aim) => {
      if (aim) this.aimAt(aim);
      stage.follow('keys');
      if (aim && this.actsOnTip) this.do({ kind: 'act' });
      host.redraw();
    });
  }

  /** Aiming leaves a motion running. Anything that may be a move ends it first. */
  do(gesture: Gesture): void {
    const { game, state } = this.session.match;
    const isAiming = gesture.kind === 'step' || gesture.kind === 'hover' || gesture.kind === 'drag';
    if (!isAiming && gesture.kind !== 'release') this.stage.motion.finish(this.host.now);
    if (state.status !== 'playing') return;
    if (gesture.kind === 'act' && this.tipRequest.isThinking) {
      this.actsOnTip = true;
      return;
    }
    const { aim, move, refusal, advice, wasDragged } = game.view.picking.answer(
      state,
      this.aim,
      gesture,
    );
    const hasMoved = !sameCell(aim.cursor, this.aim.cursor);
    if (hasMoved) {
      this.stage.follow(gesture.kind === 'step' || gesture.kind === 'number' ? 'keys' : 'mouse');
    }
    if (hasMoved || gesture.kind === 'press' || gesture.kind === 'act') {
      this.message = advice ? { text: advice, tone: 'accent' } : undefined;
    }
    if (hasMoved) this.tipRequest.clear();
    this.aimAt(aim);
    if (refusal) this.refuse(refusal);
    if (move !== undefined) this.move(move, wasDragged === true);
  }

  /** Lets go of whatever is picked. */
  cancel(): void {
    this.aimAt({ cursor: this.aim.cursor });
    this.tipRequest.clear();
    this.message = undefined;
  }

  /** Plays the word that goes on after a level. */
  proceed(word: string): void {
    const before = this.session.match.state;
    this.show(before, this.session.play(word));
  }

  undo(): void {
    this.stage.motion.stop();
    if (this.session.undo()) this.changed('Move undone.');
    else this.refuse(new Refusal('There is nothing to undo.'));
  }

  redo(): void {
    const before = this.session.match.state;
    this.show(before, this.session.redo() ?? new Refusal('There is nothing to redo.'));
  }

  askTip(): void {
    this.stage.motion.finish(this.host.now);
    this.message = undefined;
    this.actsOnTip = false;
    if (this.session.match.state.status === 'playing') void this.tipRequest.ask();
  }

  private move(move: unknown, wasDragged: boolean): void {
    const { game, state } = this.session.match;
    const turn = this.session.play(game.notation.format(move));
    const events = eventsOf(game, state, move);
    if (!(turn instanceof Refusal)) this.coach.onMove();
    // A refused swap is shown too, and lets go of its candy; a ball without a path stays in hand.
    else if (events.length > 0) this.cancel();
    this.show(state, turn, wasDragged ? events.map(withoutRoll) : events);
  }

  private show(
    before: GameState,
    turn: Turn | Refusal,
    events = turn instanceof Refusal ? [] : turn.events(),
  ): void {
    if (events.length > 0) {
      this.stage.motion.play(before, events, this.host.player.speed, this.host.now);
    }
    if (turn instanceof Refusal) this.refuse(turn, events.length === 0);
    else this.changed(turn.story());
  }

  private refuse({ reason }: Refusal, shakes = true): void {
    this.message = { text: reason, tone: 'bad' };
    if (shakes && this.host.player.speed !== 'instant') this.stage.motion.shake(this.host.now);
  }

  private changed(story: string): void {
    const { board } = this.session.match.state;
    this.cancel();
    // Another level may have a smaller board.
    this.aim = { cursor: stepWithin(board, this.aim.cursor, { row: 0, col: 0 }) };
    this.story = story;
  }

  private aimAt(aim: Aim): void {
    const { picked } = aim;
    const isNewPick = picked && !sameCell(picked, this.aim.picked);
    if (!picked) this.stage.motion.bounce();
    else if (isNewPick && this.host.player.speed !== 'instant') {
      this.stage.motion.bounce(this.host.now);
    }
    this.aim = aim;
  }
}

/** A dragged ball has made its journey already, so its path is its last cell. */
function withoutRoll(event: TurnEvent): TurnEvent {
  if (event.kind !== 'move' || event.motion !== 'roll') return event;
  return {
    ...event,
    movements: event.movements.map((movement) => ({ ...movement, path: [movement.to] })),
  };
}
