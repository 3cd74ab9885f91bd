import { colorName, isColor } from '../../engine/board/board';
import type { TurnEvent } from '../../engine/board/events';
import { pieceName } from '../../engine/text/board-words';
import { sentences } from '../../engine/text/sentences';
import { capitalize, formatNumber, listOf, plural } from '../../engine/text/words';
import { SKY_ART } from '../shared/sky/words';
import { THIN_SKY } from './aftermath';
import { charmOf } from './charms';
import { charmStatus, charmTurnedOff } from './loadout';
import { SLOT_LETTERS } from './notation';
import { balloonName, isBomb, isRainbow } from './pieces';
import { release, resultOfRelease } from './release';
import { goodsOf, salePrice } from './shop';
import { leftInBag } from './sky';
import type { ReleaseMove, VoyageMove, VoyageState } from './state';
import type { Gain, Sum } from './sum';
import { MOST_CHARMS, SKIES } from './terms';
import { RIVAL_NAMES, trickOf } from './tricks';

/** The rules, a paragraph each. */
export const RULES = [
  'A voyage is ten skies. In each you have ten releases to reach its target, or the voyage ends.',
  'Release any balloon of your hand, and draw another from your bag. A region of 3 or more pops, the rest rise, and may pop again: each round of pops is a link of a chain.',
  'A release scores points times mult. Each balloon is 10 points. Each link is 1 mult, and so is each region of 5 or more.',
  `While the sky holds ${THIN_SKY} pieces or fewer, the coming row pushes in at the top.`,
  `A sky pays 3 coins, and 1 for each two releases left. The shop sells charms and changes to your bag. You can hold ${MOST_CHARMS} charms, and sell one for half its price.`,
  'A rival guards every second sky with a trick, which the shop before it shows.',
];

/** "+40 points", "+2 mult", "×1.5 mult" or "+1 coin". */
export function describeGain({ points, mult, times, coins = 0 }: Gain): string {
  if (points !== undefined) return `${points > 0 ? '+' : ''}${points} points`;
  if (mult !== undefined) return `+${mult} mult`;
  return times === undefined ? `+${plural(coins, 'coin')}` : `×${times} mult`;
}

/** "120 points × 4 mult = 480". */
function describeProduct({ points, mult, total }: Omit<Sum, 'steps' | 'coins'>): string {
  return `${formatNumber(points)} points × ${mult} mult = ${formatNumber(total)}`;
}

/** What charms, the trick and gold add to a sum, and its product. Nothing for a quiet release. */
export function describeSum(sum: Sum): string {
  const extras = sum.steps.flatMap((step) => {
    if (step.kind === 'charm') return `${charmOf(step.id).name} ${describeGain(step)}.`;
    if (step.kind === 'trick') return `${trickOf(step.id)?.name ?? ''} ${describeGain(step)}.`;
    return step.kind === 'gold' ? `Gold ${describeGain(step)}.` : [];
  });
  return sentences(...extras, sum.steps.length > 0 && `${describeProduct(sum)}.`);
}

/** What a legal release takes off the sky, such as "9 balloons in 2 links, with 1 large region". */
export function describeHaul(state: VoyageState, move: ReleaseMove): string {
  const { balloons, flownLinks, large, bombs, presents } = resultOfRelease(state, move).facts;
  if (flownLinks === 0) return 'nothing';
  const extras = Object.entries({ 'large region': large, blast: bombs, present: presents })
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => plural(count, noun));
  const chain = flownLinks > 1 ? ` in ${flownLinks} links` : '';
  return `${plural(balloons, 'balloon')}${chain}${extras.length > 0 ? `, with ${listOf(extras, 'and')}` : ''}`;
}

/** A legal move and all that follows from it, in sentences. */
export function describeMove(before: VoyageState, move: VoyageMove, after: VoyageState): string {
  switch (move.kind) {
    case 'release':
      return describeRelease(before, move, after);
    case 'buy': {
      const offer = before.offers[move.index];
      return `Bought ${goodsOf(offer).name} for ${plural(offer.price, 'coin')}.`;
    }
    case 'sell': {
      const id = before.charms[move.index];
      return `Sold ${charmOf(id).name} for ${plural(salePrice(id), 'coin')}.`;
    }
    case 'reroll':
      return `Paid ${plural(before.rerollPrice, 'coin')} for new offers.`;
    case 'next':
      return `Sky ${after.sky} of ${SKIES}: reach ${formatNumber(after.target)} in ${after.releasesLeft} releases.`;
  }
}

