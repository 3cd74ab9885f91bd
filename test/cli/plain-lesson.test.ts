import { PlainGame } from '../../src/cli/plain/game';
import { PlainReview } from '../../src/cli/plain/review';
import { playTutorial } from '../../src/cli/plain/tutorial';
import { played, playerIn } from '../support/players';

jest.mock('../../src/cli/output');
jest.mock('../../src/cli/plain/review');
jest.mock('../../src/cli/plain/tutorial');

test("a game's background work ends before the lesson begins, so none of it prints there", async () => {
  const session = played(playerIn());
  const order = [];
  session.startBackgroundWork = () => () => order.push('par stops');
  PlainReview.prototype.stop.mockImplementation(() => order.push('review stops'));
  playTutorial.mockImplementation(async () => void order.push('lesson'));
  const prompt = { keyOf: String, nextUnless: async () => ({ line: '', action: 'learn' }) };
  await new PlainGame(session, prompt).run(false);
  expect(order).toEqual(['par stops', 'review stops', 'lesson']);
});
