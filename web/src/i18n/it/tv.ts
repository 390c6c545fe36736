import type en from '../en/tv';

export default {
  turnOf: 'Tocca a',
  inTrouble: 'Guai per',
  saved: 'Se la cava',
  risk: 'Rischio FATTO!',
  heat: { low: 'Tutto tranqui', some: 'Sudori freddi', high: 'Paranoia' },
  drawing: (name) => `${name} pesca…`,
  phew: 'FIUUU!',
  safe: (name) => `${name} la scampa`,
  left: (count) => `Restano in ${count}`,
  lost: 'Perde il più fatto',
  counting: 'Vediamo i voti…',
  vote: { passed: 'Superata', failed: 'Fallita' },
  subjects: {
    words: 'Lingua impastata',
    numbers: 'Dare i numeri',
    memory: 'Memoria da pesce rosso',
    talk: 'Parlantina',
    group: 'Due contro uno',
    gestures: 'Mosse e smorfie',
    props: 'Mani di ricotta',
    screen: 'Occhio allo schermo',
    pack: 'Pacco a sorpresa',
    own: 'Begli amici',
  },
} satisfies typeof en;
