import type { Battle } from "../../rules/battle/battle.ts";
import { hashOf } from "../../rules/dice/hash.ts";
import { isRecord } from "../record.ts";

/** A hash of a battle's state. It ignores the picture's source, which differs between hosts. */
export function digestOf(battle: Battle): string {
  const picture = battle.picture && { ...battle.picture, source: "" };
  return hashOf(JSON.stringify({ ...battle, picture }, inOrder));
}

function inOrder(_key: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
