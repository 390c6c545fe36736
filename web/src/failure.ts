import type { Refusal } from './wire';

/** A refusal, or why nobody could be asked. */
export type Failure =
  | Refusal
  | { code: 'offline' }
  /** This browser cannot run WebAssembly. */
  | { code: 'no_engine' }
  /** The engine could not be downloaded, or it panicked. */
  | { code: 'engine_stopped' };

/** What every call to the back end throws. */
export class Refused extends Error {
  constructor(readonly failure: Failure) {
    super(failure.code);
  }
}

/** The failure behind what a call to the back end threw. Anything else is a bug, and is thrown on. */
export function failureOf(error: unknown): Failure {
  if (error instanceof Refused) return error.failure;
  throw error;
}
