import type { Battle, Side } from "../../rules/battle/battle.ts";
import { type Name, type Phrase, phrase } from "../../rules/phrase.ts";
import { isRandomId } from "../../rules/references/fields.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { type Aim, type Earning, earningsOf, placeOf, scoreOf } from "../../rules/victory/aims.ts";
import { sidesStanding } from "../../rules/victory/victory.ts";
import { namesOf, type Words } from "../language/words.ts";

export interface AimsView {
  readonly briefing: string;
  readonly score: string;
  readonly list: readonly { readonly text: string; readonly points: string }[];
}

/** Returns a side's briefing, and the current score of each of its aims. */
export function presentAims(
  words: Words,
  { headcount }: Ruleset,
  battle: Battle,
  side: Side,
): AimsView | undefined {
  const earnings = earningsOf(battle, side, headcount).filter(
    ({ points, isFormer }) => !isFormer || points !== 0,
  );
  const textOf = ({ aim, isFormer }: Earning): string => {
    const text = aimText(words, battle, aim);
    if (isFormer) return words.text("aim.former", { aim: text });
    return aim.counted && !aim.eachRound
      ? words.text("aim.further", { aim: text, counted: aim.counted })
      : text;
  };
  if (earnings.length === 0 && side.briefing === "") return undefined;
  return {
    briefing: words.name(side.briefing),
    score: words.text("forces.aims", { points: scoreOf(battle, side, headcount) }),
    list: earnings.map((each) => ({ text: textOf(each), points: words.number(each.points) })),
  };
}

export function aimText(words: Words, battle: Battle, aim: Aim): string {
  const text = words.say(describeAim(words, battle, aim), namesOf(battle));
  return aim.eachRound ? `${text} (${words.text("aims.eachRound")})` : text;
}

function describeAim(words: Words, battle: Battle, aim: Aim): Phrase {
  const points = phrase("aim.points", {
    signed: words.signed(aim.points),
    count: Math.abs(aim.points),
  });
  const tagged = (tag: string): string => tagName(words, tag);
  const placed = (id: string): string =>
    placeOf(battle, id)?.name ?? (isRandomId(id) ? "@reference.gone" : id);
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
    case "exit": {
      const edge = phrase(`edge.${aim.edge}`);
      return aim.tag === null
        ? phrase("aim.exit", { points, edge })
        : phrase("aim.exitWith", { points, edge, tag: tagged(aim.tag) });
    }
    case "award":
      return phrase("aim.award", { points, name: aim.name });
    case "preserve":
      return phrase("aim.preserve", { points, share: { chance: aim.share } });
  }
}

export function presentResult(words: Words, battle: Battle): { title: string; advice: string | undefined } {
  const winners = battle.result?.winners.map((side) => ({ side })) ?? [];
  const teams = new Set(sidesStanding(battle).map(({ team }) => team));
  const reason = battle.result?.reason === "points" && teams.size < 2 ? "escape" : battle.result?.reason;
  return {
    title:
      winners.length === 0 ? words.text("note.drawn") : words.text("note.won", { winners }, namesOf(battle)),
    advice: reason && words.text(`ending.${reason}`),
  };
}

export function tagName(words: Words, tag: string): Name {
  return words.has(`tag.${tag}`) ? `@tag.${tag}` : tag;
}