function describeRelease(before: VoyageState, move: ReleaseMove, after: VoyageState): string {
  const flown: TurnEvent[] = [];
  const { launch, flight, sum } = resultOfRelease(before, move, flown);
  const events: TurnEvent[] = [];
  release(before, move, events);
  const piece = before.hand[move.slot];
  const balloon = capitalize(isBomb(piece) ? 'bomb' : `${balloonName(piece)} balloon`);
  const payments = after.payments.map(({ why, coins }) => `${plural(coins, 'coin')} (${why})`);
  return sentences(
    `${balloon}, column ${move.col + 1}, stopped in row ${flight.stop.row + 1}.`,
    isRainbow(piece) && `It turned ${colorName(launch.color)}.`,
    sum.steps.length > 0 && `Popped ${describeHaul(before, move)}.`,
    describeSum(sum),
    ...events.slice(flown.length).map(describeAftermath),
    after.phase === 'shop' && `Sky ${after.sky} is won, and pays ${listOf(payments, 'and')}.`,
  );
}

function describeAftermath(event: TurnEvent): string {
  if (event.kind !== 'move') return '';
  const [{ piece, from, to }] = event.movements;
  if (event.motion === 'float') {
    const thing = `${pieceName(piece, SKY_ART)}${isColor(piece) ? ' balloon' : ''}`;
    return `A ${thing} floated up to row ${to.row + 1}.`;
  }
  if (from.row < 0) return 'A new row pushed in at the top.';
  return from.row === 0 ? 'The top row shifted right.' : 'A wave floated up from below.';
}

/** "a red, b blue, c rainbow". */
export function describeHand({ hand }: VoyageState): string {
  return hand.map((piece, slot) => `${SLOT_LETTERS[slot]} ${balloonName(piece)}`).join(', ');
}

/** "4 red, 5 blue, 1 bomb", for sorted balloons. */
function describeBalloons(pieces: readonly number[]): string {
  const countOf = (piece: number): number => pieces.filter((one) => one === piece).length;
  const kinds = [...new Set(pieces)].map((piece) => `${countOf(piece)} ${balloonName(piece)}`);
  return kinds.join(', ') || 'nothing';
}

/** "Puff plays Fog: The coming row is hidden.", if there is a trick. */
export function describeTrick(state: VoyageState): string | undefined {
  const trick = trickOf(state.trick);
  return trick && `${RIVAL_NAMES[trick.rival - 1]} plays ${trick.name}: ${trick.sentence}`;
}

/** Each charm that is held, with its number, its present value and its sentence. */
function describeCharms(state: VoyageState): string[] {
  return state.charms.map((id, slot) => {
    const { name, sentence } = charmOf(id);
    const notes = [
      id === charmTurnedOff(state) ? 'turned off' : charmStatus(state, slot),
      state.phase === 'shop' && `sells for ${salePrice(id)}`,
    ].filter(Boolean);
    return `Charm ${slot + 1}, ${name}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}: ${sentence}`;
  });
}

/** All that a player needs for a release, beside the board and the hand. */
export function describeSky(state: VoyageState): string[] {
  const trick = describeTrick(state);
  return [
    `Coming row: ${state.comingRow?.map(colorName).join(', ') ?? 'hidden'}.`,
    `Left in the bag: ${describeBalloons(leftInBag(state))}.`,
    ...(trick ? [trick] : []),
    ...describeCharms(state),
  ];
}

/** The next sky, what is held, and the offers with their prices. */
export function describeShop(state: VoyageState): string[] {
  const target = formatNumber(state.route[state.sky].target);
  return [
    sentences(`Next is sky ${state.sky + 1}, with a target of ${target}.`, describeTrick(state)),
    `Your bag: ${describeBalloons(state.bag)}.`,
    ...describeCharms(state),
    ...state.offers.map((offer, index) => {
      const { name, sentence } = goodsOf(offer);
      return `Offer ${index + 1}, ${name}, ${plural(offer.price, 'coin')}: ${sentence}`;
    }),
    `Type buy1 or sell1, reroll for new offers at ${plural(state.rerollPrice, 'coin')}, or next to go on.`,
  ];
}

/** How a voyage has ended, a sentence each. */
export function describeEnding(state: VoyageState): string[] {
  const { status, sky, skyScore, target, releasesLeft, bestRelease, charms } = state;
  const cause = releasesLeft > 0 ? 'No column was open' : 'The releases ran out';
  return [
    status === 'won'
      ? `You crossed all ${SKIES} skies.`
      : `${cause} in sky ${sky}, at ${formatNumber(skyScore)} of ${formatNumber(target)}.`,
    ...(bestRelease ? [`Best release: ${describeProduct(bestRelease)}.`] : []),
    ...(charms.length > 0
      ? [
          `Charms: ${listOf(
            charms.map((id) => charmOf(id).name),
            'and',
          )}.`,
        ]
      : []),
  ];
}
