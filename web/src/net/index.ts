import type { Backend } from './backend';
import { server } from './server';

export type * from './backend';

export const backend: Backend = server;
