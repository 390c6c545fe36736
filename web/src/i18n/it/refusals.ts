import type en from '../en/refusals';

export default {
  codes: {
    offline: 'Il server non risponde. Controlla la connessione e riprova.',
    no_engine:
      'In questo browser WebAssembly è disattivato (succede con la modalità di isolamento): puoi giocare solo su un server.',
    engine_stopped: 'Il gioco non si è caricato. Controlla la connessione e riprova.',
    bad_request: 'Qui qualcosa non torna. Ricarica la pagina e riprova.',
    hello_first: 'Ci stiamo collegando. Riprova tra un attimo.',
    unknown_token: 'Non hai più un posto qui: è passato a un altro dispositivo, o è stato tolto.',
    not_seated: 'Può farlo solo chi ha un posto al tavolo.',
    not_host: 'Può farlo solo il capotavola.',
    not_owner: 'Può farlo solo chi ha creato la stanza o l’ha ricevuta.',
    claim_declined:
      'Niente posto: il capotavola ha detto di no o non ha risposto, oppure il posto è di nuovo occupato.',
    stale_prompt: 'Troppo tardi: il gioco era già andato avanti. Non hai perso carte.',
    illegal_move: 'Questa mossa adesso non si può fare.',
    invalid_pack: 'Questo pacchetto di sfide non si può usare.',
    bad_deadline: (min, max) => `Il tempo per una mossa va da ${min} a ${max} secondi.`,
    bad_name: (max) =>
      `Il nome deve avere da 1 a ${max} caratteri, con almeno una lettera, una cifra o un’emoji.`,
    bad_card: (max) =>
      `Una sfida ha da 1 a ${max} caratteri, senza quelli invisibili di controllo. Prova a riscriverla.`,
    too_many_cards: 'Non puoi scriverne altre: prima ritirane una.',
    own_cards_off: 'Il capotavola ha tolto le sfide a sorpresa.',
    game_running: 'Bisogna aspettare la fine della partita.',
    not_now: 'Adesso non si può.',
    paused: 'La partita è in pausa.',
    not_a_judge: 'Questa sfida la giudicano solo le altre persone al tavolo.',
    already_swapped: 'In questa partita hai già usato il cambio.',
    nothing_to_swap: 'Non c’è un’altra sfida con cui cambiarla.',
    calls_closed: 'Troppo comodo, col FATTO! già pescato. Riprova tra poco.',
    already_voted: 'Hai già votato.',
    no_such_player: 'Questa persona non è più nella stanza.',
    removed: 'Il capotavola ti ha tolto il posto.',
    replaced: 'Il tuo posto ora è aperto da un’altra parte.',
    room_full: 'I nove posti sono tutti occupati. Puoi comunque guardare.',
    room_locked: 'La stanza è chiusa a chiave. Bussa al capotavola.',
    too_many_spectators: 'Qui c’è già troppa gente a guardare.',
    rate_limited: 'Con calma! Aspetta un attimo e riprova.',
    too_large: (kib) => `Troppo grande: il limite è ${kib} KiB.`,
    no_such_room:
      'Con questo codice non c’è nessuna stanza. Forse è scritto male, o la stanza non c’è più.',
    not_found: 'A questo indirizzo non c’è niente.',
    bad_origin: 'Il server non accetta questo indirizzo. Usa il link che ti ha dato.',
    server_full: 'Il server è pieno. Riprova tra un po’.',
    storage_unavailable: 'Il server ora non riesce a salvare. Riprova tra poco.',
    outcome_unknown:
      'Non si sa se è stato salvato. Aspetta un attimo e controlla prima di riprovare.',
    storage_damaged:
      'L’archivio del server è danneggiato e non può creare stanze. Avvisa chi lo gestisce.',
    unreadable_room:
      'La partita di questa stanza è danneggiata, o viene da una versione più nuova.',
  },
  setup: {
    player_count: 'Invita qualcuno o aggiungi un bot.',
    too_few_fatto: (needed, found) =>
      `La partita non finirebbe mai: di FATTO! ne servono ${needed} e il mazzo ne ha ${found}.`,
    too_few_cartine: (needed, found) =>
      `Si parte con una CARTINA a testa: ne servono ${needed} e il mazzo ne ha ${found}.`,
    too_few_cards: (needed, found) =>
      `Per le mani servono ${needed} carte oltre a FATTO! e CARTINA, e il mazzo ne ha ${found}.`,
    too_many_copies: (card, most) => `In una scatola stanno al massimo ${most} copie di ${card}.`,
    no_challenge_for_two: 'Tra le sfide ne serve almeno una che si possa fare in due.',
    no_such_turn: 'Scegli di nuovo chi comincia.',
    position: 'Questa partita non si può preparare.',
  },
} satisfies typeof en;
