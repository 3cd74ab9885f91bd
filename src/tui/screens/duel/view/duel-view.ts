import { accepted, Refusal } from '../../../../engine/errors';
import { BOTH_SEATS, forBothSeats, type Rival, type Seat } from '../../../../engine/match/versus';
import { pickColumn } from '../../../../engine/picking/column';
import { duel } from '../../../../games/duel';
import { eventsInSky } from '../../../../games/duel/events';
import { rivalAt } from '../../../../games/duel/rivals/rivals';
import { eventsOfMove } from '../../../../games/duel/rules';
import type { DuelMove, DuelState } from '../../../../games/duel/state';
import type { Supervisor } from '../../../../play/supervisor';
import type { MoveMade } from '../../../../play/table/events';
import type { Table } from '../../../../play/table/table';
import { characterOf } from '../../../art/rivals/characters';
import { paintScenery } from '../../../art/scenery';
import type { Viewport } from '../../../board/viewport';
import type { AnimationClock } from '../../../motion/board-animation';
import type { Canvas } from '../../../paint/canvas';
import type { Point, Rect, Size } from '../../../paint/geometry';
import { drawGlass } from '../../../paint/panes';
import type { ReplayPanel, Stage } from '../../../stage';
import type { Note } from '../../../widgets/stack';
import { Attacks } from './attacks';
import { layOutSkies, smallestWindow } from './layout';
import { drawPanel, type DuelPanel } from './panel';
import { Reactions } from './reactions';
import { drawCrossing, drawWaiting } from './sent-balloons';
import { drawOutcome, drawSpectatorSigns } from './signs';
import { SkyView } from './sky-view';

/** A table at which a duel is played. */
export type DuelTable = Table<DuelState, DuelMove>;

/** Both skies of a table, what crosses between them, and how a rival takes it. */
export class DuelView implements Stage {
  readonly smallest: Size;
  /** Stops watching the table. */
  readonly close: () => void;
  private readonly rival: Rival | undefined;
  readonly skies: Readonly<Record<Seat, SkyView>>;
  readonly reactions: Reactions | undefined;
  private readonly viewports: Readonly<Record<Seat, Viewport>>;
  private readonly attacks: Attacks;

  constructor(
    private readonly table: DuelTable,
    private readonly clock: AnimationClock,
    owner?: Supervisor,
  ) {
    const { level } = table.players.b;
    const rival = (this.rival = level ? rivalAt(level) : undefined);
    this.smallest = smallestWindow(table.match.options);
    this.skies = forBothSeats((side) => new SkyView(side, clock));
    this.viewports = forBothSeats((side) => this.skies[side].board.viewport);
    this.attacks = new Attacks(clock);
    this.reactions = rival && new Reactions(rival, clock);
    this.close = table.watch((event) => {
      if (event.kind === 'move') this.show(event);
      else if (event.kind === 'undo') this.stop();
    }, owner);
  }

  isAtRest(move?: string): boolean {
    return BOTH_SEATS.every(
      (side) => move?.startsWith(side) === false || this.skies[side].isAtRest,
    );
  }

  /** Whether both skies stand still, and nothing crosses between them. */
  get isSettled(): boolean {
    return this.isAtRest() && this.attacks.crossing.length === 0;
  }

  stop(): void {
    for (const part of [this.skies.a, this.skies.b, this.attacks, this.reactions]) part?.stop();
  }

  tick(): number | undefined {
    const moving = [this.skies.a.tick(), this.skies.b.tick(), this.attacks.tick()];
    return moving.includes(true) ? 0 : this.reactions?.untilChange;
  }

  /** The side whose half of the window a point is in, unless it is over the panel's columns. */
  sideAt({ x }: Point): Seat | undefined {
    const { a, b } = this.viewports;
    return x < a.rect.x + a.rect.width ? 'a' : x >= b.rect.x ? 'b' : undefined;
  }

  drawReplay(canvas: Canvas, { title, progress, pace, buttons, card, winner }: ReplayPanel): void {
    const { table } = this;
    const { state, names, match, aims } = table;
    const aiming = forBothSeats((side) => {
      const next = duel.notation.parse(match.nextRedo ?? (card ? '' : (aims[side] ?? '')));
      const isOwn = !(next instanceof Refusal) && next.side === side;
      return { aim: isOwn ? pickColumn.aimAt(state, next.col) : undefined };
    });
    const message: Note[] = [{ text: `Move ${progress}` }, { text: pace ?? title, tone: 'dim' }];
    this.draw(canvas, {
      state,
      names,
      aiming,
      roundWins: pace ? undefined : card ? table.roundWins : table.earlier,
      isHidden: table.hidesBoards,
      message,
      buttons: card?.buttons ?? buttons,
      result: card,
    });
    if (card) {
      drawOutcome(canvas, this.skies, winner, { isRoundOnly: table.hasRoundsToGo });
    } else if (table.isStarted && !table.isOpen) drawSpectatorSigns(canvas, this.skies, table);
  }

  /** Draws the whole window. The panel stands between the skies, under what crosses them. */
  draw(canvas: Canvas, contents: DuelPanel): void {
    const { state, aiming } = contents;
    const { viewports, attacks } = this;
    const panel = layOutSkies(canvas, viewports, state.board);
    const place = this.rival ? characterOf(this.rival).place : 'sky';
    const key = JSON.stringify(['duel', place, viewports.a.rect, panel]);
    canvas.begin(key, (backdrop) => this.paintBackdrop(backdrop, place, panel));
    drawPanel(canvas, panel, this, contents);
    if (contents.isHidden) return;
    for (const side of BOTH_SEATS) {
      this.skies[side].draw(canvas, state, aiming[side]);
      const waiting = state.winner ? 0 : attacks.waitingUnder(state, side);
      drawWaiting(canvas, viewports[side], side, waiting);
    }
    for (const crossing of attacks.crossing) {
      drawCrossing(canvas, viewports, crossing, this.clock.now - crossing.start);
    }
  }

  private show({ before, turn }: MoveMade<DuelState>): void {
    const move = accepted(duel.notation.parse(turn.move));
    const events = eventsOfMove(before, move);
    for (const side of BOTH_SEATS) {
      this.skies[side].show(before, eventsInSky(events, side), side === move.side);
    }
    const played = { move, before, after: turn.state, events };
    const seenAt = this.attacks.add(played);
    this.reactions?.notice(played, seenAt);
  }

  private paintBackdrop(area: Canvas, place: 'sky' | 'storm', panel: Rect): void {
    const { a, b } = this.viewports;
    const { hasScenery, depth, palette, theme } = area.look;
    const both = { ...a.rect, width: b.rect.x + b.rect.width - a.rect.x };
    for (const board of hasScenery ? [both] : [a.rect, b.rect]) {
      paintScenery(area, place, { area, board, cell: a.cell });
    }
    if (!hasScenery) return;
    drawGlass(area, panel);
    // Where the scenery goes on beyond a sky, the sky's own edges must show.
    if (a.rect.x === 0 || depth !== 'true') return;
    for (const { rect } of [a, b]) {
      area.tint(rect, palette.background, theme === 'light' ? 0.3 : 0.22);
    }
  }
}
