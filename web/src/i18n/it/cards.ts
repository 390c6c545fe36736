import type en from '../en/cards';

export default {} satisfies typeof en;
