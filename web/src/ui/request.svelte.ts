import { failureOf, type Failure } from '../failure';
import { wordRefusal } from '../i18n/refusals';

/** A form's call to the back end: one at a time, and with its refusal in words. */
export class FormRequest {
  #busy = false;
  #failure: Failure | null = $state.raw(null);

  get problem(): string | null {
    return this.#failure && wordRefusal(this.#failure);
  }

  async run(call: () => Promise<void>): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    this.#failure = null;
    try {
      await call();
    } catch (error) {
      this.#failure = failureOf(error);
    } finally {
      this.#busy = false;
    }
  }
}
