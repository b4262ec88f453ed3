const isEmpty = (value: unknown) => Array.isArray(value) && value.length === 0;

/** Stored JSON leaves out what has its default value. That keeps it small, and a field that is added later reads as its default. */
export function withoutDefaults<T extends object>(value: T, defaults: Partial<T>): Partial<T> {
  const differs = ([name, field]: [string, unknown]) => {
    const usual = defaults[name as keyof T];
    return field !== usual && !(isEmpty(field) && isEmpty(usual));
  };
  return Object.fromEntries(Object.entries(value).filter(differs)) as Partial<T>;
}
