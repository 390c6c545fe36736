import type en from '../en/common';

export default {
  languageName: 'Italiano',
  close: 'Chiudi',
  back: 'Indietro',
  cancel: 'Annulla',
  loading: 'Un attimo…',
  retry: 'Riprova',
  home: 'Pagina iniziale',
  guest: 'Ospite',
  language: 'Lingua',
  reconnecting: 'Riconnessione…',
  more: (what) => `${what}: aumenta`,
  fewer: (what) => `${what}: diminuisci`,
} satisfies typeof en;
