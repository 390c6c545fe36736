/**
 * The file that answers an address within the site. One page serves every language, so it also stands
 * for `index.de.html`, which some hosts shorten to `index.de`.
 */
export function fileAt(address: string): string {
  const path = address.replace(/[?#].*/, '');
  return /^(index(\.[\w-]+)*)?$/.test(path) ? 'index.html' : path;
}
