import type en from '../en/remarks';

export default {
  ciccio: {
    habit: [
      'Non so che fa, ma ha un bel colore.',
      'Avevo un piano. Era qui un attimo fa.',
      'Ah, ma toccava a me?',
    ],
    hit: [
      'Grazie, zio! …Ah, no.',
      'Questa me la segno. Cos’è che mi segno?',
      'Ma non eravamo in squadra insieme?',
    ],
    gloat: ['L’hai trovato! Che si vince?', 'Ah, ecco dov’era finito.', 'Ahahah! …Perché rido?'],
    fatto: ['Oh, c’è la mia foto.', 'Questa è quella buona, vero?', 'Chi l’ha lasciato qui? Io?'],
    out: [
      'Bello. Quand’è che si comincia?',
      'Se mi cercate, sono il divano.',
      'Ah, non era briscola?',
    ],
    won: [
      'Ho vinto? A cosa?',
      'Io il più lucido. Ditelo a mamma.',
      'Raga, mi sono perso qualcosa?',
    ],
  },
  nonna: {
    habit: [
      'Le carte buone sono per gli ospiti.',
      'Questa la metto via per l’inverno.',
      'Giocarle? Che poi si sciupano.',
    ],
    hit: [
      'Tu dal testamento sparisci.',
      'A tua nonna! Vergogna.',
      'Con tutte le lasagne che ti ho fatto.',
    ],
    gloat: [
      'Te l’avevo detto, la canottiera.',
      'Che occhi rossi. Ma dormi, la notte?',
      'Ecco cosa succede a non mangiare.',
    ],
    fatto: [
      'È origano, maresciallo.',
      'Sto solo riposando gli occhi.',
      'Ho visto di peggio. Ho visto il ’77.',
    ],
    out: [
      'E io che le tenevo per Natale.',
      'Ma chi li ha fatti, questi biscotti?',
      'Andate, andate. Io resto qui al buio.',
    ],
    won: [
      'Chi conserva, trova.',
      'Non piangere. Ti faccio due spaghetti?',
      'Sessant’anni di tombola, gioia.',
    ],
  },
  tino: {
    habit: [
      'In fondo in fondo. Giuro su mamma.',
      'Prego, prima tu. Insisto.',
      'Bella la prima carta, eh? Mai usata.',
    ],
    hit: [
      'Guarda che conosco gente. Bassa, ma gente.',
      'Piano coi baffi!',
      'Che colpo basso. Me lo insegni?',
    ],
    gloat: ['Zac.', 'Io non c’entro, ero a messa.', 'Col formaggio ci cascano sempre.'],
    fatto: ['Mi hanno incastrato!', 'Lo tengo per un amico.', 'Questo è un lavoro da dilettanti.'],
    out: [
      'Però sapeva di pecorino.',
      'Voglio il mio avvocato. E un panino.',
      'Infortunio sul lavoro.',
    ],
    won: [
      'È sempre un piacere fare affari.',
      'Non si fanno rimborsi.',
      'Occhio al gradino, uscendo.',
    ],
  },
  gazza: {
    habit: ['Luccica. È mia.', 'Poi te la ridò. Come l’accendino.', 'Mi è caduta nel becco.'],
    hit: [
      'Non c’è più gente onesta.',
      'Ehi! Qui le carognate le faccio io.',
      'Dilettante. Si vedeva da un chilometro.',
    ],
    gloat: [
      'Quella tienila pure.',
      'Se esci, mi lasci l’orologio?',
      'Che occhi lucidi. Quasi quasi li prendo.',
    ],
    fatto: [
      'L’unica cosa che non ho rubato.',
      'Luccicava, che ne sapevo!',
      'Chi lo vuole? È un regalo.',
    ],
    out: [
      'Mi sa che volo un po’ alto.',
      'Vado. I cucchiaini vengono con me.',
      'Beccata. Io, col becco.',
    ],
    won: [
      'Vittoria rubata. Le mie preferite.',
      'Controlla le tasche, prima di uscire.',
      'La coppa l’avevo già presa un’ora fa.',
    ],
  },
  lola: {
    habit: [
      'Tesoro, io non pescherei.',
      'Tre carte stupende. Ti ho mai mentito?',
      'Oddio! …No, niente. Fate pure.',
    ],
    hit: [
      'Tutto come previsto. Forse.',
      'Le lacrime sono finte. Il rancore no.',
      'Non sul viso, tesoro.',
    ],
    gloat: [
      'Te l’avevo detto. O no?',
      'Il rosso agli occhi ti dona.',
      'Adesso fai finta che lo volevi.',
    ],
    fatto: [
      'È allergia, tesoro.',
      'Secondo te perché porto gli occhiali?',
      'Questa è la mia faccia da vittoria.',
    ],
    out: ['Sto solo fingendo di essere fuori.', 'Niente foto, grazie.', 'Tanto stavo già andando.'],
    won: [
      'Mai detta una bugia. Questa è la prima.',
      'Ringrazio chi ha creduto in me. Ops.',
      'Ho avuto paura, sai? Non è vero.',
    ],
  },
  prof: {
    habit: [
      'Col riporto di due… sì, torna.',
      'Nessuno prende appunti?',
      'Questa la chiedo all’orale.',
    ],
    hit: ['Domani vieni con i genitori.', 'Nota sul registro.', 'È farina del tuo sacco?'],
    gloat: [
      'L’abbiamo spiegato a ottobre.',
      'Fai ridere anche noi?',
      'È intelligente, ma non si applica.',
    ],
    fatto: [
      'Un errore di arrotondamento.',
      'È materiale sequestrato.',
      'Occhi sul proprio foglio, grazie.',
    ],
    out: [
      'Ma voi l’avete mai guardato bene, un sette?',
      'Ora buca. La lavagna ondeggia.',
      'I conti erano giusti. Sbaglia il mazzo.',
    ],
    won: ['Come volevasi dimostrare.', 'Ci rivediamo a settembre.', 'Quattro. E sono stata larga.'],
  },
} satisfies typeof en;
