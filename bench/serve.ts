import { readdirSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { ServerProcess } from '../test/support/server';
import { percentile, printTable } from './report';

const FRAME_END = '\x1b[?2026l';
const QUERY = '\x1b[c';
const MOVE_MS = 2000;
const [SETTLE_MS, MEASURE_MS] = [10_000, 60_000];
/** A game of one's own lasts this many moves, so that pars are asked for as real players would. */
const GAME_MOVES = 30;

/** An ssh client with a true-colour terminal, which answers the query after each frame as a real one does. */
class Player {
  frames = 0;

  private tail = '';
  private waiting: (() => void)[] = [];

  private constructor(
    private readonly socket,
    readonly client,
    readonly channel,
  ) {
    channel.on('data', (bytes: Buffer) => {
      // A sequence may be split between two packets.
      const text = this.tail + bytes.toString('latin1');
      const last = text.lastIndexOf('\x1b');
      this.tail = last >= 0 && !/[a-z\\]/i.test(text.slice(last)) ? text.slice(last) : '';
      for (let count = text.split(QUERY).length; count > 1; count--) channel.write('\x1b[?62c');
      if (text.includes('\x1bP$qm')) channel.write('\x1bP1$r0;8;48:2::1:2:3m\x1b\\');
      if (!text.includes(FRAME_END)) return;
      this.frames++;
      for (const resume of this.waiting.splice(0)) resume();
    });
  }

  static async start(
    server,
    name: string,
    command: string,
    [cols, rows] = [80, 24],
  ): Promise<Player> {
    const sock = connect(server.port, '127.0.0.1');
    const client = await server.connect(name, { sock });
    const pty = { term: 'xterm-256color', cols, rows };
    const player = await new Promise<Player>((resolve, reject) =>
      client.exec(`${command} --name ${name}`, { pty }, (error, channel) =>
        error ? reject(error) : resolve(new Player(sock, client, channel)),
      ),
    );
    await new Promise<void>((resolve) => player.waiting.push(resolve));
    return player;
  }

  /**
   * The milliseconds from a key to its frame. A request goes just ahead of the key, in the same
   * segment, so only the frames that come after its refusal were drawn with the key known.
   */
  async press(key: string): Promise<number> {
    const start = performance.now();
    this.socket.cork();
    const framed = new Promise<void>((resolve) =>
      this.client.unforwardIn('127.0.0.1', 1, () => this.waiting.push(resolve)),
    );
    this.channel.write(key);
    this.socket.uncork();
    await Promise.race([framed, sleep(MOVE_MS, undefined, { ref: false })]);
    return performance.now() - start;
  }
}

/** What Linux's /proc knows of the server. */
function usageOf({ child: { pid } }: ServerProcess) {
  const ticks = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13);
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const megabytes = (field: string) =>
    Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)[1]) / 1024;
  return {
    at: performance.now(),
    cpuMs: 10 * (Number(ticks[0]) + Number(ticks[1])),
    peak: megabytes('VmHWM'),
    memory: megabytes('VmRSS'),
    handles: readdirSync(`/proc/${pid}/fd`).length,
  };
}

const coresBetween = (a, b) => (b.cpuMs - a.cpuMs) / (b.at - a.at);
const startServer = (players: number) =>
  new ServerProcess().serve(`--max-players ${players} --max-per-address ${players}`);

/** Four fifths play the plain game, and a fifth live duels.  */
async function crowd(count: number): Promise<string[]> {
  const server = await startServer(count);
  const duellists = 2 * Math.round(count / 10);
  let delays: number[] = [];
  let isPlaying = true;

  async function play(player: Player, index: number): Promise<void> {
    const isDuel = index < duellists;
    await sleep((index * 0.618 * MOVE_MS) % MOVE_MS);
    for (let move = index; isPlaying; move++) {
      const due = sleep(MOVE_MS);
      // Enter says "ready" and "next round", and else releases where the arrow has aimed.
      const keys = isDuel ? `${move % 10 < 5 ? '\x1b[C' : '\x1b[D'}\r` : `${(3 * move) % 10}`;
      const ms = await player.press(!isDuel && move % GAME_MOVES === 0 ? 'n' : keys);
      delays.push(ms);
      await due;
    }
  }

  const players: Player[] = [];
  for (let index = 0; index < count; index++) {
    const command = index < duellists ? 'duel --online' : 'balloons --rows 12 --cols 10';
    players.push(await Player.start(server, `p${index}`, command));
  }
  const playing = players.map(play);
  await sleep(SETTLE_MS);
  const frames = () => players.reduce((sum, player) => sum + player.frames, 0);
  const [before, framesBefore] = [usageOf(server), frames()];
  delays = [];
  await sleep(MEASURE_MS);
  const [after, drawn] = [usageOf(server), frames() - framesBefore];
  isPlaying = false;
  await Promise.all(playing);
  for (const { client } of players) client.destroy();
  await server.stop();
  return [
    `${count}`,
    ...[0.5, 0.95].map((share) => `${percentile(delays, share).toFixed(0)} ms`),
    ((1000 * drawn) / MEASURE_MS).toFixed(0),
    coresBetween(before, after).toFixed(2),
    `${after.peak.toFixed(0)} MB`,
  ];
}

