import { findRuleset } from "../../games/index.ts";
import type { Battle, Side } from "../../rules/battle/battle.ts";
import { type Name, type Phrase, phrase } from "../../rules/phrase.ts";
import { placeOf, pointsFor, scoreOf, type VictoryCondition } from "../../rules/victory/conditions.ts";
import { namesOf, type Words } from "../language/words.ts";

/** A side's briefing, and what each of its aims is worth as things stand. */
export function presentVictoryConditions(
  words: Words,
  battle: Battle,
  side: Side,
  open: boolean,
): object | undefined {
  if (side.aims.length === 0 && side.briefing === "") return undefined;
  const headcount = findRuleset(battle.ruleset)?.headcount;
  return {
    open,
    briefing: words.name(side.briefing),
    score: words.text("forces.aims", { points: scoreOf(battle, side, headcount) }),
    list: side.aims.map((condition) => ({
      text:
        words.say(describeCondition(words, battle, condition), namesOf(battle)) +
        (condition.eachRound ? ` (${words.text("aims.eachRound")})` : ""),
      points: words.number(pointsFor(battle, side, condition, headcount)),
    })),
  };
}

function describeCondition(words: Words, battle: Battle, condition: VictoryCondition): Phrase {
  const points = phrase("aim.points", {
    signed: words.signed(condition.points),
    count: Math.abs(condition.points),
  });
  const tagged = (tag: string): string => tagName(words, tag);
  const placed = (id: string): string => placeOf(battle, id)?.name ?? id;
  switch (condition.kind) {
    case "defeat":
      return condition.sides.length > 0
        ? phrase("aim.defeatSides", { points, sides: condition.sides.map((side) => ({ side })) })
        : phrase("aim.defeat", { points });
    case "hunt":
      return phrase("aim.hunt", { points, tag: tagged(condition.tag) });
    case "protect":
      return phrase("aim.protect", { points, tag: tagged(condition.tag) });
    case "hold":
      return phrase("aim.hold", { points, place: placed(condition.place) });
    case "bring":
      return condition.tag === null
        ? phrase("aim.reach", { points, place: placed(condition.place) })
        : phrase("aim.bring", { points, tag: tagged(condition.tag), place: placed(condition.place) });
    case "exit": {
      const edge = phrase(`edge.${condition.edge}`);
      return condition.tag === null
        ? phrase("aim.exit", { points, edge })
        : phrase("aim.exitWith", { points, edge, tag: tagged(condition.tag) });
    }
    case "award":
      return phrase("aim.award", { points, name: condition.name });
    case "preserve":
      return phrase("aim.preserve", { points, share: { chance: condition.share } });
  }
}

export function presentResult(words: Words, battle: Battle): { title: string; advice: string | undefined } {
  const winners = battle.result?.winners.map((side) => ({ side })) ?? [];
  return {
    title:
      winners.length === 0 ? words.text("note.drawn") : words.text("note.won", { winners }, namesOf(battle)),
    advice: battle.result ? words.text(`ending.${battle.result.reason}`) : undefined,
  };
}

export function tagName(words: Words, tag: string): Name {
  return words.has(`tag.${tag}`) ? `@tag.${tag}` : tag;
}
