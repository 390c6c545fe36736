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
  socketBlocked:
    'Il server risponde, ma qualcosa blocca la connessione del gioco (WebSocket). Prova un’altra rete o spegni la VPN. Se non entra nessuno, dipende dal proxy del server.',
  leftOffline: 'Sei offline. La stanza saprà che hai lasciato appena torna la connessione.',
  unsaved:
    'Questo browser non sta salvando la partita. Gioca pure, ma se chiudi o ricarichi la pagina la perdi.',
  more: (what) => `${what}: aumenta`,
  fewer: (what) => `${what}: diminuisci`,
} satisfies typeof en;
