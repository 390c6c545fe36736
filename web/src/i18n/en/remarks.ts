// Downloaded only for a game with a character in it. A line must hold whatever the hidden cards are.
import type { Character, Topic } from '../../wire';

const remarks: Record<Character, Record<Topic, [string, string, string]>> = {
  ciccio: {
    habit: [
      'No idea what this does. Nice colour.',
      'I had a plan. It was here a second ago.',
      'Wait, was that mine?',
    ],
    hit: [
      'Aw, thanks! …Hang on.',
      'I’ll remember that. Remember what?',
      'Are we not on the same team?',
    ],
    gloat: [
      'Ooh, you found it! What do you win?',
      'So that’s where it went.',
      'Ha! …Why am I laughing?',
    ],
    fatto: [
      'Hey, it’s got my face on it.',
      'Is this the good one?',
      'Who left this here? Was it me?',
    ],
    out: [
      'Great. When do we start?',
      'I’ll be with the sofa. We’re close.',
      'So this wasn’t Snap?',
    ],
    won: ['I won? At what?', 'Me, the sober one. Someone tell Mum.', 'Did I miss something?'],
  },
  nonna: {
    habit: [
      'The good cards are for visitors.',
      'One more for the pantry.',
      'Play them? And wear them out?',
    ],
    hit: [
      'That’s you out of the will.',
      'To your own grandmother!',
      'After all the lasagne I made you.',
    ],
    gloat: [
      'I told you to wear a vest.',
      'Look at those eyes. Are you sleeping?',
      'That’s what comes of skipping lunch.',
    ],
    fatto: [
      'It’s only oregano, officer.',
      'I’m just resting my eyes.',
      'I’ve seen worse. I saw 1974.',
    ],
    out: [
      'And I was saving those for Christmas.',
      'Who made these biscuits?',
      'Never mind me. I’ll sit in the dark.',
    ],
    won: [
      'Waste not, lose not.',
      'Don’t cry. Have some more pasta.',
      'Sixty years of bingo, dear.',
    ],
  },
  tino: {
    habit: [
      'Deep, deep down. On my mother’s life.',
      'After you. No, I insist.',
      'Lovely top card. One careful owner.',
    ],
    hit: [
      'I know people. Small ones, but people.',
      'Hey! Mind the whiskers.',
      'That’s low. I’m writing it down.',
    ],
    gloat: ['Snap.', 'Nothing to do with me. I was at Mass.', 'They always go for the cheese.'],
    fatto: ['I’ve been framed!', 'I’m holding it for a friend.', 'Ah. Shoddy workmanship.'],
    out: [
      'It did smell of cheese, to be fair.',
      'I want my lawyer. And a snack.',
      'A workplace accident.',
    ],
    won: ['Pleasure doing business.', 'No refunds.', 'Mind the step on your way out.'],
  },
  gazza: {
    habit: ['Ooh, shiny. Mine.', 'Only borrowing it. Like your lighter.', 'It fell into my beak.'],
    hit: [
      'Is nobody honest any more?',
      'Oi! I do the dirty work here.',
      'Amateur. I saw that coming.',
    ],
    gloat: [
      'You can keep that one.',
      'If you go, can I have your things?',
      'Your eyes are so shiny. Careful.',
    ],
    fatto: [
      'The one thing I didn’t steal.',
      'It glittered! How was I to know?',
      'Anyone want it? It’s a present.',
    ],
    out: ['Flying a bit high, am I?', 'Fine. I’m taking the spoons.', 'Caught red-eyed.'],
    won: [
      'Daylight robbery. My favourite.',
      'Check your pockets before you go.',
      'I took the trophy an hour ago.',
    ],
  },
  lola: {
    habit: [
      'Oh, darling. I wouldn’t draw.',
      'Three lovely cards. Would I lie?',
      'Gasp! …No, nothing. Carry on.',
    ],
    hit: [
      'Just as I planned. Probably.',
      'These tears are fake. The grudge isn’t.',
      'Not the face, darling.',
    ],
    gloat: ['I did warn you. Or did I?', 'Red eyes suit you.', 'Now pretend you meant it.'],
    fatto: [
      'It’s hay fever, darling.',
      'Why do you think I wear the shades?',
      'This is my winning face.',
    ],
    out: ['I’m only pretending to be out.', 'No photographs, please.', 'I was leaving anyway.'],
    won: [
      'I never lied once. There, that’s one.',
      'I’d like to thank your trusting nature.',
      'You nearly had me. No, you didn’t.',
    ],
  },
  prof: {
    habit: [
      'Carry the two… yes, as I thought.',
      'Is nobody else taking notes?',
      'This will be in the exam.',
    ],
    hit: [
      'I shall be writing to your parents.',
      'See me after the game.',
      'Did you think of that by yourself?',
    ],
    gloat: [
      'We covered this in September.',
      'Care to share it with the class?',
      'Bright, but does not apply themselves.',
    ],
    fatto: ['A rounding error.', 'It is for research.', 'Nobody saw that. Eyes on your own cards.'],
    out: [
      'Have you ever really looked at a seven?',
      'Class dismissed. The board is melting.',
      'The sums were right. The deck was wrong.',
    ],
    won: [
      'Quod erat demonstrandum.',
      'Resits are in September.',
      'Four out of ten, for the handwriting.',
    ],
  },
};

export default remarks;
