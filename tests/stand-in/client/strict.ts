/** Logs as well as throws, so that a `catch` in the system cannot hide the gap. */
export function unmodelled(what: string): never {
  const error = new Error(`The stand-in does not model ${what}.`);
  console.error(error.message);
  throw error;
}

const PROBES = ["then", "toJSON", "nodeType"];

/** Throws on reading any member that is not there, except those that Foundry itself may lack. */
export function strict<T extends object>(name: string, members: T, mayBeAbsent: string[] = []): T {
  return new Proxy(members, {
    get(target, key) {
      const known =
        typeof key === "symbol" || key in target || PROBES.includes(key) || mayBeAbsent.includes(key);
      return known ? (Reflect.get(target, key) as unknown) : unmodelled(`${name}.${key}`);
    },
  });
}
