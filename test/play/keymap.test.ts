import { Keymap } from '../../src/play/player/keymap';

test.each([
  [{}, 'u', 'play', 'undo'],
  [{}, 'U', 'play', 'undo'],
  [{}, ' ', 'play', 'act'],
  [{}, 'r', 'page', 'resume'],
  [{}, 'b', 'play', undefined],
  [{}, 'alt-q', 'play', undefined],
  [{ undo: 'z' }, 'u', 'play', undefined],
  [{ undo: ['z', 'backspace'] }, 'backspace', 'play', 'undo'],
  [{ undo: 'z', redo: 'Z' }, 'Z', 'plain', 'redo'],
  [{ undo: 't', tip: 'u' }, 't', 'play', 'undo'],
  [{ undo: 'd' }, 'd', 'page', 'daily'],
  [{ undo: 't' }, 't', 'play', 'undo'],
  [{ undo: 't' }, 'T', 'play', 'undo'],
  [{ undo: 't' }, 'z', 'play', 'tip'],
  [{ down: 'S' }, 'S', 'play', 'down'],
  [{ down: 'S' }, 's', 'play', 'scores'],
  [{ redo: 'U' }, 'U', 'play', 'redo'],
  [{ redo: 'U' }, 'u', 'play', 'undo'],
  [{ redo: 'U' }, 'u', 'editor', 'undo'],
  [{ redo: 'Z' }, 'z', 'play', 'redo'],
  [{ undo: 'k' }, 'up', 'play', 'up'],
  [{ undo: 'k' }, 'K', 'play', 'undo'],
  [{ undo: '?' }, '', 'play', undefined],
  [{ undo: 'Ctrl+R' }, 'ctrl-r', 'play', 'undo'],
  [{ undo: 'Alt+Z' }, 'alt-Z', 'play', 'undo'],
  [{ undo: 'Esc' }, 'escape', 'play', 'undo'],
])('with %j, %j in %s is %s', (own, key, scope, action) => {
  const keymap = new Keymap(own);
  expect([keymap.problems, keymap.actionOf(key, scope)]).toEqual([[], action]);
});

test.each([
  [{ tip: 'z', undo: 'z' }, '"z" is the key of both tip and undo; tip keeps it'],
  [{ unod: 'x' }, 'there is no action "unod"; choose up, '],
  [{ undo: 'zz' }, '"zz" is no key for undo'],
  [{ undo: 'ctrl-c' }, '"ctrl-c" is no key for undo'],
  [{ undo: [] }, 'no key for undo'],
  [{ undo: null }, '"null" is no key for undo'],
  [['z'], '"keys" must be an object'],
])('%j is a clear problem, and undo has its usual key', (own, problem) => {
  const keymap = new Keymap(own);
  expect(keymap.problems).toMatchObject([{ text: expect.stringContaining(problem) }]);
  expect(keymap.keysOf('undo')).toEqual(['u']);
});

test('the usual keys do not clash', () => {
  const usual = new Keymap();
  const actions = ['play', 'page', 'replay', 'plain'].flatMap((scope) => usual.actionsIn(scope));
  const own = Object.fromEntries(actions.map((action) => [action, usual.keysOf(action)]));
  expect(new Keymap(own).problems).toEqual([]);
});

test('any default key can be taken for any action, and no key then means two things', () => {
  const usual = new Keymap();
  const scopes = ['play', 'page', 'replay', 'plain'];
  const actions = [...new Set(scopes.flatMap((scope) => usual.actionsIn(scope)))];
  for (const action of ['up', 'undo', 'daily', 'quit']) {
    for (const key of new Set(actions.flatMap((other) => usual.keysOf(other)))) {
      const keymap = new Keymap({ [action]: key });
      expect([keymap.problems, keymap.keysOf(action)]).toEqual([[], [key]]);
      for (const scope of scopes) {
        const keys = keymap.actionsIn(scope).flatMap((one) => keymap.keysOf(one).filter(Boolean));
        expect(new Set(keys).size).toBe(keys.length);
      }
    }
  }
});

const steering = ([up, left, down, right]) => new Keymap({ up, left, down, right, undo: 'z' });

test.each(['wasd', 'esdf'])('%s steers in either case, and every action keeps a key', (own) => {
  const keymap = steering(own);
  expect(keymap.problems).toEqual([]);
  for (const scope of ['play', 'page', 'replay', 'review', 'duel', 'editor']) {
    for (const keys of [own.toLowerCase(), own.toUpperCase()]) {
      const actions = [...keys].map((key) => keymap.actionOf(key, scope));
      expect(actions).toEqual(['up', 'left', 'down', 'right']);
    }
    for (const action of keymap.actionsIn(scope)) {
      const [key] = keymap.keysOf(action);
      const found = [key, key.toUpperCase()].map((each) => keymap.actionOf(each, scope));
      expect(found).toEqual([action, action]);
    }
  }
});

test('capitals that steer leave every other action its usual keys', () => {
  const [keymap, usual] = [steering('WASD'), new Keymap()];
  expect([...'WASD'].map((key) => keymap.actionOf(key, 'play'))).toEqual([
    'up',
    'left',
    'down',
    'right',
  ]);
  for (const scope of ['play', 'page', 'duel', 'editor']) {
    for (const key of [...'wasd'].filter((each) => usual.actionOf(each, scope))) {
      expect(keymap.actionOf(key, scope)).toBe(usual.actionOf(key, scope));
    }
  }
});

test.each(['wasd', 'WASD', 'esdf'])('with %s, each of two players has their own keys', (own) => {
  const { forTwo } = steering(own);
  expect(
    ['a', 'D', 'w', 's', 'left', 'right', 'up', 'z'].map((key) => forTwo.actionOf(key, 'duel')),
  ).toEqual([
    ...['leftPlayerLeft', 'leftPlayerRight', 'leftPlayerRelease', 'leftPlayerRelease'],
    ...['left', 'right', 'up', 'undo'],
  ]);
});

test("steering keys that are not the left player's stay with the right player", () => {
  expect(steering('ijkl').forTwo.actionOf('j', 'duel')).toBe('left');
});

test('a digit that is taken leaves the others in their columns', () => {
  expect(new Keymap({ undo: 1 }).keysOf('column').indexOf('2')).toBe(1);
});

test('all problems are told at once, and each costs only its own key', () => {
  const keymap = new Keymap({ unod: 'x', undo: ['zz', 'z'], redo: ['z', 'y'], tip: 'i' });
  expect(keymap.problems.map(({ name }) => name)).toEqual(['unod', 'undo', 'redo']);
  expect(['undo', 'redo', 'tip'].map((one) => keymap.keysOf(one))).toEqual([['z'], ['y'], ['i']]);
});
