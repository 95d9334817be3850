/** What a player reads about a thing. */
import type { Battle } from "../battle/battle.ts";
import { findFigure } from "../battle/forces.ts";
import { applicablePhrases, type Phrase, phrase } from "../phrase.ts";
import { crewAtHand } from "./crew.ts";
import { hasThingTables, paceLeft, type Thing, type WithThings } from "./thing.ts";

const HIGHEST_FACE = 6;

/** What a thing is and needs. Pass the battle as the reader knows it, so that no hidden figure is counted. */
export function factsOfThing(battle: Battle, thing: Thing): Phrase[] {
  if (thing.state !== "table") return [phrase(`thing.${thing.state}`)];
  if (!hasThingTables(battle)) return [];
  const { reach, kinds } = battle.tables.things;
  const { pace, crew, destroyedOn, bulky, cover, height } = kinds[thing.kind];
  const holder = thing.heldBy === null ? undefined : findFigure(battle, thing.heldBy);
  const crews = (holder ? [holder.side] : battle.sides.map(({ id }) => id)).map(
    (side) => crewAtHand(battle, thing, side).length,
  );
  return applicablePhrases(
    holder && holder.presence !== "unseen"
      ? phrase("thing.heldBy", { figure: { figure: holder.id } })
      : phrase("thing.loose", { reach }),
    phrase("thing.pace", { pace, left: paceLeft(battle, thing) }),
    crew > 1 && phrase("thing.crew", { crew, reach, present: Math.max(...crews) }),
    ...(thing.kind === "gun" ? factsOfGun(battle, thing) : []),
    bulky && phrase("thing.bulky"),
    cover !== "none" && phrase(`thing.cover.${cover}`, { height }),
    destroyedOn > HIGHEST_FACE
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
