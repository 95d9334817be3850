import type { Battle } from "../../rules/battle/battle.ts";
import { hashOf } from "../../rules/dice/hash.ts";
import { isRecord } from "../record.ts";

/** The same for two battles exactly when they stand alike, wherever each host keeps the picture. */
export function digestOf(battle: Battle): string {
  const picture = battle.picture && { ...battle.picture, source: "" };
  return hashOf(JSON.stringify({ ...battle, picture }, inOrder));
}

function inOrder(_key: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
