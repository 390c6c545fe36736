/** An unsteady finger lands twice in less than this. Typing "ll" or "44" takes even a quick one longer. */
const BOUNCE_MS = 120;

/**
 * Returns a test of whether a press only echoes the last one. It goes by the events' own times, so a
 * busy page that gets two real presses at once takes both.
 */
export function bounceFilter(): (key: unknown, event: Event) => boolean {
  let last: { key: unknown; at: number } | undefined;
  return (key, { timeStamp }) => {
    const bounced = last !== undefined && last.key === key && timeStamp - last.at < BOUNCE_MS;
    last = { key, at: timeStamp };
    return bounced;
  };
}
