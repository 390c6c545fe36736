import { MAX_CHALLENGE_CHARS, MAX_PACK_CHALLENGES, MAX_PACK_KIB } from '../../limits';
import type en from '../en/packs';

export default {
  title: 'Le tue sfide',
  paste: 'Scrivile o incollale, una per riga',
  sample: 'Nomina cinque formaggi sottovoce\n3+ Mima uno sport finché non lo indovinano',
  pasted: 'La mia lista',
  preview: 'Anteprima',
  upload: 'Carica un file',
  format:
    'Inizia la riga con 3+ se servono tre persone. Con una tabella CSV scegli anche il tempo: le colonne sono testo, secondi e giocatori.',
  limits: `Al massimo ${MAX_PACK_CHALLENGES} sfide, ${MAX_CHALLENGE_CHARS} caratteri l’una e ${MAX_PACK_KIB} KiB.`,
  kept: 'Salvate in questo browser',
  offered: 'Da questo server',
  summary: (name, count) => `${name && `${name}: `}${count} ${count === 1 ? 'sfida' : 'sfide'}`,
  addToOurs: 'Aggiungi al mazzo',
  playAlone: 'Gioca solo con queste',
  remove: 'Togli queste sfide dal mazzo',
  forget: (name) => `Dimentica ${name}`,
  unplayed:
    'Queste le giudicano gli amici: escono solo con altre persone, in chiamata o nella stessa stanza, e con le sfide al tavolo attive.',
  atLine: (line, text) => `Riga ${line}: ${text}`,
  errors: {
    too_large: ({ max_kib }) =>
      `Il file supera i ${max_kib} KiB. Se è un foglio di calcolo, salvalo come CSV.`,
    spreadsheet: () =>
      'È il formato di un foglio di calcolo o di un programma di scrittura. Salvalo come CSV o testo semplice.',
    not_text: () => 'Non è un file di testo. Salvalo come CSV o testo semplice.',
    encoding: () =>
      'alcuni caratteri sono rovinati o in un’altra codifica. Salva il file in UTF-8.',
    empty: () => 'Non contiene nessuna sfida.',
    too_many: ({ max }) => `le sfide possono essere al massimo ${max}.`,
    too_long: ({ length, max }) => `il testo ha ${length} caratteri, e il limite è ${max}.`,
    no_text: () => 'la sfida non ha un testo.',
    control_character: () => 'il testo contiene un carattere di controllo invisibile. Riscrivilo.',
    bad_seconds: ({ value, min, max }) =>
      `«${value}» non è un tempo. Scrivi i secondi interi, da ${min} a ${max}.`,
    bad_players: ({ value, min, max }) =>
      `«${value}» non è un numero di giocatori. Scrivine uno da ${min} a ${max}.`,
    players_disagree: ({ mark, column }) =>
      `il testo inizia con ${mark}+ ma la colonna dei giocatori dice ${column}. Tienine uno solo.`,
    duplicate_column: ({ name }) =>
      `la colonna «${name}» ne ripete un’altra. Toglila o cambiale nome.`,
    no_text_column: () => 'l’intestazione non ha una colonna chiamata testo, sfida o text.',
    no_header: () =>
      'sembra la riga di una tabella, ma sopra manca l’intestazione. Aggiungine una come testo,secondi,giocatori.',
    extra_cell: ({ value }) =>
      `«${value}» non sta sotto nessuna colonna. Metti tra virgolette un testo che contiene il separatore.`,
    other_separator: () =>
      'questa riga non usa il separatore dell’intestazione. Usa sempre lo stesso.',
    unclosed_quote: () => 'le virgolette aprono una cella e non si chiudono.',
    bad_partners: ({ value, max }) =>
      `«${value}» non è un numero di complici. Scrivine uno da 0 a ${max}.`,
    variant_count: ({ count, max }) =>
      `le varianti vanno da 2 a ${max}, e qui ne trovo ${count}. Separale con il punto e virgola.`,
    no_slot: () => 'ci sono le varianti, ma non si sa dove vanno. Segna il posto con {a}.',
    variant_parts: ({ value, parts }) =>
      parts === 1
        ? `la variante «${value}» va scritta tutta intera, senza |: nella carta c’è solo {a}.`
        : `la variante «${value}» deve avere ${parts} parti, separate da |.`,
  },
  notes: {
    skipped_title: ({ text }) => `saltato «${text}», sopra l’intestazione.`,
    repeated_header: () => 'saltata una ripetizione dell’intestazione.',
    skipped_totals: () => 'saltata una riga di totali.',
    ignored_column: ({ name }) => `ignorata la colonna «${name}».`,
  },
} satisfies typeof en;
