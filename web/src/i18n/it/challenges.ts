import type en from '../en/challenges';

export default {} satisfies typeof en;
