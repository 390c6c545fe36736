import { expect, test } from 'vitest';
import { addressesFor } from './address';

const LAN = ['http://192.168.1.23:4200/', 'http://10.0.0.4:4200/'];

test('an invitation carries an address that others can reach, and says who can', () => {
  const site = 'https://fatto.example/';
  const cases: [
    page: string,
    public_url: string | null,
    lan: string[],
    reach: string,
    url?: string,
  ][] = [
    ['http://localhost:4200/', null, [], 'nowhere'],
    ['http://[::1]:4200/', 'http://localhost:8080/', [], 'nowhere'],
    ['http://0.0.0.0:4200/', null, LAN, 'wifi', LAN[0]],
    ['http://game.localhost:4200/', null, LAN, 'wifi', LAN[0]],
    ['http://10.0.0.4:4200/#/r/X', null, LAN, 'wifi', LAN[1]],
    ['http://laptop.local:4200/', null, [], 'wifi', 'http://laptop.local:4200/'],
    ['http://[fd00::5]/', null, [], 'wifi', 'http://[fd00::5]/'],
    ['http://172.32.0.1/', null, [], 'anywhere', 'http://172.32.0.1/'],
    [`${site}a/index.html?from=chat#/r/X`, null, LAN, 'anywhere', `${site}a/`],
    ['http://192.168.1.23:4200/', site, LAN, 'anywhere', site],
  ];
  for (const [page, public_url, lan_urls, reach, url] of cases) {
    const found = addressesFor(page, { public_url, lan_urls });
    expect([found.reach, found.urls[0]], page).toEqual([reach, url]);
  }
});
