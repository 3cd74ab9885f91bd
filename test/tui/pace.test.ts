import { Pace } from '../../src/tui/terminal/pace';
import { clock as realClock } from '../support/context';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.clearAllTimers());

const clock = {
  get now() {
    return Date.now();
  },
  after: realClock.after,
};

/** A terminal that is `tripMs` away, and takes `frameMs` over each frame. */
function link({ tripMs = 1, frameMs = 1, isMute = false } = {}) {
  const terminal = { isMute, calls: 0, frames: 0, busyUntil: 0, worstLagMs: 0 };
  const onCaughtUp = jest.fn();
  const pace = new Pace(
    clock,
    () => {
      terminal.calls += 1;
      const ms = Math.max(0, terminal.busyUntil - Date.now()) + tripMs;
      if (!terminal.isMute) setTimeout(() => pace.onReply(), ms);
    },
    onCaughtUp,
  );
  pace.start();
  const paint = () => {
    terminal.frames += 1;
    terminal.busyUntil = Math.max(terminal.busyUntil, Date.now()) + frameMs;
    terminal.worstLagMs = Math.max(terminal.worstLagMs, terminal.busyUntil - Date.now());
    pace.afterFrame();
  };
  /** Offers 30 frames a second, and returns how many were painted. */
  const animate = (seconds) => {
    const before = terminal.frames;
    for (let tick = 0; tick < 30 * seconds; tick++) {
      if (!pace.isBehind) paint();
      jest.advanceTimersByTime(33);
    }
    return terminal.frames - before;
  };
  return { pace, terminal, onCaughtUp, paint, animate };
}

test.each([1, 60, 200])('a quick terminal %d ms away gets every frame', (tripMs) => {
  const { animate } = link({ tripMs });
  animate(1);
  expect(animate(5)).toBe(150);
});

test.each([100, 400])('at %d ms a frame, no more than two wait', (frameMs) => {
  const { terminal, animate } = link({ frameMs });
  expect(animate(10)).toBeGreaterThan(9000 / frameMs);
  expect(terminal.worstLagMs).toBeLessThanOrEqual(2 * frameMs);
});

test('a slow first frame is not taken for a long link', () => {
  const { pace, terminal, animate } = link({ frameMs: 200 });
  jest.clearAllTimers();
  // The first answer is read only when the first frame has been written.
  terminal.busyUntil = Date.now() + 200;
  pace.start();
  pace.afterFrame();
  jest.advanceTimersByTime(201);
  animate(10);
  expect(terminal.worstLagMs).toBeLessThanOrEqual(400);
});

test('the first frame is not held back while the link is timed', () => {
  const { pace, paint } = link({ tripMs: 100 });
  jest.advanceTimersByTime(150);
  expect(pace.isBehind).toBe(false);
  paint();
  expect(pace.isBehind).toBe(true);
});

test('catching up is told once, and then no timer runs', () => {
  const { pace, onCaughtUp, paint } = link({ frameMs: 100 });
  jest.runAllTimers();
  onCaughtUp.mockClear();
  paint();
  paint();
  expect(pace.isBehind).toBe(true);
  jest.advanceTimersByTime(300);
  expect([pace.isBehind, onCaughtUp.mock.calls.length, jest.getTimerCount()]).toEqual([
    false,
    1,
    0,
  ]);
});

test('a terminal that has never answered is asked no more, and gets every frame', () => {
  const { terminal, animate } = link({ isMute: true });
  expect([animate(2), terminal.calls, jest.getTimerCount()]).toEqual([60, 1, 0]);
});

test('a terminal that falls silent is waited for one second, and again once it replies', () => {
  const { pace, terminal, animate, onCaughtUp } = link();
  animate(1);
  terminal.isMute = true;
  onCaughtUp.mockClear();
  expect([animate(1), onCaughtUp.mock.calls.length]).toEqual([2, 0]);
  animate(1);
  expect([animate(1), onCaughtUp.mock.calls.length]).toEqual([30, 1]);
  pace.onReply();
  expect(animate(1)).toBe(1);
});

test('lost answers hold nothing up for long', () => {
  const { terminal, animate, paint } = link();
  animate(1);
  terminal.isMute = true;
  paint();
  paint();
  terminal.isMute = false;
  animate(2);
  expect(animate(1)).toBe(30);
});

test.each([
  ['for the last answer', { tripMs: 700 }, false, 700],
  ['two seconds for a terminal that has fallen silent', {}, true, 2000],
  ['not at all for one that never answered', { isMute: true }, true, 0],
])('draining waits %s', (_, options, isMute, ms) => {
  const { pace, terminal } = link(options);
  jest.advanceTimersByTime(5000);
  terminal.isMute = isMute;
  const start = Date.now();
  const waits = [];
  pace.drain(() => waits.push(Date.now() - start));
  jest.runAllTimers();
  expect(waits).toEqual([ms]);
});

test('draining at once waits for a first answer that is on its way', () => {
  const { pace } = link({ tripMs: 300 });
  const onDrained = jest.fn();
  pace.drain(onDrained);
  jest.advanceTimersByTime(299);
  expect(onDrained).not.toHaveBeenCalled();
  jest.advanceTimersByTime(1);
  expect(onDrained).toHaveBeenCalledTimes(1);
});
