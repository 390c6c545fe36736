import cards from './cards';
import challenges from './challenges';
import common from './common';
import guide from './guide';
import lobby from './lobby';
import refusals from './refusals';
import packs from './packs';
import review from './review';
import table from './table';

export default { cards, challenges, common, guide, lobby, packs, refusals, review, table };
