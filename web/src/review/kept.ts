// The saved game that this tab last opened, so that Back and a reload do not lose it. It is kept
// apart from the seats and packs in local storage, which a large file would crowd out.
import type { SavedGame } from '../wire';
import { checkGame } from './file';

const KEY = 'fatto.1.review';

export function keepGame(game: SavedGame): void {
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify(game));
  } catch {
    // Storage is refused or full: the game stays open until the page is left.
  }
}

export function keptGame(): SavedGame | null {
  try {
    return checkGame(JSON.parse(sessionStorage.getItem(KEY) ?? 'null'));
  } catch {
    return null;
  }
}
