import { untracked } from "@preact/signals";
import { Container, Sprite } from "pixi.js";
import type { Battle } from "../../rules/battle/battle.ts";
import { type Figure, type FigureId, isOnTable } from "../../rules/battle/figure.ts";
import type { Journal } from "../../rules/journal/journal.ts";
import { endOf } from "../../rules/geometry/path.ts";
import type { Point } from "../../rules/geometry/point.ts";
import { paintPortrait } from "../../view/art/portrait.ts";
import { DISC } from "../../view/art/rim.ts";
import type { Session } from "../../view/session/session.ts";
import { FigureBadge } from "../../view/overlay/figure-badge.ts";
import { INK } from "../../view/overlay/ink.ts";
import { lastPathOf, pointOf, shareOf, type Slide } from "../../view/overlay/slide.ts";
import { svgTexture } from "../../view/overlay/textures.ts";

const SHADOW = { x: 0.1, y: 0.16, tint: INK.shadow, alpha: 0.35 };

/** One miniature. Its badge is in a layer of its own, so that no neighbour hides its markers. */
class Piece extends Container {
  readonly badge = new FigureBadge();
  readonly #shadow = this.addChild(new Sprite(svgTexture(DISC)));
  readonly #picture = this.addChild(new Sprite());
  /** Where it stands, or is sliding to. */
  goal: Point | undefined;
  slide: Slide | undefined;

  update(session: Session, battle: Battle, figure: Figure): void {
    const { base, facing, hidden } = figure;
    this.#shadow.anchor.set(0.5);
    Object.assign(this.#shadow, { ...SHADOW, width: base + 0.08, height: base + 0.08 });
    this.#picture.texture = svgTexture(paintPortrait(session.host.painter, battle, figure));
    this.#picture.anchor.set(0.5);
    Object.assign(this.#picture, { width: base, height: base, angle: facing });
    this.alpha = hidden ? 0.5 : 1;
    this.badge.show(session, figure);
  }

  standAt({ x, y }: Point): void {
    this.position.set(x, y);
    this.badge.position.set(x, y);
  }
}

/** The figures on the table. One that is moved by anything but a drag slides there, so that the eye can follow. */
export class Pieces extends Container {
  readonly #figures = this.addChild(new Container());
  readonly #badges = this.addChild(new Container());
  readonly #pieces = new Map<FigureId, Piece>();
  readonly #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  show(session: Session, journal: Journal | undefined): void {
    const standing =
      journal?.battle.figures.filter((figure) => isOnTable(figure) && session.sees(figure)) ?? [];
    const ids = new Set(standing.map(({ id }) => id));
    for (const [id, piece] of this.#pieces) {
      if (ids.has(id)) continue;
      piece.badge.destroy({ children: true });
      piece.destroy({ children: true });
      this.#pieces.delete(id);
    }
    if (!journal) return;
    // Untracked, or every figure would be redrawn in each frame of a drag.
    const drag = untracked(() => session.pointer.drag);
    for (const figure of standing) {
      const piece = this.#pieces.get(figure.id) ?? this.add(figure.id);
      piece.update(session, journal.battle, figure);
      const dragged = drag?.moves.some((move) => move.figure === figure.id) ?? false;
      if (piece.goal && piece.goal !== figure.at && !dragged && !this.#reducedMotion.matches) {
        piece.slide = {
          path: lastPathOf(journal, figure.id) ?? [piece.goal, figure.at],
          since: performance.now(),
        };
      }
      piece.goal = figure.at;
    }
  }

  /** Positions each piece for this frame. Returns whether any is still sliding. */
  arrange(session: Session, now: number): boolean {
    const carried = new Map(session.pointer.drag?.moves.map(({ figure, path }) => [figure, endOf(path)]));
    let sliding = false;
    for (const [id, piece] of this.#pieces) {
      const share = piece.slide ? shareOf(piece.slide, now) : 1;
      if (share >= 1) piece.slide = undefined;
      const at = carried.get(id) ?? (piece.slide ? pointOf(piece.slide, share) : piece.goal);
      if (at) piece.standAt(at);
      sliding ||= piece.slide !== undefined;
    }
    return sliding;
  }

  private add(id: FigureId): Piece {
    const piece = this.#figures.addChild(new Piece());
    this.#badges.addChild(piece.badge);
    this.#pieces.set(id, piece);
    return piece;
  }
}
