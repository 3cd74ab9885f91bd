import { BOMB_CHARMS } from './bomb';
import { CHAIN_CHARMS } from './chain';
import type { Charm } from './charm';
import { GIANT_CHARMS } from './giant';
import { PATIENCE_CHARMS } from './patience';
import { QUICK_CHARMS } from './quick';

/** Every charm, way by way. */
export const CHARMS: readonly Charm[] = [
  ...GIANT_CHARMS,
  ...CHAIN_CHARMS,
  ...PATIENCE_CHARMS,
  ...QUICK_CHARMS,
  ...BOMB_CHARMS,
];

const BY_ID = new Map(CHARMS.map((charm) => [charm.id, charm]));

/** The charm with an id that a state holds. */
export function charmOf(id: string): Charm {
  const charm = BY_ID.get(id);
  if (!charm) throw new Error(`There is no charm "${id}".`);
  return charm;
}

/** The charms with some ids. The history may hold ids that no charm has. */
export function charmsAmong(ids: readonly string[]): Charm[] {
  return CHARMS.filter(({ id }) => ids.includes(id));
}
