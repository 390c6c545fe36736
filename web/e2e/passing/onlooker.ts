// Someone who never takes their eyes off a shared phone.
import { expect, type Page } from '@playwright/test';
import words from '../../../languages/en/interface/challenges.json' with { type: 'json' };
import type { State } from '../../src/wire';

interface Sightings {
  leaks: string[];
  /** The seats whose hand has been on screen. */
  hands: number[];
}

declare global {
  function sighted(leak: string | null, seat?: number): Promise<void>;
}

/**
 * Checks every change to the page against what the room sent each seat, and against whose name was last
 * tapped. It takes nothing on the page's word. Call it before the page is opened.
 */
export async function watchForLeaks(page: Page): Promise<Sightings> {
  const sightings: Sightings = { leaks: [], hands: [] };
  await page.exposeFunction('sighted', (leak: string | null, seat?: number) => {
    if (leak) sightings.leaks.push(leak);
    else if (seat !== undefined && !sightings.hands.includes(seat)) sightings.hands.push(seat);
  });
  await page.addInitScript(observe, words.secret);
  return sightings;
}

export function expectNoLeaks({ leaks, hands }: Sightings, seats: number[]): void {
  expect(leaks).toEqual([]);
  expect([...hands].sort(), 'the hands that were checked').toEqual(seats);
}

function observe(secretLabel: string): void {
  const TAKES = '[data-do=uncover], [data-do=hold]';
  const PRIVATE = '[data-card], [data-news], [role=note], [data-known]';
  const PRIVATE_WORDS = /You (drew|draw|peek|stole|steal|gave|give|hide)|(stole|gave) your? /;
  const sent = new Map<string, State>();
  const checked = new Set<string | undefined>();
  let holder: string | undefined;

  // Both back ends' states arrive as text. A server's are whole unless they are asked for lean.
  const [parse, send] = [JSON.parse, WebSocket.prototype.send];
  WebSocket.prototype.send = function (text) {
    send.call(this, String(text).replace('"lean":true', '"lean":false'));
  };
  JSON.parse = (text, reviver) => {
    const value = parse(text, reviver);
    const name = value?.type === 'state' && value.room.players[value.seat]?.name;
    if (name) sent.set(name, value);
    return value;
  };

  function noteTap({ target }: MouseEvent): void {
    const button = (target as Element).closest(`${TAKES}, [data-do=cover]`);
    if (!button || button.closest('[data-guarded]')) return;
    if (button.matches(TAKES)) {
      holder = [...sent.keys()].find((name) => button.textContent.includes(name));
    } else {
      // Once the tap has been handled.
      setTimeout(() => {
        holder = undefined;
        check([]);
      });
    }
  }

  const within = (node: Node, selector: string): HTMLElement[] =>
    node instanceof HTMLElement
      ? [...(node.matches(selector) ? [node] : []), ...node.querySelectorAll<HTMLElement>(selector)]
      : [];

  function mayShow(node: HTMLElement, { view, seat, challenge }: State): boolean {
    if (node.matches('[role=note]')) {
      return node.textContent.includes(secretLabel) === (challenge?.seat === seat);
    }
    const known = view?.known_deck.map(({ card }) => card) ?? [];
    const cards: string[] = node.closest('[data-anchor=hand]') ? (view?.hand ?? []) : known;
    return !node.dataset.card || cards.includes(node.dataset.card);
  }

  function check(records: MutationRecord[]): void {
    const added = records.flatMap(({ addedNodes }) => [...addedNodes]);
    // Once the phone has asked who is there, nobody has it until they tap.
    if (added.some((node) => within(node, TAKES).length > 0)) holder = undefined;
    const own = sent.get(holder ?? '');
    for (const node of [document.documentElement, ...added].flatMap((n) => within(n, PRIVATE))) {
      if (!own || !mayShow(node, own)) void sighted(`${holder}: ${node.outerHTML.slice(0, 300)}`);
    }
    const hand = within(document.documentElement, '[data-anchor=hand] [data-card]');
    if (own && hand.length > 0) {
      if (hand.length !== new Set(own.view?.hand).size) void sighted(`${holder}: another hand`);
      if (!checked.has(holder)) void sighted(null, own.seat ?? undefined);
      checked.add(holder);
    }
    const said = own ? null : PRIVATE_WORDS.exec(document.documentElement.textContent);
    if (said) void sighted(`covered: ${said[0]}`);
  }

  addEventListener('click', noteTap, true);
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(check).observe(document, everything);
}
