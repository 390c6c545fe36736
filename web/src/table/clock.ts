/** Time left as a ring shows it: plain seconds while they fit in two digits, and else 1:40. */
export function clockFace(seconds: number): string {
  if (seconds < 100) return String(seconds);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
