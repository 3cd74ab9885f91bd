import type { Game } from '../../engine/match/game';
import { Match } from '../../engine/match/match';
import type { Options } from '../../engine/options/option';
import { randomWord } from '../../store/ids';

/** A fresh seed. */
export function randomSeed(): string {
  return randomWord(6);
}

/** Some boards give hardly any even deal, so the search for one must end. */
const MOST_DRAWS = 50;

/** A fresh seed for a game. A game for two passes over lopsided deals. */
export function drawSeed(game: Game, options: Options): string {
  for (let draws = 1; ; draws++) {
    const seed = randomSeed();
    if (draws === MOST_DRAWS || !game.versus?.isLopsided(new Match(game, options, seed).state)) {
      return seed;
    }
  }
}

/** The date in UTC, such as 2026-12-25, so that everyone has the same day. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

/** The seed of a day's deal. */
export function dailySeed(day: string): string {
  return `daily-${day}`;
}

/** The day whose seed this is, if it is one. */
export function dayOfSeed(seed: string): string | undefined {
  return /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1];
}
