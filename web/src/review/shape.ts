// The few checks that describe a saved game. Fields that a shape doesn't name are ignored.

export type Check = (value: unknown) => boolean;

export const flag: Check = (value) => typeof value === 'boolean';

export function whole(most: number): Check {
  return (value) => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;
}

export function text(longest: number): Check {
  return (value) => typeof value === 'string' && value.length <= longest;
}

export function oneOf(values: readonly unknown[]): Check {
  return (value) => values.includes(value);
}

export function nullable(check: Check): Check {
  return (value) => value === null || check(value);
}

export function optional(check: Check): Check {
  return (value) => value === undefined || check(value);
}

export function list(item: Check, fewest: number, most: number): Check {
  return (value) =>
    Array.isArray(value) && value.length >= fewest && value.length <= most && value.every(item);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** The checks of a type's fields, so that a new field can't go unchecked. */
export type Shape<T> = { [Field in keyof T]-?: Check };

export function object<T>(shape: Shape<T>): Check {
  const fields = Object.entries<Check>(shape);
  return (value) => isObject(value) && fields.every(([field, check]) => check(value[field]));
}

/** An object whose `type` chooses its shape. */
export function tagged<T extends { type: string }>(shapes: {
  [Type in T['type']]: Shape<Omit<Extract<T, { type: Type }>, 'type'>>;
}): Check {
  const checks = new Map<unknown, Check>(
    Object.entries(shapes).map(([type, shape]) => [type, object(shape as Shape<object>)]),
  );
  return (value) => isObject(value) && (checks.get(value.type)?.(value) ?? false);
}
