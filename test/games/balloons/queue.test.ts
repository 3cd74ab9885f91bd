import { Match } from '../../../src/engine/match/match';
import { balloons } from '../../../src/games';

test.each(['classic', 'storm'])('%s takes the given colours in order, and copies none', (mode) => {
  const next = Array.from({ length: 5000 }, (_, at) => 1 + (at % 9));
  const match = new Match(balloons, { mode, next }, 'a');
  for (let move = 0; move < 8; move++) {
    const { options, ...rest } = match.state;
    expect(rest.next).toBe(next[move]);
    expect(options).toBe(match.options);
    expect(JSON.stringify(rest).length).toBeLessThan(1000);
    match.playAll([`${move + 1}`]);
  }
});
