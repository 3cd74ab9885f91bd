import { eventsInSky } from '../../../../duel/events';
import type { Rival } from '../../../../duel/rivals/rivals';
import { BOTH_SIDES, type DuelState, forBothSides, type Side } from '../../../../duel/state';
import type { PlayedMove } from '../../../../play/duel/session';
import { paintScenery } from '../../../art/scenery';
import type { Viewport } from '../../../board/viewport';
import type { AnimationClock } from '../../../motion/board-animation';
import type { Canvas } from '../../../paint/canvas';
import type { Point, Rect } from '../../../paint/geometry';
import { drawGlass } from '../../../paint/panes';
import { characterOf } from '../rivals/characters';
import { Reactions } from '../rivals/reactions';
import { Attacks } from './attacks';
import { layOutSkies } from './layout';
import { drawCrossing, drawWaiting } from './sent-balloons';
import { type Aiming, SkyView } from './sky-view';

/** Both skies, what crosses between them, and how a rival takes it. It knows no seats and no rules. */
export class DuelView {
  readonly skies: Readonly<Record<Side, SkyView>>;
  readonly reactions: Reactions | undefined;
  private readonly viewports: Readonly<Record<Side, Viewport>>;
  private readonly attacks: Attacks;

  constructor(
    private readonly clock: AnimationClock,
    private readonly rival?: Rival,
  ) {
    this.skies = forBothSides((side) => new SkyView(side, clock));
    this.viewports = forBothSides((side) => this.skies[side].board.viewport);
    this.attacks = new Attacks(clock);
    this.reactions = rival && new Reactions(rival, clock);
  }

  /** Whether the balloons of both skies stand still. */
  get isAtRest(): boolean {
    return this.skies.a.isAtRest && this.skies.b.isAtRest;
  }

  /** Whether, besides, nothing crosses between them. */
  get isSettled(): boolean {
    return this.isAtRest && this.attacks.crossing.length === 0;
  }

  /** Shows a move in motion. Without one, the skies jump to the position as it now is. */
  show(played: PlayedMove | undefined): void {
    if (!played) {
      for (const part of [this.skies.a, this.skies.b, this.attacks, this.reactions]) part?.stop();
      return;
    }
    const { move, before, events } = played;
    for (const side of BOTH_SIDES) {
      this.skies[side].show(before, eventsInSky(events, side), side === move.side);
    }
    const seenAt = this.attacks.add(played);
    this.reactions?.notice(played, seenAt);
  }

  /** Lets time pass. Returns the milliseconds until it looks different, if it will. */
  tick(): number | undefined {
    const moving = [this.skies.a.tick(), this.skies.b.tick(), this.attacks.tick()];
    return moving.includes(true) ? 0 : this.reactions?.untilChange;
  }

  /** The side whose half of the window a point is in, unless it is over the panel's columns. */
  sideAt({ x }: Point): Side | undefined {
    const { a, b } = this.viewports;
    return x < a.rect.x + a.rect.width ? 'a' : x >= b.rect.x ? 'b' : undefined;
  }

  /** Draws the whole window. `drawPanel` fills the room between the skies, under what crosses it. */
  draw(
    canvas: Canvas,
    state: DuelState,
    aiming: Readonly<Record<Side, Aiming>>,
    drawPanel: (panel: Rect) => void,
  ): void {
    const { viewports, attacks } = this;
    const panel = layOutSkies(canvas, viewports, state.board);
    const place = this.rival ? characterOf(this.rival).place : 'sky';
    const key = JSON.stringify(['duel', place, viewports.a.rect, panel]);
    canvas.begin(key, (backdrop) => this.paintBackdrop(backdrop, place, panel));
    drawPanel(panel);
    for (const side of BOTH_SIDES) {
      this.skies[side].draw(canvas, state, aiming[side]);
      const waiting = state.winner ? 0 : attacks.waitingUnder(state, side);
      drawWaiting(canvas, viewports[side], side, waiting);
    }
    for (const crossing of attacks.crossing) {
      drawCrossing(canvas, viewports, crossing, this.clock.now - crossing.start);
    }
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
