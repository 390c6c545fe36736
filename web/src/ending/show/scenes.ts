// The running order of a finale. Every screen works out the same, so phones and the TV keep step.
import type { Sound } from '../../sound';
import type { Prank } from '../../wire';
import type { Actor } from '../actor';
import type { Exhibit } from '../exhibits';
import type { Highlight } from '../highlights';
import type { Place, Story } from '../story';

export interface Penalty {
  actor: Actor;
  prank: Prank;
}

export type Scene =
  | { type: 'opening'; of: Story['of']; hero: Actor | undefined; headline: string }
  | { type: 'highlight'; highlight: Highlight; of: Story['of'] }
  | { type: 'drawings'; exhibits: Exhibit[] }
  /** Tells `places[index]`, with those below it told already, or all who share the win at once. */
  | { type: 'place'; places: Place[]; index: number; of: Story['of']; isSharedWin: boolean }
  | ({ type: 'forfeit' } & Penalty);

/** The time between two cards of a fight, whose longest must still fit its scene. */
export const blowMs = (count: number): number => Math.min(600, 2200 / count);

export function scenesOf(story: Story, exhibits: Exhibit[], forfeit: Penalty | undefined): Scene[] {
  const { of, highlights, places } = story;
  const scenes = highlights.map((highlight): Scene => ({ type: 'highlight', highlight, of }));
  if (of === 'round') return scenes;
  const walls =
    of === 'night' ? [exhibits.slice(0, 4), exhibits.slice(4, 8)] : [exhibits.slice(0, 3)];
  for (const wall of walls) if (wall.length > 0) scenes.push({ type: 'drawings', exhibits: wall });
  // The opening of a duel has said it all.
  if (of === 'night' || places.length > 2) {
    for (const [index, { rank }] of [...places.entries()].reverse()) {
      const isSharedWin = rank === 1 && !story.hero;
      if (index === 0 || !isSharedWin)
        scenes.push({ type: 'place', places, index, of, isSharedWin });
    }
  }
  if (of === 'night' && forfeit) scenes.push({ type: 'forfeit', ...forfeit });
  return scenes;
}

export function lengthMs(scene: Scene): number {
  switch (scene.type) {
    case 'opening':
      // A game's begins under the last exit.
      return scene.of === 'night' ? 2500 : 4600;
    case 'highlight':
      return scene.of === 'night' ? 6200 : 5000;
    case 'drawings':
      return 2500 + 700 * scene.exhibits.length;
    case 'place':
      if (scene.of !== 'night') return scene.index === 0 ? 1600 : 800;
      return [4200, 2400][scene.index] ?? 1600;
    case 'forfeit':
      return 7000;
  }
}

/** Each with its time in the scene, which the scene's animations match. */
export function soundsOf(scene: Scene): [ms: number, Sound][] {
  if (scene.type === 'forfeit') return [[0, 'out']];
  if (scene.type === 'place')
    return [[0, scene.index === 0 && scene.of === 'night' ? 'win' : 'play']];
  if (scene.type !== 'highlight') return [];
  const { highlight } = scene;
  if (highlight.type === 'escape') return [[2000, 'saved']];
  if (highlight.type === 'trap')
    return [
      [900, 'steal'],
      [2400, 'fatto'],
    ];
  const step = blowMs(highlight.blows.length);
  return highlight.blows.map(({ card }, index) => [
    600 + index * step,
    index === 0 ? 'play' : card === 'stop' ? 'stop' : 'mirror',
  ]);
}
