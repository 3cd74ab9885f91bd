import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import { dropControls } from '../engine/text/words';

/** How Linux, macOS and Windows name the interfaces of containers, virtual machines and VPNs. */
const VIRTUAL_NAME =
  /^(?:br[\d-]|bridge|cni|docker|flannel|ipsec|lx[cd]|podman|ppp|tap|u?tun|vbox|veth|virbr|vmnet|wg|zt)|hamachi|nordlynx|tailscale|virtual|vmware|vpn|wireguard|wsl|zerotier/i;
/** Windows may call one just "Ethernet 2". These are a tunnel, Hyper-V, VirtualBox and VMware. */
const VIRTUAL_MAC = /^(?:00:00:00|00:15:5d|0a:00:27|00:50:56)/i;

/**
 * The addresses at which others may reach a server that listens on `listen`, the likeliest first.
 * Of IPv6, an interface has many that serve alike, so it gives one.
 */
export function reachableHosts(
  listen: string | undefined,
  interfaces = networkInterfaces(),
): string[] {
  if (listen !== undefined && listen !== '0.0.0.0' && listen !== '::') return [listen];
  const ranked = Object.entries(interfaces).flatMap(([name, all = []]) => {
    const outer = all.filter(({ internal }) => !internal);
    const v4 = outer.filter(({ family }) => family === 'IPv4');
    // A link-local one works only with the name of the guest's own interface.
    const v6 = outer.filter(({ family, address }) => family === 'IPv6' && !/^fe80/i.test(address));
    const served = listen === '0.0.0.0' ? v4 : [...v4, ...v6.slice(0, 1)];
    return served.map((one) => ({ address: one.address, rank: rankOf(name, one) }));
  });
  const addresses = ranked.sort((a, b) => a.rank - b.rank).map(({ address }) => address);
  return addresses.length > 0 ? [...new Set(addresses)] : ['127.0.0.1'];
}

/** Lower is likelier. */
function rankOf(name: string, { address, family, mac }: NetworkInterfaceInfo): number {
  // An interface gives itself such an address when no network has answered.
  if (address.startsWith('169.254.')) return 6;
  const kind = family === 'IPv6' ? 2 : address.startsWith('192.168.') ? 0 : 1;
  return VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac) ? 3 + kind : kind;
}

/** A socket's address, without the prefix that IPv6 puts before one of IPv4. */
export function plainAddress(address = ''): string {
  return address.replace(/^::ffff:(?=\d+\.)/, '');
}

/** Whether only this machine can reach an address. */
export function isLoopback(address: string): boolean {
  return address === '::1' || plainAddress(address).startsWith('127.');
}

/** Why a server cannot listen, and which flag mends that. */
export function describeListenError(
  { code }: NodeJS.ErrnoException,
  host = '',
  port: number,
): string {
  const another = 'choose another with --port, or any free one with --port 0';
  if (code === 'EADDRINUSE') return `port ${port} is in use; ${another}`;
  if (code === 'EACCES') return `port ${port} may not be used by this user; ${another}`;
  return `cannot listen on "${dropControls(host)}" (${code ?? ''}); give --listen an address of this machine`;
}
