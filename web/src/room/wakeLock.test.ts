import { afterEach, expect, test, vi } from 'vitest';
import { keepAwake } from './wakeLock';

afterEach(() => vi.unstubAllGlobals());

test('a lock that is granted only on a tap is asked for again, and held once', async () => {
  const locks = [];
  let tapping = false;
  async function request() {
    if (!tapping) throw new DOMException('', 'NotAllowedError');
    const lock = { released: false, release: async () => void (lock.released = true) };
    locks.push(lock);
    return lock;
  }
  vi.stubGlobal('navigator', { wakeLock: { request } });
  const held = () => locks.filter(({ released }) => !released);
  async function tap() {
    tapping = true;
    for (const type of ['pointerup', 'touchend']) document.dispatchEvent(new Event(type));
    tapping = false;
    await new Promise((settled) => setTimeout(settled));
  }

  const stop = keepAwake();
  expect(held()).toHaveLength(0);
  await tap();
  await tap();
  expect(held()).toHaveLength(1);

  await held()[0].release();
  await tap();
  expect(held()).toHaveLength(1);

  // A switch of apps takes the lock away, and coming back needs no tap where the browser asks for none.
  await held()[0].release();
  tapping = true;
  document.dispatchEvent(new Event('visibilitychange'));
  await vi.waitFor(() => expect(held()).toHaveLength(1));

  stop();
  await tap();
  expect(held()).toHaveLength(0);
});
