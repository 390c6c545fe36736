import type { Attachment } from 'svelte/attachments';
import { bounceFilter } from './bounce';

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const PRESSING = /^(.|enter|backspace|arrow.+)$/;

/** Typing a button's `data-key` presses it, and an arrow that is none moves among the buttons. */
export const keyboard: Attachment<HTMLElement> = (board) => {
  const isBounce = bounceFilter();
  let typed = '';

  function type(keys: HTMLElement[], key: string): boolean {
    const starts = (text: string): boolean =>
      keys.some(({ dataset }) => dataset.key?.startsWith(text));
    typed = [typed + key, key].find(starts) ?? '';
    if (!typed) return false;
    const match = keys.find(({ dataset }) => dataset.key === typed);
    if (match) typed = '';
    match?.click();
    return true;
  }

  function pressed(event: KeyboardEvent): void {
    const elsewhere = event.target instanceof Element && event.target.closest('dialog');
    if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    const keys = [...board.querySelectorAll<HTMLElement>('button:enabled')];
    const key = event.key.toLowerCase();
    const arrow = keys.some(({ dataset }) => dataset.key === key) ? undefined : ARROWS[event.key];
    if (arrow) neighbour(keys, arrow)?.focus();
    // Enter and the space bar would press the focused button again.
    const echoes = PRESSING.test(key) && (event.repeat || isBounce(key, event));
    if (arrow || echoes || type(keys, key)) event.preventDefault();
  }

  addEventListener('keydown', pressed);
  return () => removeEventListener('keydown', pressed);
};

function neighbour(keys: HTMLElement[], [dx, dy]: [number, number]): HTMLElement | undefined {
  const from = keys.find((key) => key === document.activeElement)?.getBoundingClientRect();
  if (!from) return keys[0];
  const ahead = keys.flatMap((key) => {
    const { x, y } = key.getBoundingClientRect();
    const along = (x - from.x) * dx + (y - from.y) * dy;
    const across = Math.abs((x - from.x) * dy + (y - from.y) * dx);
    return along > from.height / 2 ? [{ key, distance: along + across * 3 }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.key;
}
