import type en from '../en/common';

export default {
  languageName: 'Italiano',
  close: 'Chiudi',
  back: 'Indietro',
  cancel: 'Annulla',
  loading: 'Un attimo…',
  retry: 'Riprova',
  home: 'Torna all’inizio',
  guest: 'Ospite',
  language: 'Lingua',
  reconnecting: 'È caduta la linea, un attimo…',
  socketBlocked:
    'Il server risponde, ma qualcosa blocca la connessione del gioco (WebSocket). Prova un’altra rete o spegni la VPN. Se non entra nessuno, dipende dal proxy del server.',
  leftOffline: 'Sei senza rete. Appena torna, avvisiamo noi gli altri che hai lasciato il tavolo.',
  unsaved:
    'Questo browser non sta salvando la partita. Gioca pure, ma se chiudi o ricarichi la pagina la perdi.',
  more: (what) => `${what}: aumenta`,
  fewer: (what) => `${what}: diminuisci`,
} satisfies typeof en;
