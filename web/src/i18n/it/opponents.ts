import type en from '../en/opponents';

export default {
  habits: {
    ciccio: 'Gioca senza motivo e scorda quello che ha visto.',
    nonna: 'Mette via le carte finché è troppo tardi.',
    tino: 'Nasconde il FATTO! sempre in cima.',
    gazza: 'Finché può rubare, non pesca.',
    lola: 'Sbircia, poi scansa anche le carte buone.',
    prof: 'Conta tutte le carte. Anche le tue.',
  },
  title: 'Personaggi',
  duel: (name) => `Sfida ${name}`,
  progress: 'I tuoi progressi',
  remarks: 'Battute dei personaggi',
} satisfies typeof en;
