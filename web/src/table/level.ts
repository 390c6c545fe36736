import type { Rules, View } from '../wire';

/** How hard this seat's next challenge would be. In a round, everyone's passes count. */
export function levelOf(rules: Rules, { challenges_passed: passed }: View, seat: number): number {
  const counted = rules.first_out_loses ? passed : passed.slice(seat, seat + 1);
  return counted.reduce((level, passes) => level + passes, rules.first_level);
}
