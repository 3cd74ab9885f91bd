import { Ticker } from '../../src/tui/ticker';

const FRAMES = [{ beat: 'float' }, { beat: 'blast' }, { beat: 'burst', points: 30 }];

function tickerWithClock() {
  const timers = new Set();
  const ticker = new Ticker(
    (ms, callback) => {
      const timer = { ms, callback };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    () => undefined,
  );
  return { ticker, timers };
}

test.each([
  ['normal', [50, 1000, 280]],
  ['slow', [100, 2000, 560]],
  ['instant', []],
])('at %s speed, frames are held for %j ms', (speed, expected) => {
  const { ticker, timers } = tickerWithClock();
  const held = [];
  ticker.play(FRAMES, speed);
  for (const { ms, callback } of timers) {
    expect(ticker.frame).toBe(FRAMES[held.length]);
    expect(ticker.pointsToCome).toBe(held.length < 2 ? 30 : 0);
    held.push(ms);
    callback();
  }
  expect(held).toEqual(expected);
  expect(ticker.frame).toBeUndefined();
});

test('finishing leaves no timer running', () => {
  const { ticker, timers } = tickerWithClock();
  ticker.play(FRAMES, 'normal');
  ticker.finish();
  expect([ticker.frame, timers.size]).toEqual([undefined, 0]);
});
