import { beforeEach, expect, test, vi } from 'vitest';
import { Refused } from '../failure';
import { backend } from '../net';
import { router } from '../router.svelte';
import { currentToast } from '../ui/toasts.svelte';
import { joinRoom, makeRoom } from './enter';
import { keepIdentity, lastIdentity } from './identity';
import { holdSeat, seatIn, tokenFor } from './seats';
import { duel, playBots, setLengthAlone } from './solo';

vi.mock('../net', () => ({
  backend: {
    makeRoom: vi.fn(),
    makeSoloRoom: vi.fn(),
    joinRoom: vi.fn(),
    connect: vi.fn(),
    forget: vi.fn(),
  },
}));

const rooms = vi.mocked(backend);
const SARA = { name: 'Sara', avatar: 3 };
const BAD_NAME = new Refused({ code: 'bad_name', max: 32 });

beforeEach(() => {
  localStorage.clear();
  vi.resetAllMocks();
});

test('a name is kept only once a room has accepted it', async () => {
  rooms.joinRoom.mockResolvedValueOnce('a').mockRejectedValue(BAD_NAME);
  rooms.makeRoom.mockRejectedValue(BAD_NAME);
  await joinRoom('A', SARA);
  await expect(joinRoom('B', { name: '\u2800', avatar: 0 })).rejects.toBe(BAD_NAME);
  await expect(makeRoom({ name: '\u2800', avatar: 0 }, 'room')).rejects.toBe(BAD_NAME);
  expect(lastIdentity()).toEqual(SARA);
});

test('a kept name that is now refused does not stop a game against bots', async () => {
  keepIdentity({ name: '\u2800', avatar: 3 });
  rooms.makeSoloRoom.mockRejectedValueOnce(BAD_NAME).mockResolvedValue({ code: 'A', token: 'a' });
  await playBots('easy', 2);
  expect(rooms.makeSoloRoom).toHaveBeenLastCalledWith({ name: 'Guest', avatar: 3 });
  expect(router.route).toEqual({ page: 'room', code: 'A' });
  expect(lastIdentity()).toEqual({ name: '', avatar: 3 });
});

test.each([
  ['quick', 'quick'],
  ['just_challenges', 'full'],
] as const)('with %s remembered a duel is %s, which counts', async (remembered, length) => {
  rooms.makeSoloRoom.mockResolvedValue({ code: 'A', token: 'a' });
  setLengthAlone(remembered);
  await duel('nonna');
  expect(seatIn('A')?.solo).toMatchObject({ characters: ['nonna'], length });
});

test('someone who tires of waiting for a deal stays where they went', async () => {
  rooms.makeSoloRoom.mockImplementation(async () => {
    router.replace({ page: 'rules' });
    return { code: 'A', token: 'a' };
  });
  await playBots('easy', 2);
  expect(router.route).toEqual({ page: 'rules' });
  expect(tokenFor('A')).toBeNull();
});

test('any other failure is told, and costs no name', async () => {
  keepIdentity(SARA);
  rooms.makeSoloRoom.mockRejectedValue(new Refused({ code: 'server_full' }));
  await playBots('easy', 2);
  expect(currentToast()?.text).toMatch(/server is full/);
  expect(lastIdentity()).toEqual(SARA);
});

test('a second tab uses the seat that the first has taken', async () => {
  holdSeat({ code: 'A', token: 'first' });
  await joinRoom('A', SARA);
  expect(rooms.joinRoom).not.toHaveBeenCalled();
  expect(router.route).toEqual({ page: 'room', code: 'A' });
});

test('if both tabs asked at once, the later seat is given up', async () => {
  rooms.joinRoom.mockImplementation(async () => {
    holdSeat({ code: 'A', token: 'first' });
    return 'second';
  });
  const send = vi.fn();
  rooms.connect.mockReturnValue({ send, close: vi.fn() });
  await joinRoom('A', SARA);
  expect(tokenFor('A')).toBe('first');

  const [, listener] = rooms.connect.mock.calls[0];
  expect(listener.hello().token).toBe('second');
  const room = { players: [{ id: 1, gone: false }] };
  listener.received({ type: 'state', you: { id: 1 }, room, view: null, log: [] });
  expect(send).toHaveBeenCalledExactlyOnceWith({ type: 'leave' });
});
