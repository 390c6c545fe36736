import type { Backend } from './backend';
import { both } from './both';
import { local } from './local';
import { server } from './server';

export type * from './backend';

export const backend: Backend =
  import.meta.env.MODE === 'site' ? local : import.meta.env.HAS_ENGINE ? both : server;
