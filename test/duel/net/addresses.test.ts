import { reachableHosts } from '../../../src/play/addresses';

const at = (address, mac = 'a4:5e:60:01:02:03') => ({
  address,
  mac,
  family: address.includes(':') ? 'IPv6' : 'IPv4',
  internal: address === '127.0.0.1',
});
const lo = [at('127.0.0.1')];

test.each([
  [
    'Windows with WSL and VirtualBox',
    {
      'vEthernet (WSL)': [at('172.22.0.1')],
      'Ethernet 2': [at('192.168.56.1', '0a:00:27:00:00:05')],
      'Wi-Fi': [at('10.0.0.7')],
    },
    ['10.0.0.7', '192.168.56.1', '172.22.0.1'],
  ],
  [
    'Linux with bridges and a VPN',
    { lo, docker0: [at('172.17.0.1')], tun0: [at('10.8.0.2')], wlp3s0: [at('192.168.1.20')] },
    ['192.168.1.20', '172.17.0.1', '10.8.0.2'],
  ],
  [
    'macOS with IPv6 and an unplugged cable',
    {
      en5: [at('169.254.3.4')],
      utun3: [at('100.64.0.9')],
      en0: [at('fe80::1'), at('2001:db8::1'), at('2001:db8::2'), at('192.168.1.20')],
    },
    ['192.168.1.20', '2001:db8::1', '100.64.0.9', '169.254.3.4'],
  ],
  ['a computer without a network', { lo }, ['127.0.0.1']],
])('%s offers its likeliest address first', (_, table, hosts) => {
  expect(reachableHosts(undefined, table)).toEqual(hosts);
});

test('only addresses that are listened on are offered', () => {
  const table = { eth0: [at('10.0.0.7'), at('2001:db8::1')] };
  expect(reachableHosts('0.0.0.0', table)).toEqual(['10.0.0.7']);
  expect(reachableHosts('127.0.0.1', table)).toEqual(['127.0.0.1']);
});
