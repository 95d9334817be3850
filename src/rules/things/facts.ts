/** What a player reads about a thing. */
import type { Battle } from "../battle/battle.ts";
import { applicablePhrases, type Phrase, phrase } from "../phrase.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import { crewAtHand, type HasHandsFree } from "./crew.ts";
import { chanceToScore } from "./score.ts";
import { hasThingTables, holderOf, paceLeft, type Thing, type WithThings } from "./thing.ts";

/** What a thing is and needs. Pass the battle as the reader knows it, so that no hidden figure is counted. */
export function factsOfThing(ruleset: Ruleset, battle: Battle, thing: Thing): Phrase[] {
  if (thing.state !== "table") return [phrase(`thing.${thing.state}`)];
  if (!hasThingTables(battle)) return [];
  const { reach, kinds } = battle.tables.things;
  const { pace, crew, destroyedOn, bulky, cover, height } = kinds[thing.kind];
  const holder = holderOf(battle, thing);
  const hasHandsFree: HasHandsFree<WithThings> = (...args) => ruleset.hasHandsFree?.(...args) !== false;
  const crews = (holder ? [holder.side] : battle.sides.map(({ id }) => id)).map(
    (side) => crewAtHand(battle, thing, side, hasHandsFree).length,
  );
  return applicablePhrases(
    holder
      ? phrase(hasHandsFree(battle, holder) ? "thing.heldBy" : "thing.heldLoosely", {
          figure: { figure: holder.id },
        })
      : phrase("thing.loose", { reach }),
    phrase("thing.pace", { pace, left: paceLeft(battle, thing) }),
    crew > 1 && phrase("thing.crew", { crew, reach, present: Math.max(...crews) }),
    ...(thing.kind === "gun" ? factsOfGun(battle, thing) : []),
    bulky && phrase("thing.bulky"),
    cover !== "none" && phrase(`thing.cover.${cover}`, { height }),
    chanceToScore(destroyedOn) === 0
      ? phrase("thing.indestructible")
      : phrase("thing.destroyedOn", { needs: destroyedOn }),
  );
}

function factsOfGun({ tables, round, stage }: Battle<WithThings>, { firedIn }: Thing): Phrase[] {
  const { range, hitsOn, blast } = tables.things.gun;
  return applicablePhrases(
    phrase("thing.range", { range, needs: hitsOn }),
    phrase("thing.blast", { blast }),
    stage === "playing" && phrase(firedIn === round ? "thing.fired" : "thing.notFired"),
  );
}
