import { download } from '../ui/download';
import type { Pack } from '../wire';
import { toCsv } from './csv';
import { packWords } from './words';

export function exportPack({ name, challenges }: Pack): void {
  const file = new Blob([toCsv(challenges, packWords().csv)], { type: 'text/csv' });
  download(`${name || packWords().pasted}.csv`, file);
}
