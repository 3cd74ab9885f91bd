// Writes the list of charms at the end of docs/voyage.md, from the charms themselves.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHARMS } from '../src/games/voyage/charms';

export const PAGE = join(__dirname, '../docs/voyage.md');
export const MARK = '<!-- `npm run charms` writes the rest. -->';

/** The page, with a current list after its mark. */
export function withCharms(page: string): string {
  const list = CHARMS.map(({ name, price, sentence }) => `- **${name}** (${price}): ${sentence}`);
  return `${page.split(MARK)[0]}${MARK}\n\n${list.join('\n')}\n`;
}

if (require.main === module) writeFileSync(PAGE, withCharms(readFileSync(PAGE, 'utf8')));
