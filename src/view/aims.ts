import { type Aim, placeOf, pointsFor, scoreOf } from "../rules/battle/aims.ts";
import type { Battle, Side } from "../rules/battle/battle.ts";
import { type Phrase, phrase } from "../rules/phrase.ts";
import { castOf, type Words } from "./words.ts";

/** A side's briefing, and what each of its aims is worth as things stand. */
export function presentAims(words: Words, battle: Battle, side: Side, open: boolean): object | undefined {
  if (side.aims.length === 0 && side.briefing === "") return undefined;
  return {
    open,
    briefing: words.name(side.briefing),
    score: words.text("forces.aims", { points: scoreOf(battle, side) }),
    list: side.aims.map((aim) => ({
      text: words.say(describeAim(words, battle, aim), castOf(battle)),
      points: words.number(pointsFor(battle, side, aim)),
    })),
  };
}

function describeAim(words: Words, battle: Battle, aim: Aim): Phrase {
  const points = words.signed(aim.points);
  const tagged = (tag: string): string => (words.has(`tag.${tag}`) ? `@tag.${tag}` : tag);
  const placed = (id: string): string => placeOf(battle, id)?.name ?? id;
  switch (aim.kind) {
    case "defeat":
      return aim.sides.length > 0
        ? phrase("aim.defeatSides", { points, sides: aim.sides.map((side) => ({ side })) })
        : phrase("aim.defeat", { points });
    case "hunt":
      return phrase("aim.hunt", { points, tag: tagged(aim.tag) });
    case "protect":
      return phrase("aim.protect", { points, tag: tagged(aim.tag) });
    case "hold":
      return phrase("aim.hold", { points, place: placed(aim.place) });
    case "bring":
      return aim.tag === null
        ? phrase("aim.reach", { points, place: placed(aim.place) })
        : phrase("aim.bring", { points, tag: tagged(aim.tag), place: placed(aim.place) });
    case "preserve":
      return phrase("aim.preserve", { points, share: { chance: aim.share } });
  }
}
