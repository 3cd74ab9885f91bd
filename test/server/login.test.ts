import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BaseAgent, utils } from 'ssh2';
import { AllowList } from '../../src/server/allow-list';
import { idOf } from '../../src/server/keys';
import { innerServer } from '../support/inner-server';
import { tempFolder } from '../support/process';
import { newKey } from '../support/server';

const GAME = '--rows 12 --cols 10 --seed a';
const savesOf = (server, name) => server.json(name, 'resume --list');

/** An agent that offers a public key, and signs as it is told. */
function agentOf(publicKey, sign) {
  return Object.assign(new BaseAgent(), {
    getIdentities: (done) => done(null, [publicKey]),
    sign: (_key, data, options, done = options) => sign(data, done),
  });
}

test.each([
  ['ed25519', {}],
  ['ecdsa', { bits: 256 }],
  ['rsa', { bits: 2048 }],
])('a key of the type %s keeps its games, and shows them to no other', async (type, options) => {
  const server = await innerServer();
  server.keys.set('ada', utils.generateKeyPairSync(type, options));
  await server.run('ada', GAME, '3\n');
  const [{ id, moves }] = await savesOf(server, 'ada');
  expect([moves, await savesOf(server, 'bob')]).toEqual([1, []]);
  expect((await server.run('bob', `resume ${id} --json`)).status).toBe(2);
});

test("another's user name gives no rights", async () => {
  const server = await innerServer();
  await server.run('ada', GAME, '3\n');
  server.keys.delete('ada');
  expect(await savesOf(server, 'ada')).toEqual([]);
  await server.log.waitFor(/arrived "ada2"/);
});

describe("someone who offers another's public key", () => {
  const login = (server, sign, config = {}) =>
    new Promise((resolve) => {
      const agent = agentOf(server.keyOf('ada').public, sign);
      server.connect('ada', { privateKey: undefined, agent, ...config }).then(resolve, async () => {
        await server.log.waitFor(/refused 127\.0\.0\.1: /);
        resolve(undefined);
      });
    });

  test.each([
    ['with the right signature is let in', (server) => server.keyOf('ada'), true],
    ["with another key's signature gets nothing", newKey, false],
  ])('%s', async (_, signerOf, isLetIn) => {
    const server = await innerServer();
    const signer = utils.parseKey(signerOf(server).private);
    const client = await login(server, (data, done) => done(null, signer.sign(data)));
    expect(client !== undefined).toBe(isLetIn);
  });

  test('with no signature gets nothing', async () => {
    const server = await innerServer({}, { loginMs: 300 });
    expect(await login(server, () => undefined)).toBeUndefined();
    expect(server.log.text).not.toContain('arrived');
  });

  test('and then comes as a guest, is a guest', async () => {
    const server = await innerServer();
    await server.run('ada', GAME, '3\n');
    const agent = agentOf(server.keyOf('ada').public, (_, done) => done(new Error('no')));
    const client = await server.connect('guest', { username: 'ada', agent });
    client.exec('resume --list', () => undefined);
    await server.log.waitFor(/arrived "guest-1" from 127\.0\.0\.1: "resume --list"/);
  });
});

test('a guest plays, is told that nothing is kept, and leaves nothing behind', async () => {
  const server = await innerServer();
  const { stdout, stderr } = await server.run('guest', GAME, '3\n');
  expect([stdout, stderr]).toEqual([
    expect.not.stringContaining('Saved'),
    expect.stringContaining('A guest: neither ranked nor kept.'),
  ]);
  expect(readdirSync(join(server.data.path, 'guests'))).toEqual([]);
});

test('--allow lets in only the keys that the file has at that moment', async () => {
  const allow = join(tempFolder(), 'keys');
  const server = await innerServer({ allow });
  const list = (...names) =>
    writeFileSync(allow, names.map((name) => server.keyOf(name).public).join('\n'));
  const whoGetsIn = async () => {
    const names = ['ada', 'bob', 'guest'];
    const tries = await Promise.allSettled(names.map((name) => server.connect(name)));
    return names.filter((_, index) => tries[index].status === 'fulfilled');
  };
  expect([await whoGetsIn(), server.log.text]).toEqual([
    [],
    expect.stringContaining('cannot read'),
  ]);
  list('ada');
  expect(await whoGetsIn()).toEqual(['ada']);
  const visit = await server.start('ada', GAME);
  await visit.all.waitFor(/Type a move/);
  list('bob');
  expect(await whoGetsIn()).toEqual(['bob']);
  await visit.all.waitFor(/your key is no longer let in/);
  const last = await server.start('bob', GAME);
  rmSync(allow);
  expect(await whoGetsIn()).toEqual([]);
  await last.all.waitFor(/your key is no longer let in/);
});

describe('a list of keys', () => {
  const keys = newKey();
  const key = keys.public.trim();

  function read(content) {
    const [path, problems] = [join(tempFolder(), 'keys'), []];
    writeFileSync(path, content);
    const list = new AllowList(path, (line) => problems.push(line));
    list.read();
    return { ids: [...list.read()], problems };
  }

  test.each([
    ['a comment and empty lines', `# club\n\n${key} ada@home and more\n\n`],
    ['Windows line ends and a byte-order mark', `\ufeff${key}\r\n`],
    ['UTF-16', Buffer.from(`\ufeff${key}\r\n`, 'utf16le')],
    ['tabs and indentation', `  ${key.replace(' ', '\t')}`],
    ['harmless options', `restrict,environment="A=ssh-rsa b" ${key}`],
    ['a key twice', `${key}\n\ufeff${key}`],
  ])('may have %s', (_, content) => {
    expect(read(content)).toEqual({ ids: [idOf(utils.parseKey(key))], problems: [] });
  });

  test.each([
    [`from="10.0.0.1" ${key}`, 'its option from'],
    [`no-pty,expiry-time="20200101" ${key}`, 'its option expiry-time'],
    [key.slice(0, 40), 'cut short'],
    [key.replace('ssh-ed25519', 'sk-ssh-ed25519@openssh.com'), 'not of the type'],
    [key.split(' ')[1], 'does not begin with a public key'],
    [keys.private, 'private key'],
  ])('names the unusable line %#, and lets nobody in by it', (line, cause) => {
    const { ids, problems } = read(`# club\n${line}`);
    expect([ids, problems[0]]).toEqual([[], expect.stringMatching(`line 2 .*${cause}`)]);
  });
});
