/** The options of a `Choice`, from texts that are keyed by its values. */
export function optionsOf<Value extends string>(
  texts: Record<Value, { label: string; hint?: string }>,
): { value: Value; label: string; hint?: string }[] {
  return (Object.keys(texts) as Value[]).map((value) => ({ value, ...texts[value] }));
}
