import { Container, type Sprite } from "pixi.js";
import type { Battle } from "../../rules/battle/battle.ts";
import { isOnTable } from "../../rules/battle/figure.ts";
import { findFigure } from "../../rules/battle/forces.ts";
import { type Cm, facingOf, type Point } from "../../rules/geometry/point.ts";
import { paintRim } from "../art/rim.ts";
import { paintThing } from "../art/things.ts";
import { spriteOf } from "./textures.ts";

/** Draws wagons, guns and other things, each with a ring in the colour of its last holder. Destroyed ones are darkened. */
export class Things extends Container {
  #shown: Battle["things"] | undefined;

  show(battle: Battle): void {
    if (battle.things === this.#shown) return;
    this.#shown = battle.things;
    for (const child of this.removeChildren()) child.destroy();
    for (const { kind, at, base, side, heldBy, state } of battle.things.filter(
      (thing) => thing.state !== "exited",
    )) {
      const colour = battle.sides.find(({ id }) => id === side)?.colour;
      const holder = findFigure(battle, heldBy ?? "");
      if (colour && state === "table") this.addPicture(paintRim(0.05), at, base).tint = colour;
      const picture = this.addPicture(paintThing(kind), at, base);
      if (holder && isOnTable(holder) && kind === "wagon") picture.angle = facingOf(at, holder.at);
      if (state === "destroyed") Object.assign(picture, { tint: 0x55483c, alpha: 0.6 });
    }
  }

  private addPicture(svg: string, at: Point, size: Cm): Sprite {
    return this.addChild(spriteOf(svg, at, size));
  }
}
