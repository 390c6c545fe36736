import cards from './cards';
import challenges from './challenges';
import common from './common';
import guide from './guide';
import review from './review';

export default { cards, challenges, common, guide, review };
