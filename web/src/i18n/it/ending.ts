import type en from '../en/ending';
import { carte } from './events';

const volte = (count: number): string => (count === 1 ? 'una volta' : `${count} volte`);

// The facts have no subject, so they fit one player or several, of any gender.
export default {
  summary: 'Com’è andata',
  order: 'Ordine d’arrivo',
  place: (place) => `${place}°`,
  awards: 'Premi',
  most: {
    challenges: (count) => ({
      title: 'Sette vite',
      fact: count === 1 ? 'Una sfida superata' : `${count} sfide superate`,
    }),
    thefts: (count) => ({
      title: 'Mano lesta',
      fact: count === 1 ? 'Una carta scroccata' : `${count} carte scroccate`,
    }),
    responses: (count) => ({ title: 'Guastafeste', fact: `STOP o SPECCHIO, ${volte(count)}` }),
    fatti: (count) => ({
      title: 'Premio Fattone',
      fact: count === 1 ? 'Un FATTO! pescato' : `${count} FATTO! pescati`,
    }),
    dodges: (count) => ({
      title: 'Scaricabarile',
      fact: count === 1 ? 'Una pescata schivata' : `${count} pescate schivate`,
    }),
    peeks: (count) => ({
      title: 'Terzo occhio',
      fact: count === 1 ? 'Una sbirciata al mazzo' : `${count} sbirciate al mazzo`,
    }),
    leftovers: (count) => ({
      title: 'Braccino corto',
      fact: `Fuori con ${carte(count)} in mano`,
    }),
    safe_draws: (count) => ({
      title: 'Fame chimica',
      fact: count === 1 ? 'Una carta pescata senza danni' : `${count} carte pescate senza danni`,
    }),
  },
  luck: (percent) => ({
    title: 'Fortuna sfacciata',
    fact: `Rischio ${percent}%, e niente FATTO!`,
  }),
  badLuck: (percent) => ({ title: 'Sfiga nera', fact: `Rischio ${percent}%, ed ecco il FATTO!` }),
  hiding: (depth, fatal, victim) => ({
    title: 'Nascondiglio infame',
    fact: `${depth === 0 ? 'Proprio in cima' : `Sotto ${carte(depth)}`}: ha ${fatal ? 'steso' : 'fregato'} ${victim ?? 'qualcuno'}`,
  }),
  shared: (fact) => `Pari merito. ${fact}`,

  evening: 'La serata',
  winner: 'Vince la serata',
  mostStoned: 'Il più fatto',
  level: 'Tutti pari',
  tied: (count) => `In ${count} a pari merito`,
  nobody: 'Ancora nessuno',
  legend: { wins: 'vittorie', marks: 'tacche', played: 'giocate' },
  played: (count) => (count === 1 ? '1 giocata' : `${count} giocate`),
  left: 'ha lasciato il tavolo',

  picture: {
    open: 'Foto',
    title: 'Foto ricordo',
    share: 'Condividi',
    save: 'Salva',
    failed: 'Questo browser non riesce a fare la foto. Rimedia con uno screenshot.',
    notShared: 'La condivisione non va. Salva la foto e mandala dalla chat.',
  },
} satisfies typeof en;
