import cards from './cards';
import challenges from './challenges';
import common from './common';
import home from './home';
import lobby from './lobby';
import refusals from './refusals';
import opponents from './opponents';
import ownCards from './ownCards';
import passing from './passing';
import table from './table';

export default {
  cards,
  challenges,
  common,
  home,
  lobby,
  opponents,
  ownCards,
  passing,
  refusals,
  table,
};