/** Each has begun a game, and is thinking. */
async function idle(count: number): Promise<string[]> {
  const server = await startServer(count);
  const players: Player[] = [];
  for (let index = 0; index < count; index++) {
    players.push(await Player.start(server, `p${index}`, 'balloons --rows 12 --cols 10 --daily'));
  }
  await sleep(SETTLE_MS);
  const before = usageOf(server);
  await sleep(2 * SETTLE_MS);
  const after = usageOf(server);
  for (const { client } of players) client.destroy();
  await server.stop();
  return [
    `${count} idle players`,
    `${(100 * coresBetween(before, after)).toFixed(1)}% of a core, ${after.memory.toFixed(0)} MB`,
  ];
}

/** Each visit has a new key, plays a move on the screen, and quits or is cut off. */
async function visits(count: number): Promise<string[][]> {
  const server = await startServer(100);
  const rows: string[][] = [];
  for (let done = 1; done <= 2 * count; done++) {
    const player = await Player.start(server, `p${done}`, 'balloons --rows 12 --cols 10');
    await player.press('3');
    if (done % 2 === 0) player.channel.write('q');
    else player.client.destroy();
    await server.log.next(/ left /);
    player.client.end();
    if (![count / 10, count, 2 * count].includes(done)) continue;
    // V8 gives memory back only after a quiet while.
    await sleep(4 * SETTLE_MS);
    const { memory, handles } = usageOf(server);
    rows.push([`after ${done} visits`, `${memory.toFixed(0)} MB, ${handles} handles`]);
  }
  await server.stop();
  return rows;
}

const LARGEST = 'balloons --rows 100 --cols 100 --seed a';
const manyMoves = Array.from({ length: 2500 }, (_, move) => 1 + ((37 * move) % 100)).join(',');

/** Sends some bytes again and again, as fast as they are taken, until the client has gone. */
function flood({ channel }, text: string): void {
  const send = () => channel.writable && channel.write(text.repeat(500), () => setTimeout(send, 5));
  send();
}

/** What one client may do to hold the others up. Each returns its client. */
const NUISANCES: Record<string, (server: ServerProcess) => Promise<{ client }>> = {
  nothing: (server) => server.start('rude', 'lobby'),
  'floods the largest board with moves and undos': (server) =>
    rude(server, LARGEST, '1234567890uuu'),
  'floods it with new games': (server) => rude(server, LARGEST, 'n'),
  'floods the largest Bubble Drop with new games': (server) =>
    rude(server, 'drop --rows 40 --cols 40', 'n'),
  'floods a huge window with repainting': (server) => rude(server, LARGEST, '\x0c', [9999, 9999]),
  'floods it with pages': (server) => rude(server, LARGEST, 'm\x1b\x1b?', [9999, 9999]),
  'floods plain play': async (server) => {
    const visit = await server.start('rude', LARGEST);
    flood(visit, 'b\n3\nu\n');
    return visit;
  },
  'sends 2,500 moves, and asks for a hint and par': (server) =>
    server.start('rude', `${LARGEST} --moves ${manyMoves} --json --hint --par`),
  'asks for their trace, and stops reading': async (server) => {
    const visit = await server.start('rude', `${LARGEST} --moves ${manyMoves} --trace`);
    visit.channel.pause();
    return visit;
  },
  'shares that game': async (server) => {
    const visit = await server.start('rude', `${LARGEST} --moves ${manyMoves}`);
    flood(visit, 'f\nr\nc\n');
    return visit;
  },
};

async function rude(server: ServerProcess, command: string, keys: string, size?: number[]) {
  const player = await Player.start(server, 'rude', command, size);
  flood(player, keys);
  return player;
}

/** A bystander aims to and fro for five seconds, while another client does its worst. */
async function nuisances(): Promise<string[][]> {
  const server = await startServer(100);
  const bystander = await Player.start(
    server,
    'ada',
    'balloons --rows 12 --cols 10 --speed instant',
  );
  const rows: string[][] = [];
  for (const [name, begin] of Object.entries(NUISANCES)) {
    const beginning = begin(server);
    const delays: number[] = [];
    for (const end = performance.now() + 5000; performance.now() < end; await sleep(20)) {
      delays.push(await bystander.press('\x1b[C'), await bystander.press('\x1b[D'));
    }
    (await beginning).client.destroy();
    await server.log.next(/ left "rude"/);
    rows.push([
      name,
      `${Math.max(...delays).toFixed(0)} ms`,
      `${usageOf(server).peak.toFixed(0)} MB`,
    ]);
  }
  bystander.client.destroy();
  await server.stop();
  return rows;
}

/** A server under load, with real ssh clients in this process. Needs Linux's /proc. */
export async function benchServe(counts: number[]): Promise<void> {
  const rows = [];
  for (const count of counts) rows.push(await crowd(count));
  printTable(
    'A server whose players each move every 2 s',
    [
      'Players',
      'Key to frame: median',
      '95% (limit 100)',
      'Frames a second',
      'Cores (limit 1)',
      'Peak (limit 400)',
    ],
    rows,
  );

  printTable(
    'A server with one rude client',
    ['It', "Another's longest wait (limit 100)", 'Peak so far'],
    await nuisances(),
  );

  printTable('A server at rest', ['Case', 'Result'], [await idle(100), ...(await visits(1000))]);
}
