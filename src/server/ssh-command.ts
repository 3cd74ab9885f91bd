import { shellWord } from '../play/results/shell-quoting';

const SSH_PORT = 22;

/** The command that reaches a server. A `publicAddress`, HOST or HOST:PORT, stands in for what it gives. */
export function sshCommand(
  own: { host: string; port: number },
  publicAddress: string | undefined,
  ...flags: string[]
): string {
  const [, name = publicAddress ?? own.host, port = own.port] =
    /^([^:]+|\[.+\]):(\d+)$/.exec(publicAddress ?? '') ?? ([] as undefined[]);
  const portFlag = Number(port) === SSH_PORT ? [] : ['-p', port];
  return ['ssh', ...flags, ...portFlag, shellWord(name.replace(/^\[|\]$/g, ''))].join(' ');
}
