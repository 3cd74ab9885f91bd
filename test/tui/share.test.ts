import { balloons } from '../../src/games';
import { shareStored } from '../../src/tui/screens/share';
import { played } from '../support/players';
import { Rig } from '../support/rig';

test('a share that is cancelled while it waits for par shares nothing', async () => {
  const host = new Rig(balloons, {});
  played(host.player);
  const [entry] = host.player.history.all();
  const share = jest.fn(() => ({ kind: 'menu' }));
  Object.assign(host, { share, back: () => undefined });

  await new Promise((resolve) => {
    host.open = (waiting) => resolve(waiting.onClosed());
    shareStored(host, entry);
  });
  await new Promise((resolve) => {
    host.open = () => undefined;
    host.show = resolve;
    shareStored(host, entry);
  });
  expect(share.mock.calls.map(([{ meta }]) => meta.par)).toEqual([expect.any(Number)]);
});
