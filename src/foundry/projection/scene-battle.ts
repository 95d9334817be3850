import type { Battle } from "../../rules/battle/battle.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { Words } from "../../view/language/words.ts";
import { stableId } from "../data/ids.ts";
import type { Frame } from "./frame.ts";

/** A battle, with everything needed to generate its documents. */
export interface SceneBattle {
  /** The battle's id, from which the ids of its documents are derived. */
  readonly id: string;
  readonly sceneId: string;
  readonly ruleset: Ruleset;
  readonly battle: Battle;
  readonly frame: Frame;
  readonly words: Words;
}

/** A cache: every token looks up its id on each refresh, and hashing that often is too slow. */
const embeddedIds = new Map<string, string>();

/** Returns the document id for a figure, wall or area. One that was created from a document keeps that id. */
export function embeddedId(id: string): string {
  const known = embeddedIds.get(id) ?? (/^[a-z\d]{16}$/i.test(id) ? id : stableId(id));
  embeddedIds.set(id, known);
  return known;
}

/** Foundry refuses a document with a blank name. */
export function titleOf({ battle, words }: Pick<SceneBattle, "battle" | "words">): string {
  return words.name(battle.name).trim() || words.text("foundry.unnamedBattle");
}
