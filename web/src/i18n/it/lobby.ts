import type en from '../en/lobby';

export default {} satisfies typeof en;
