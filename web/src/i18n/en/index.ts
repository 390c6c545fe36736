import cards from './cards';
import challenges from './challenges';
import common from './common';
import guide from './guide';
import home from './home';
import lobby from './lobby';
import refusals from './refusals';
import opponents from './opponents';
import ownCards from './ownCards';
import packs from './packs';
import passing from './passing';
import review from './review';
import table from './table';

export default {
  cards,
  challenges,
  common,
  guide,
  home,
  lobby,
  opponents,
  ownCards,
  packs,
  passing,
  refusals,
  review,
  table,
};
