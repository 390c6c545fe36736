import { afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { guardAgainstDoubleTaps } from './doubleTap';
import { GUARD_MS, tapGuard } from './tapGuard';

const wait = (ms: number) => vi.advanceTimersByTime(ms);

function control() {
  const button = document.body.appendChild(document.createElement('button'));
  const acted = vi.fn();
  document.body.addEventListener('click', ({ target }) => target === button && acted());
  const tap = (init: MouseEventInit = {}) =>
    button.dispatchEvent(
      new MouseEvent('click', { bubbles: true, detail: 1, clientX: 100, ...init }),
    );
  return { button, acted, tap };
}

beforeAll(guardAgainstDoubleTaps);
beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  wait(GUARD_MS);
  vi.useRealTimers();
});

test.each([0, 120])('what a tap puts under the finger ignores a second one %i ms later', (ms) => {
  const [first, second] = [control(), control()];
  first.tap();
  document.elementFromPoint = () => second.button;
  wait(ms);
  expect('guarded' in second.button.dataset).toBe(ms > 0);
  second.tap({ clientX: 108 });
  expect(second.acted).not.toHaveBeenCalled();
  wait(GUARD_MS);
  expect(second.button.dataset.guarded).toBeUndefined();
  second.tap();
  expect(second.acted).toHaveBeenCalledOnce();
});

test('a control beside the finger takes a quick tap', () => {
  const [first, beside] = [control(), control()];
  document.elementFromPoint = () => first.button;
  first.tap();
  wait(120);
  beside.tap({ clientX: 108 });
  expect(beside.acted).toHaveBeenCalledOnce();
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
