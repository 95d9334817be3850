import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Battle } from "../../rules/battle/battle.ts";

/** The same for two battles exactly when they stand alike, wherever each host keeps the picture. */
export function digestOf(battle: Battle): string {
  const picture = battle.picture && { ...battle.picture, source: "" };
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify({ ...battle, picture }, inOrder))));
}

function inOrder(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
