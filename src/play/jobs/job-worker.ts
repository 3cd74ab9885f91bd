// The worker thread: it runs the jobs of job-queue.ts, the most urgent first.
import { createRequire } from 'node:module';
import { type MessagePort, parentPort, receiveMessageOnPort } from 'node:worker_threads';
import type { JobName } from './job-queue';
import type { JobReport, JobRequest, MessageFromWorker, MessageToWorker } from './worker-queue';

type Handler = (input: unknown, checkIn: (progress?: unknown) => void) => unknown;

/** The file in `handlers/` that has each job. It is loaded when one of its jobs is first asked for. */
const FILES: Record<JobName, string> = {
  tip: 'game',
  par: 'game',
  rival: 'game',
  review: 'review',
  deal: 'puzzle',
  judge: 'puzzle',
  queue: 'puzzle',
};

const port = parentPort as MessagePort;
const load = createRequire(__filename);
/** The jobs that have not started, the most urgent first. */
const queue: JobRequest[] = [];
/** The ids of the jobs that have neither ended nor been cancelled. */
const wanted = new Set<number>();

function accept(message: MessageToWorker): void {
  if ('cancel' in message) wanted.delete(message.cancel);
  else {
    wanted.add(message.id);
    queue.push(message);
    queue.sort((a, b) => b.priority - a.priority);
  }
}

/** Reads the messages that have arrived, and runs every job that has a higher priority. */
function runJobsAbove(priority: number): void {
  while (true) {
    const received = receiveMessageOnPort(port);
    if (received) accept(received.message as MessageToWorker);
    else if (queue.length > 0 && queue[0].priority > priority) run(queue.splice(0, 1)[0]);
    else return;
  }
}

function run({ id, name, input, priority }: JobRequest): void {
  const send = (report: JobReport): void =>
    port.postMessage({ id, ...report } satisfies MessageFromWorker);
  const checkIn = (progress?: unknown): void => {
    if (progress !== undefined) send({ kind: 'progress', value: progress });
    runJobsAbove(priority);
    if (!wanted.has(id)) throw new Error('The job was cancelled.');
  };
  try {
    checkIn();
    const handlers = load(`./parts/job-${FILES[name]}.js`) as Record<JobName, Handler>;
    send({ kind: 'result', value: handlers[name](input, checkIn) });
  } catch (error) {
    send({ kind: 'error', value: error as Error });
  }
  wanted.delete(id);
}

port.on('message', (message: MessageToWorker) => {
  accept(message);
  runJobsAbove(-1);
});
