import type { Language } from '../wire';
import en from './en';
import it from './it';

/** A language's texts are a folder beside this file. The type check wants one for each `Language`. */
export const MESSAGES: Record<Language, typeof en> = { en, it };
