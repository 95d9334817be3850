export type Data = Record<string, unknown>;

export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** Copies plain objects and arrays; class instances are shared, as in Foundry. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlain(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy as T;
}

/** Objects merge and arrays are replaced whole; `-=key` deletes and `==key` replaces. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    const current = target[key];
    if (key.startsWith("-=")) {
      if (value !== null) throw new Error(`The deletion key ${key} needs the value null.`);
      Reflect.deleteProperty(target, key.slice(2));
    } else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else if (isPlain(value)) target[key] = applyChanges(isPlain(current) ? current : {}, value);
    else if (value !== undefined) target[key] = deepClone(value);
  }
  return target;
}

/** An embedded collection written through its parent is merged by id, not replaced. */
export function mergeById(current: Data[], changes: Data[]): Data[] {
  const merged = new Map(current.map((entry) => [entry._id, deepClone(entry)]));
  for (const change of changes) merged.set(change._id, applyChanges(merged.get(change._id) ?? {}, change));
  return [...merged.values()];
}

export function randomID(length = 16): string {
  const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => alphabet.charAt(byte % alphabet.length)).join("");
}
