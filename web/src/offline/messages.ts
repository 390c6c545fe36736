/** A file of the build. One with `languages` is kept only for those who read one of them. */
export interface BuiltFile {
  url: string;
  integrity: string;
  languages?: string[];
}

/** What a page tells the service worker about itself. */
export interface Reader {
  /** Its own, and those of others who play on it, with spaces between. */
  language: string;
  /** The address of its script, which tells its build. */
  script: string;
}
