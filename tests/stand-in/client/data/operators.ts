import { isPlain, type Data } from "../../plain.ts";
import { isV14 } from "../session.ts";

export class ForcedDeletion {
  readonly operator = "ForcedDeletion";
}

export class ForcedReplacement {
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }
  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

export const _del = new ForcedDeletion();

/** Turns v14's operators into v13's special keys, which the stand-in uses within. */
export function toSpecialKeys(changes: Data): Data {
  return Object.fromEntries(
    Object.entries(changes).map(([key, value]) => {
      if (isV14 && /^[-=]=/.test(key))
        console.error(`The key "${key}" is deprecated in v14: use _del or _replace.`);
      if (value instanceof ForcedDeletion) return [`-=${key}`, null];
      if (value instanceof ForcedReplacement) return [`==${key}`, value.value];
      return [key, isPlain(value) ? toSpecialKeys(value) : value];
    }),
  );
}

/** Changes as this generation shows them to hooks. */
export function fromSpecialKeys(changes: Data): Data {
  if (!isV14) return changes;
  return Object.fromEntries(
    Object.entries(changes).map(([key, value]) => {
      if (key.startsWith("-=")) return [key.slice(2), _del];
      if (key.startsWith("==")) return [key.slice(2), new ForcedReplacement(value)];
      return [key, isPlain(value) ? fromSpecialKeys(value) : value];
    }),
  );
}
