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
])('with %j, %j in %s is %s', (own, key, scope, action) => {
  const keymap = new Keymap(own);
  expect([keymap.problem, keymap.actionOf(key, scope)]).toEqual([undefined, action]);
});

test.each([
  [{ undo: 't' }, '"t" is the key of both undo and tip'],
  [{ undo: 'z', unod: 'x' }, 'there is no action "unod"; choose up, '],
  [{ undo: 'zz' }, '"zz" is no key for undo'],
  [{ undo: 'ctrl-c' }, '"ctrl-c" is no key for undo'],
  [{ undo: [] }, 'no key for undo'],
  [{ undo: null }, '"null" is no key for undo'],
  [['z'], '"keys" must be an object'],
])('%j is a clear problem, and the usual keys stand', (own, problem) => {
  const keymap = new Keymap(own);
  expect(keymap.problem).toContain(problem);
  expect(keymap.keysOf('undo')).toEqual(['u']);
});

test('the usual keys do not clash', () => {
  const usual = new Keymap();
  const actions = ['play', 'page', 'replay', 'plain'].flatMap((scope) => usual.actionsIn(scope));
  const own = Object.fromEntries(actions.map((action) => [action, usual.keysOf(action)]));
  expect(new Keymap(own).problem).toBeUndefined();
});
