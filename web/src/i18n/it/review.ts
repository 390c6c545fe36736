import type en from '../en/review';

export default {} satisfies typeof en;
