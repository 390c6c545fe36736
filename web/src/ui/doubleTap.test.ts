import { afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { guardAgainstDoubleTaps } from './doubleTap';
import { GUARD_MS, tapGuard } from './tapGuard';

let now = 0;

function wait(ms: number) {
  now += ms;
  vi.advanceTimersByTime(ms);
}

function control() {
  const button = document.body.appendChild(document.createElement('button'));
  const acted = vi.fn();
  document.body.addEventListener('click', ({ target }) => target === button && acted());
  const tap = (init: MouseEventInit = {}) => {
    const event = new MouseEvent('click', { bubbles: true, detail: 1, clientX: 100, ...init });
    button.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: now }));
  };
  return { button, acted, tap };
}

beforeAll(guardAgainstDoubleTaps);
beforeEach(() => {
  vi.useFakeTimers();
  wait(1_000);
});
afterEach(() => void vi.useRealTimers());

test('what a tap puts under the finger ignores the second tap, and takes a later one', () => {
  const [first, second] = [control(), control()];
  first.tap();
  wait(120);
  second.tap({ clientX: 108 });
  expect(second.acted).not.toHaveBeenCalled();
  wait(GUARD_MS);
  second.tap();
  expect(second.acted).toHaveBeenCalledOnce();
});

test('quick taps count on one control, on a control elsewhere, and from a keyboard', () => {
  const [stepper, other] = [control(), control()];
  stepper.tap();
  stepper.tap();
  other.tap({ detail: 0 });
  other.tap({ clientX: 150 });
  expect(stepper.acted).toHaveBeenCalledTimes(2);
  expect(other.acted).toHaveBeenCalledTimes(2);
});

test('a guarded button ignores taps as it appears, and acts once on a double tap', () => {
  const { button, acted, tap } = control();
  tapGuard(button);
  tap();
  expect(acted).not.toHaveBeenCalled();
  wait(GUARD_MS);
  tap();
  tap();
  expect(acted).toHaveBeenCalledOnce();
  wait(GUARD_MS);
  tap();
  expect(acted).toHaveBeenCalledTimes(2);
});
