import { rm } from 'node:fs/promises';
import { split } from 'shlex';
import type { ServerChannel } from 'ssh2';
import { printError } from '../cli/output';
import { runCommand } from '../cli/run-command';
import type { Context } from '../play/context';
import { formatBytes } from '../play/format-bytes';
import { Online } from '../play/online/online';
import { isGuest, type Profile, type Visitor } from '../play/online/visitor';
import { Supervisor } from '../play/supervisor';
import { SIGNAL_STATUS } from '../play/terminal-device';
import type { DataFolder } from '../store/folder';
import { describeError } from './describe-error';
import type { Link } from './link';
import { PlayerFolder } from './player-folder';
import type { Services } from './services';
import { type ClientEnd, SshTerminal } from './ssh-terminal';

const BAD_USAGE = 2;
/** Why a player is sent away whom `--allow` no longer lists. */
export const UNLISTED = 'your key is no longer let in';
/** Why a player is sent away whose data must not stay. */
export const REMOVED = 'you have been removed from this server';

/** What a client asks to run, and the way by which it has come. */
export interface Request extends ClientEnd {
  readonly command: string;
  readonly channel: ServerChannel;
  readonly link: Link;
  /** What this player types before a command. */
  readonly commandName: string;
}

/** One command of one client: the same app as at home, in a context with no rights. */
export class Visit {
  readonly terminal: SshTerminal;
  /** Why the server has ended it, if it has. */
  reason: string | undefined;
  private readonly visitor: Visitor;
  /** Ends the jobs and timers that the command leaves behind. */
  private readonly supervisor = new Supervisor();
  private readonly folders: DataFolder[] = [];
  private isGone = false;

  constructor(
    readonly id: number,
    profile: Profile,
    private readonly request: Request,
    private readonly services: Services,
  ) {
    const { link, channel } = request;
    const { frameRate, limits } = services;
    const hangUp = (reason: string): void => this.dismiss(reason, SIGNAL_STATUS.SIGHUP);
    this.terminal = new SshTerminal(channel, request, {
      link,
      frameRate,
      limits,
      onOverflow: hangUp,
    });
    const line = {
      get silentMs() {
        return link.silentMs;
      },
      hangUp,
    };
    this.visitor = { profile, line, watchers: new Set() };
  }

  get profile(): Profile {
    return this.visitor.profile;
  }

  /** Runs the command, hands its status to the client, and resolves to that. */
  async run(isRunning: (id: number) => boolean): Promise<number> {
    const { terminal, visitor, request, services } = this;
    services.lobby.enter(visitor);
    this.watchIdleness();
    const status = await this.runLine(this.contextWith(isRunning));
    services.lobby.leave(visitor);
    this.supervisor.close();
    await Promise.all([this.closeFolders(), terminal.stdout.flush()]);
    request.channel.exit(status);
    request.channel.end();
    this.cut();
    return status;
  }

  /** Ends the command as a signal would, and tells the player why. A seat in a duel waits, as after a cut. */
  dismiss(reason: string, status: number): void {
    if (this.reason !== undefined || this.isGone) return;
    this.reason = reason;
    this.visitor.isShutOut = [REMOVED, UNLISTED].includes(reason);
    this.services.lobby.leave(this.visitor);
    // It may be called in the middle of a write or a move.
    queueMicrotask(() => {
      printError(this, reason);
      this.terminal.signal(status);
    });
    // A client that does not read is not waited for.
    setTimeout(() => this.cut(), this.services.limits.shutdownMs).unref();
  }

  /** The client has gone. */
  cut(): void {
    if (this.isGone) return;
    this.isGone = true;
    this.services.lobby.leave(this.visitor);
    this.terminal.close();
  }

  private async runLine(context: Context): Promise<number> {
    const { command } = this.request;
    const most = this.services.limits.commandBytes;
    const args =
      Buffer.byteLength(command) > most
        ? `the command is over the limit of ${formatBytes(most)}`
        : argumentsIn(command);
    if (typeof args !== 'string') return runCommand(context, args);
    printError(context, args);
    return BAD_USAGE;
  }

  private contextWith(isRunning: (id: number) => boolean): Context {
    const { services, supervisor, visitor, folders } = this;
    const { lobby, limits, log } = services;
    return {
      terminal: this.terminal,
      jobs: supervisor.superviseJobs(services.jobsOf(this.profile.id)),
      clock: lobby.clock,
      rights: {},
      online: new Online(lobby, visitor),
      mostInputBytes: limits.inputBytes,
      commandName: this.request.commandName,
      processId: this.id,
      isRunning,
      openFolder: (onWarning, isReadOnly) => {
        const folder = new PlayerFolder(this.path, onWarning, isReadOnly, limits.folderBytes);
        folders.push(folder);
        return folder;
      },
      logFailure: (error) => log(`error for ${this.profile.name}: ${describeError(error)}`),
    };
  }

  private get path(): string {
    const { profile, services } = this;
    return isGuest(profile)
      ? services.folder.ofGuest(services.processId, profile.id)
      : services.folder.ofPlayer(profile.id);
  }

  private async closeFolders(): Promise<void> {
    for (const folder of this.folders) folder.isClosed = true;
    if (isGuest(this.profile) || this.reason === REMOVED) {
      await rm(this.path, { recursive: true, force: true });
    }
  }

  private watchIdleness(): void {
    const { lobby, limits } = this.services;
    const left = this.terminal.typedAt + limits.idleMs - performance.now();
    if (left > 0) {
      this.supervisor.superviseClock(lobby.clock).after(left, () => this.watchIdleness());
    } else {
      this.dismiss(
        'nothing was typed for an hour, so the server has hung up',
        SIGNAL_STATUS.SIGHUP,
      );
    }
  }
}

/** The words of a command, split as a shell would, with nothing expanded. Or why it has none. */
function argumentsIn(command: string): string[] | string {
  try {
    const words = split(command);
    return words.slice(Number(words[0] === 'balloon-bash'));
  } catch {
    return 'the command has a quote that is not closed';
  }
}
