// How a voyage's results are told: its daily, its share text, and the collection in words.
import type { Tally } from '../../engine/match/records';
import type { ResultRules, Sharing } from '../../engine/match/results';
import { formatNumber, listOf } from '../../engine/text/words';
import { charmOf, CHARMS, charmsAmong } from './charms';
import { collectionOf } from './records';
import { bagOf, BAGS, type VoyageOptions } from './starts';
import type { VoyageState } from './state';
import { SKIES } from './terms';

/** How the results of a voyage differ from the usual. */
export const RESULTS: Partial<ResultRules> = {
  again: { label: 'another voyage', words: 'another voyage' },
  daily: { noun: 'voyage', countsTries: false, optionsOn: dailyStart },
  helpWarning: 'A voyage with an undo or a tip opens no new bag or altitude.',
  headline: ({ status }) =>
    status === 'won' ? 'You won the voyage!' : status === 'over' ? 'The voyage is over.' : '',
  share,
};

/** The bags take turns from day to day, at the first altitude. */
export function dailyStart(day: string): VoyageOptions {
  const [, month, date] = day.split('-').map(Number);
  return { bag: BAGS[(month + date) % BAGS.length].id, altitude: 1 };
}

/** The collection and what is open, in sentences. */
export function describeCollection(tally: Tally): string[] {
  const { held, wonWith, bestRelease, farthestSky, bags, altitudes } = collectionOf(tally);
  const counted = (ids: readonly string[]): string => {
    const names = charmsAmong(ids).map(({ name }) => name);
    return `${names.length} of ${CHARMS.length}${names.length > 0 ? `: ${listOf(names, 'and')}` : ''}.`;
  };
  return [
    `Charms held, ${counted(held)}`,
    `Charms won with, ${counted(wonWith)}`,
    `Best release: ${formatNumber(bestRelease)}. Farthest sky: ${farthestSky} of ${SKIES}.`,
    `Open bags: ${listOf(
      bags.map((bag) => bagOf({ bag }).name),
      'and',
    )}. Open altitudes: ${listOf(altitudes.map(String), 'and')}.`,
  ];
}

function share({ state, daily, heading, command, remarks, isAscii }: Sharing): string[] {
  const { status, sky, score, charms, bestRelease } = state as VoyageState;
  const [crossed, lost, unseen] = isAscii ? 'Ox.' : '🎈💥⬜';
  const isWon = status === 'won';
  const route = crossed.repeat(sky - 1) + (isWon ? crossed : lost) + unseen.repeat(SKIES - sky);
  const result = [
    isWon ? `Crossed all ${SKIES} skies` : `Reached sky ${sky} of ${SKIES}`,
    ...remarks,
  ];
  return [
    heading,
    `${route} ${result.join(', ')}`,
    `Charms: ${charms.map((id) => charmOf(id).name).join(', ') || 'none'}`,
    `${formatNumber(score)} points, best release ${formatNumber(bestRelease?.total ?? 0)}`,
    daily ? `balloon-bash voyage --day ${daily.day}` : command,
  ];
}
