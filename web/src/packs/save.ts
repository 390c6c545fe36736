import { t } from '../i18n/index.svelte';
import { download } from '../ui/download';
import type { Pack } from '../wire';
import { toCsv } from './csv';

export function exportPack({ name, challenges }: Pack): void {
  const file = new Blob([toCsv(challenges, t.packs.csv)], { type: 'text/csv' });
  download(`${name || t.packs.pasted}.csv`, file);
}
