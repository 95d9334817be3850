import { Container, Graphics, Sprite } from "pixi.js";
import type { Battle } from "../../rules/battle/battle.ts";
import { type Figure, isInPlay } from "../../rules/battle/figure.ts";
import { bearerOf, sideOf } from "../../rules/battle/forces.ts";
import { thingsSeenBy } from "../../rules/battle/knowledge.ts";
import { cutPath, lengthOf, type Path } from "../../rules/geometry/path.ts";
import { distance, toward } from "../../rules/geometry/point.ts";
import type { Journal } from "../../rules/journal/journal.ts";
import { holderOf, type Thing } from "../../rules/things/thing.ts";
import { paintRim } from "../art/rim.ts";
import { paintThing } from "../art/things.ts";
import type { BattleView } from "../battle-view.ts";
import { circle, drawPath } from "./ink.ts";
import { lastPathOf, pointOf, shareOf, type Slide } from "./slide.ts";
import { svgTexture } from "./textures.ts";

/** The width of the band that joins a thing to its holder, in centimetres. */
const BAND = 0.35;

/** One thing, with a rim in the colour of the side that held it last. */
class ThingPiece extends Container {
  readonly #rim = this.addChild(new Sprite(svgTexture(paintRim(0.05))));
  readonly #picture = this.addChild(new Sprite());
  #slide: (Slide & { readonly turn: number }) | undefined;

  constructor(public thing: Thing) {
    super();
  }

  update(battle: Battle, thing: Thing): void {
    this.thing = thing;
    const colour = battle.sides.find(({ id }) => id === thing.side)?.colour;
    this.#rim.visible = colour !== undefined && thing.state === "table";
    this.#rim.tint = colour ?? 0;
    this.#picture.texture = svgTexture(paintThing(thing.kind, thing.state));
    for (const sprite of [this.#rim, this.#picture]) {
      sprite.anchor.set(0.5);
      sprite.width = sprite.height = thing.base;
    }
  }

  slideAlong(path: Path, facing: number): void {
    this.#slide = { path, since: performance.now(), turn: ((facing - this.thing.facing + 540) % 360) - 180 };
  }

  /** Returns whether it is still sliding. */
  arrange(now: number): boolean {
    const share = this.#slide ? shareOf(this.#slide, now) : 1;
    if (share === 1) this.#slide = undefined;
    this.position.copyFrom(this.#slide ? pointOf(this.#slide, share) : this.thing.at);
    this.angle = this.thing.facing - (this.#slide?.turn ?? 0) * (1 - share);
    return this.#slide !== undefined;
  }
}

/** The wagons, guns and other things that this user may see. */
export class Things extends Container {
  readonly #bands = this.addChild(new Graphics());
  readonly #pieces = new Map<string, ThingPiece>();
  readonly #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  #isSliding = false;

  constructor(private readonly redraw: () => void) {
    super();
    this.sortableChildren = true;
    this.#bands.zIndex = -Infinity;
  }

  show({ battle, sides }: BattleView, journal: Journal): void {
    const things = thingsSeenBy(battle, sides);
    for (const [id, piece] of this.#pieces) {
      if (things.some((thing) => thing.id === id)) continue;
      piece.destroy({ children: true });
      this.#pieces.delete(id);
    }
    this.#bands.clear();
    for (const thing of things) {
      const piece = this.#pieces.get(thing.id) ?? this.addChild(new ThingPiece(thing));
      this.#pieces.set(thing.id, piece);
      const hasMoved = distance(piece.thing.at, thing.at) > 0 || piece.thing.facing !== thing.facing;
      if (hasMoved && !this.#reducedMotion.matches)
        piece.slideAlong(wayOf(piece.thing, thing, journal), thing.facing);
      piece.update(battle, thing);
      piece.zIndex = -thing.base;
      const holder = holdersBase(battle, thing);
      if (holder) this.#drawBand(thing, holder, sideOf(battle, holder.side).colour);
    }
    if (!this.#isSliding) this.#advance();
  }

  #drawBand(thing: Thing, { at, base }: Figure, colour: string): void {
    this.#bands
      .lineStyle(0)
      .beginFill(colour, 0.45)
      .drawPolygon(circle(thing.at, thing.base / 2))
      .endFill()
      .beginFill(colour)
      .drawPolygon(circle(at, base / 2 + BAND))
      .endFill()
      .lineStyle(Math.min(base, thing.base) * 0.7, colour);
    drawPath(this.#bands, [at, toward(thing.at, at, thing.base / 2 - BAND)]);
  }

  #advance(): void {
    if (this.destroyed) return;
    const now = performance.now();
    this.#isSliding = Array.from(this.#pieces.values(), (piece) => piece.arrange(now)).includes(true);
    this.#bands.visible = !this.#isSliding;
    if (this.#pieces.size > 0) this.redraw();
    if (this.#isSliding) requestAnimationFrame(() => this.#advance());
  }
}

/** Where things would stand after the drag that is under way. */
export class ThingGhosts extends Container<ThingPiece> {
  override alpha = 0.65;

  show(battle: Battle, things: readonly Thing[]): void {
    for (const spare of this.children.slice(things.length)) spare.destroy({ children: true });
    for (const [index, thing] of things.entries()) {
      const piece = this.children[index] ?? this.addChild(new ThingPiece(thing));
      piece.update(battle, thing);
      piece.arrange(0);
    }
  }
}

export function holdersBase(battle: Battle, thing: Thing): Figure | undefined {
  const holder = holderOf(battle, thing);
  return holder && isInPlay(holder) ? bearerOf(battle, holder) : undefined;
}

/** A thing goes round the corners that its holder turned, but not those that it has yet to reach. */
function wayOf(from: Thing, to: Thing, journal: Journal): Path {
  const led = to.heldBy === null ? undefined : lastPathOf(journal, to.heldBy);
  const end = led?.at(-1);
  const corners =
    led && end ? cutPath(led, Math.max(0, lengthOf(led) - distance(end, to.at))).slice(1, -1) : [];
  return [from.at, ...corners, to.at];
}
