// What voyages leave behind: the collection, and the bags and altitudes that wins have opened.
import type { PastMatch, Records, Tally, Unlock } from '../../engine/match/records';
import type { ChosenOptions } from '../../engine/match/results';
import { ALTITUDES, bagOf, BAGS, type VoyageOptions } from './starts';
import type { VoyageState } from './state';

/** What is stored of a voyage's last state. */
export type VoyageOutcome = Readonly<
  Record<'sky' | 'bestRelease', number> & Record<'charms' | 'everHeld', readonly string[]>
>;

/** What all the stored voyages come to. Charms and bags go by their ids. */
export interface Collection {
  readonly held: readonly string[];
  /** The charms that were held at the end of a win without help. */
  readonly wonWith: readonly string[];
  readonly bestRelease: number;
  readonly farthestSky: number;
  /** The starts that are open. */
  readonly bags: readonly string[];
  readonly altitudes: readonly number[];
}

/** A voyage that was begun from given moves or a given board, or as practice, counts for nothing. */
export const VOYAGE_RECORDS: Records = {
  revision: 1,
  count(match, tally) {
    if (!match.ranked) return;
    // An undo after a win must not close what the win has opened, so each ending counts as it was.
    const endings = match.lines ?? [match];
    for (const ending of endings) collect(ending, tally);
    if (!endings.some(opensMore)) return;
    const { bag, altitude } = startOf(match.options);
    tally.add(`wins with ${bag}`);
    tally.add(`wins at ${altitude}`);
  },
  report: (tally) => ({ collection: collectionOf(tally) }),
  locks: { isOpen, openedBy },
};

/** The facts of a last state that the records count. */
export function outcomeOf({ sky, bestRelease, charms, everHeld }: VoyageState): VoyageOutcome {
  return { sky, bestRelease: bestRelease?.total ?? 0, charms, everHeld };
}

/** The collection that a tally of voyages holds. */
export function collectionOf(tally: Tally): Collection {
  const names = Object.keys(tally.toJSON()).sort();
  const after = (words: string): string[] =>
    names.filter((name) => name.startsWith(words)).map((name) => name.slice(words.length));
  return {
    held: after('held '),
    wonWith: after('won holding '),
    bestRelease: tally.get('best release'),
    farthestSky: tally.get('farthest sky'),
    bags: BAGS.filter((_, at) => at === 0 || tally.get(`wins with ${BAGS[at - 1].id}`) > 0).map(
      ({ id }) => id,
    ),
    altitudes: ALTITUDES.map((_, at) => at + 1).filter(
      (altitude) => altitude === 1 || tally.get(`wins at ${altitude - 1}`) > 0,
    ),
  };
}

/** The bag and altitude that some options give, or else the first. */
export function startOf(options: ChosenOptions): VoyageOptions {
  const { bag = BAGS[0].id, altitude = 1 } = options as Partial<VoyageOptions>;
  return { bag, altitude };
}

function collect(ending: PastMatch, tally: Tally): void {
  const { sky, bestRelease, charms, everHeld } = { ...ending.outcome };
  // The history is a file that anyone can edit.
  const idsIn = (ids: unknown): string[] => (Array.isArray(ids) ? ids.map(String) : []);
  tally.raise('farthest sky', Number(sky) || 0);
  tally.raise('best release', Number(bestRelease) || 0);
  for (const id of idsIn(everHeld)) tally.raise(`held ${id}`, 1);
  for (const id of isOwnWin(ending) ? idsIn(charms) : []) tally.raise(`won holding ${id}`, 1);
}

function isOwnWin({ status, ranked, usedUndo, usedTip }: PastMatch): boolean {
  return status === 'won' && ranked && !usedUndo && !usedTip;
}

function opensMore(ending: PastMatch): boolean {
  return isOwnWin(ending) && !ending.locked;
}

function isOpen(options: ChosenOptions, tally: Tally): boolean {
  const { bags, altitudes } = collectionOf(tally);
  const { bag, altitude } = startOf(options);
  return bags.includes(bag) && altitudes.includes(altitude);
}

function openedBy(ending: PastMatch, tally: Tally): Unlock | undefined {
  if (!opensMore(ending)) return undefined;
  const won = startOf(ending.options);
  const bag =
    tally.get(`wins with ${won.bag}`) === 1 ? BAGS.at(BAGS.indexOf(bagOf(won)) + 1) : undefined;
  const higher =
    tally.get(`wins at ${won.altitude}`) === 1 ? ALTITUDES.at(won.altitude) : undefined;
  if (!bag && !higher) return undefined;
  const options: VoyageOptions = {
    bag: bag?.id ?? won.bag,
    altitude: won.altitude + (higher ? 1 : 0),
  };
  return {
    lines: [
      ...(bag ? [`You opened the ${bag.name} bag.`] : []),
      ...(higher ? [`You opened altitude ${options.altitude}, ${higher.name}.`] : []),
    ],
    options,
    words: `a voyage with the ${bagOf(options).name} bag at altitude ${options.altitude}`,
  };
}
