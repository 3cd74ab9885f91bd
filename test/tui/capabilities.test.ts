import { capabilitiesOf } from '../../src/tui/terminal/capabilities';
import { parseReply } from '../../src/tui/terminal/queries';

/** The capabilities under variables written as in a shell. */
function under(variables, flags = {}, platform = 'linux') {
  const env = Object.fromEntries(variables.split(' ').map((pair) => pair.split('=')));
  return capabilitiesOf(env, { color: true, ...flags }, platform);
}

test.each([
  ['TERM=xterm', 16],
  ['TERM=xterm-256color CI=1', 256],
  ['TERM=xterm COLORTERM=truecolor', 'true'],
  ['TERM=xterm COLORTERM=24bit', 'true'],
  ['TERM=rxvt COLORTERM=rxvt-xpm', 256],
  ['TERM=xterm-kitty', 'true'],
  ['TERM=xterm XTERM_VERSION=XTerm(379)', 'true'],
  ['TERM=xterm XTERM_VERSION=XTerm(297)', 16],
  ['TERM=tmux XTERM_VERSION=XTerm(379)', 256],
  ['TERM=screen', 16],
  ['TERM=screen TMUX=socket', 256],
  ['TERM=tmux-256color TMUX=socket COLORTERM=truecolor', 256],
  ['TERM=screen-256color COLORTERM=truecolor', 256],
  ['TERM=tmux-256color TMUX=socket FORCE_COLOR=3', 'true'],
  ['TERM=screen STY=1.tty COLORTERM=truecolor', 256],
  ['TERM=linux COLORTERM=truecolor', 16],
  ['TERM=vt100', 'none'],
  ['TERM=xterm-mono', 'none'],
  ['TERM=xterm NO_COLOR=1', 'none'],
  ['TERM=xterm NO_COLOR=', 16],
  ['TERM=xterm NODE_DISABLE_COLORS=1', 'none'],
  ['TERM=xterm CLICOLOR=0', 'none'],
  ['TERM=xterm CLICOLOR=1', 16],
  ['TERM=vt100 CLICOLOR=0 CLICOLOR_FORCE=1', 16],
  ['TERM=vt100 CLICOLOR_FORCE=0', 'none'],
  ['TERM=xterm CLICOLOR_FORCE=1 NO_COLOR=1', 'none'],
  ['TERM=xterm FORCE_COLOR=0', 'none'],
  ['TERM=xterm FORCE_COLOR=false', 'none'],
  ['TERM=xterm-kitty FORCE_COLOR=1', 16],
  ['TERM=xterm FORCE_COLOR=2', 256],
  ['TERM=vt100 FORCE_COLOR=3 NO_COLOR=1', 'true'],
  ['TERM=xterm-256color FORCE_COLOR=true NO_COLOR=1', 256],
])('under %s the depth is %s', (variables, depth) => {
  expect(under(variables).depth).toBe(depth);
});

test.each(['NO_COLOR=1', 'NODE_DISABLE_COLORS=1', 'CLICOLOR=0', 'FORCE_COLOR=0'])(
  '--theme outranks %s',
  (variable) => expect(under(`TERM=xterm-256color ${variable}`, { theme: 'dark' }).depth).toBe(256),
);

test('--no-color and --ascii outrank everything', () => {
  const flags = { color: false, ascii: true, theme: 'dark' };
  expect(under('FORCE_COLOR=3 LANG=C.UTF-8', flags)).toMatchObject({
    depth: 'none',
    hasUnicode: false,
  });
});

test.each([
  ['LANG=en_GB.UTF-8', true],
  ['LANG=C.utf8 LC_ALL=C', false],
  ['LANG=C LC_CTYPE=UTF-8 LC_ALL=', true],
  ['LANG=C.UTF-8 TERM=linux', false],
  ['TERM=xterm', false],
])('under %s Unicode is %s', (variables, hasUnicode) => {
  expect(under(variables).hasUnicode).toBe(hasUnicode);
});

test('Windows sets no variables, and has true colour and Unicode', () => {
  expect(under('', {}, 'win32')).toEqual({ depth: 'true', hasUnicode: true, isLight: false });
});

test.each([
  ['0;15', true],
  ['0;default;7', true],
  ['15;0', false],
])('COLORFGBG=%s is light: %s', (value, isLight) => {
  expect(under(`COLORFGBG=${value}`).isLight).toBe(isLight);
});

test.each([
  [']11;rgb:fdfd/f6f6/e3e3', { isLight: true }],
  [']11;rgb:0000/2b2b/3636', { isLight: false }],
  [']11;rgba:FF/FF/FF/80', { isLight: true }],
  [']11;rgb:0/0/f', { isLight: false }],
  [']10;rgb:ffff/ffff/ffff', {}],
  ['[2;2R', {}],
  ['[2;3R', { hasUnicode: false }],
  ['[1;5R', {}],
  ['P1$r0;8;48:2::1:2:3m', { depth: 'true' }],
  ['P1$r0;48:2:1:2:3;8m', { depth: 'true' }],
  ['P1$r0;48;2;1;2;3m', { depth: 'true' }],
  ['P1$r0;48:5:16m', {}],
  ['P1$r0m', {}],
  ['P0$r', {}],
])('the answer %s tells %j', (answer, told) => {
  expect(parseReply(answer)).toEqual(told);
});
