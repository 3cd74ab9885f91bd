import { readFileSync } from 'node:fs';
import { MARK, PAGE, withCharms } from '../../scripts/charms';

const page = readFileSync(PAGE, 'utf8');

test('the manual lists the charms as they are; `npm run charms` writes them', () => {
  expect(page).toBe(withCharms(page));
});

test('the page is short, beside that list', () => {
  expect(page.split(MARK)[0].split(/\s+/).length).toBeLessThanOrEqual(600);
});
