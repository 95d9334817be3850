import { Container, Sprite } from "pixi.js";
import { type Figure, isFighter } from "../../rules/battle/figure.ts";
import { joinedTo, sideOf, squadOf } from "../../rules/battle/forces.ts";
import { between, type Cm, type Point, step } from "../../rules/geometry/point.ts";
import { sidesDue } from "../../rules/journal/journal.ts";
import { type Marker, markersOf } from "../../rules/ruleset/marker.ts";
import { type Counter, counterOf, paintCounter } from "../art/counter.ts";
import { type FigurePainter, isPhoto } from "../art/figure.ts";
import { paintMarker } from "../art/marker.ts";
import { paintPortrait } from "../art/portrait.ts";
import { DISC, paintRim } from "../art/rim.ts";
import type { BattleView } from "../battle-view.ts";
import type { Session } from "../session/session.ts";
import { counterSize } from "./counter-size.ts";
import { INK } from "./ink.ts";
import { spriteOf } from "./textures.ts";

const EARTH = 0x4a3d2c;
const CENTRE: Point = { x: 0, y: 0 };

/** Everything that a badge shows. The badge is redrawn only when this changes. */
interface Appearance {
  readonly base: Cm;
  readonly rim: Cm;
  readonly colour: string;
  readonly markers: readonly Marker[];
  readonly crew: readonly string[];
  readonly facing: number;
  /** A Foundry token can show only a file, so a photo is laid over it. */
  readonly photo: string | undefined;
  /** Whether it has already acted in its side's current move. */
  readonly done: boolean;
  readonly emblem: Counter | undefined;
  /** When zoomed out, the emblem replaces the figure and is drawn at this size. */
  readonly counter: Cm | undefined;
  /** Its picture, if it lies on the ground. */
  readonly lying: string | undefined;
}

/** What both hosts draw over a figure's picture: its side's rim, its crew and its markers. In centimetres. */
export class FigureBadge extends Container {
  #shown = "";

  show(session: Session, figure: Figure): void {
    const { view } = session;
    const appearance =
      view && figure.presence === "table" && session.sees(figure)
        ? appearanceOf(session.host.painter, view, figure, session.smallestLegible.value)
        : undefined;
    const key = appearance ? JSON.stringify(appearance) : "";
    if (key === this.#shown) return;
    this.#shown = key;
    for (const child of this.removeChildren()) child.destroy();
    if (appearance) this.draw(session.host.painter, appearance);
  }

  private draw(
    painter: FigurePainter,
    { base, rim, colour, markers, crew, facing, photo, done, emblem, counter, lying }: Appearance,
  ): void {
    if (photo) this.addPicture(painter.paintFigure(photo, colour), CENTRE, base).name = "photo";
    if (lying) {
      this.addPicture(DISC, CENTRE, base).tint = EARTH;
      Object.assign(this.addPicture(lying, CENTRE, base), { height: base * 0.55, angle: -20 });
    }
    this.addPicture(paintRim(rim / base), CENTRE, base).tint = colour;
    if (done) Object.assign(this.addPicture(DISC, CENTRE, base), { tint: INK.shadow, alpha: 0.38 });

    const forward = ((facing + 90) * Math.PI) / 180;
    for (const [index, art] of crew.entries()) {
      const howdah = step(CENTRE, forward, -0.12 * base);
      const seat =
        crew.length === 1 ? howdah : step(howdah, forward + (2 * Math.PI * index) / crew.length, 0.14 * base);
      this.addPicture(painter.paintCrew(art, colour), seat, base * 0.34).angle = facing;
    }

    if (emblem) {
      const small = Math.min(1.6, base * 0.42) * (emblem.leader ? 1.25 : 1);
      const picture = this.addPicture(
        paintCounter(emblem),
        counter ? CENTRE : step(CENTRE, 0.75 * Math.PI, base * 0.45),
        counter ?? small,
      );
      if (counter && done) picture.tint = 0x999999;
      if (counter && lying) Object.assign(picture, { height: counter * 0.6, angle: -20 });
    }
    // When zoomed out, the markers are scaled up with the emblem.
    const { size, places } = markerPlaces(base, markers.length);
    const scale = (counter ?? base) / base;
    for (const [index, marker] of markers.entries())
      this.addPicture(
        paintMarker(marker),
        between(CENTRE, places[index] ?? CENTRE, scale),
        size * scale,
      ).name = marker.id;
  }

  private addPicture(svg: string, at: Point, size: Cm): Sprite {
    return this.addChild(spriteOf(svg, at, size));
  }
}

/** Markers sit on the rim, clockwise from the top right. Several shrink and stand further out, to leave the figure in view. */
function markerPlaces(base: Cm, count: number): { size: Cm; places: Point[] } {
  const usual = Math.min(base * 0.62, 1.25 + base * 0.12) * (count > 2 ? 0.78 : 1);
  const radius = base / 2 + (count > 1 ? usual * 0.25 : 0);
  const turn = Math.min(2 * Math.asin(usual / 2 / radius), (2 * Math.PI) / Math.max(1, count));
  const places = Array.from({ length: count }, (_, index) =>
    step(CENTRE, -Math.PI / 4 + index * turn, radius),
  );
  return { size: 2 * radius * Math.sin(turn / 2), places };
}

function appearanceOf(
  painter: FigurePainter,
  { battle, ruleset }: BattleView,
  figure: Figure,
  legible: Cm,
): Appearance {
  const squad = squadOf(battle, figure.squad);
  const hasEmblem = isFighter(figure) && !battle.table.squares;
  const isDue = sidesDue({ ruleset, battle }).includes(figure.side);
  const crew = figure.kind === "elephant" ? joinedTo(battle, figure) : [];
  return {
    base: figure.base,
    // A campaign map is viewed at a lower zoom, so its rims are thicker.
    rim: battle.table.squares ? figure.base * 0.1 : figure.base ** 0.5 * 0.1,
    colour: sideOf(battle, figure.side).colour,
    markers: markersOf(ruleset.markers, battle, figure),
    photo: isPhoto(figure.art) ? figure.art : undefined,
    crew: crew.map(({ art }) => art),
    facing: crew.length > 0 ? figure.facing : 0,
    emblem: hasEmblem ? counterOf(battle, squad, squad.leader === figure.id) : undefined,
    counter: hasEmblem ? counterSize(figure.base, legible) : undefined,
    lying: ruleset.lies?.(figure) && paintPortrait(painter, battle, figure),
    done: isDue && !battle.pending && !ruleset.isReady(battle, figure),
  };
}
