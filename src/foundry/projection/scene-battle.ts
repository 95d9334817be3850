import type { Battle } from "../../rules/battle/battle.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { Words } from "../../view/language/words.ts";
import { stableId } from "../data/ids.ts";
import type { Frame } from "./frame.ts";

/** A battle about to be shown as documents. */
export interface SceneBattle {
  /** The battle's id, from which the ids of its documents follow. */
  readonly id: string;
  readonly sceneId: string;
  readonly ruleset: Ruleset;
  readonly battle: Battle;
  readonly frame: Frame;
  readonly words: Words;
}

/** Every token asks for its id whenever it is refreshed, which is too often to hash. */
const embeddedIds = new Map<string, string>();

/** The id within its scene of a figure, wall or area. One that began as a document keeps that document's id. */
export function embeddedId(id: string): string {
  const known = embeddedIds.get(id) ?? (/^[a-z\d]{16}$/i.test(id) ? id : stableId(id));
  embeddedIds.set(id, known);
  return known;
}

/** Foundry refuses a document with a blank name. */
export function titleOf({ battle, words }: Pick<SceneBattle, "battle" | "words">): string {
  return words.name(battle.name).trim() || words.text("foundry.unnamedBattle");
}
