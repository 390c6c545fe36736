import type en from '../en/sidelines';

export default {
  calls: {
    title: 'Pronostici',
    ask: { next_out: 'Chi esce ora?', winner: 'Chi vince?' },
    made: { next_out: 'Esce', winner: 'Vince' },
    worth: (points) => (points === 1 ? '1 punto' : `${points} punti`),
    cancel: 'Ci penso',
    invite: 'Prima lo dici, più vale. Ma poi non si cambia.',
    closed: 'Fermi tutti: c’è un FATTO! in ballo.',
    secret: 'Ora goditi lo spettacolo.',
    soFar: (points) => `Finora: ${points}.`,
    cameTrue: (name, points) => `Fuori ${name}: l’avevi detto! +${points}`,
    theyCalledIt: (caller, points) => `${caller} l’aveva detto! +${points}`,
    whoCalls: 'Chi fa il pronostico?',
    callsOf: (name) => `Pronostici di ${name}`,
    scores: 'Io l’avevo detto',
    record: (right, made) => `${right} su ${made}`,
  },
  meddle: {
    one: (name) => `${name}, dal divano: cambia carta`,
    some: 'Dal divano: cambia carta',
    who: 'Chi la cambia?',
    once: 'Una volta a partita, a testa.',
  },
  alongside: {
    join: 'Provaci anche tu, per la gloria',
    joined: 'Ci sei. Occhi aperti!',
    given: (player) => `Risposta data. Aspetta che ${player} finisca.`,
    passed: 'Ce l’avresti fatta!',
    mistake: 'Meno male che non toccava a te.',
    late: 'Per te il tempo è scaduto.',
    cutShort: 'Il tavolo è andato avanti prima che finissi.',
  },
} satisfies typeof en;
