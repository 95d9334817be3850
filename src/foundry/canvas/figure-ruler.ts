import { z } from "zod";
import { dragAlong, endDrag } from "./dragging.ts";

const { TokenRuler } = foundry.canvas.placeables.tokens;
type Ruler = foundry.canvas.placeables.tokens.TokenRuler;
type Waypoint = foundry.canvas.placeables.tokens.TokenRuler.Waypoint;

/** The v13 types declare a planned movement as `unknown`. */
const planSchema = z.object({
  foundPath: z.array(z.object({ x: z.number(), y: z.number(), intermediate: z.boolean().optional() })),
});

/**
 * Passes a figure's dragged path to the rules, so that the overlay and the tip can show it. Foundry's own line is
 * hidden, as it ignores gaits, terrain and base contact. Other users' drags still show Foundry's line.
 */
export class FigureRuler extends TokenRuler {
  #isJudged = false;

  override refresh(data: foundry.canvas.placeables.tokens.TokenRuler.Data): void {
    const plan = planSchema.safeParse(data.plannedMovement[game.user.id]).data;
    if (this.#isJudged && !plan) endDrag();
    this.#isJudged = plan !== undefined && this.token.figure !== undefined;
    // On a grid Foundry adds a step for each square crossed. The drop leaves those out, so the preview must.
    dragAlong(
      this.token.document,
      plan?.foundPath.slice(1).filter(({ intermediate }) => !intermediate) ?? [],
    );
    super.refresh(data);
  }

  protected override _getWaypointLabelContext(
    ...context: Parameters<Ruler["_getWaypointLabelContext"]>
  ): ReturnType<Ruler["_getWaypointLabelContext"]> {
    return this.#isDrawn ? super._getWaypointLabelContext(...context) : undefined;
  }

  protected override _getSegmentStyle(waypoint: Waypoint): ReturnType<Ruler["_getSegmentStyle"]> {
    return { ...super._getSegmentStyle(waypoint), ...(!this.#isDrawn && { width: 0 }) };
  }

  protected override _getWaypointStyle(waypoint: Waypoint): ReturnType<Ruler["_getWaypointStyle"]> {
    return { ...super._getWaypointStyle(waypoint), ...(!this.#isDrawn && { radius: 0 }) };
  }

  protected override _getGridHighlightStyle(
    ...square: Parameters<Ruler["_getGridHighlightStyle"]>
  ): ReturnType<Ruler["_getGridHighlightStyle"]> {
    return { ...super._getGridHighlightStyle(...square), ...(!this.#isDrawn && { alpha: 0 }) };
  }

  /** A ruler must not reveal a hidden figure. */
  get #isDrawn(): boolean {
    return !this.#isJudged && (this.token.figure === undefined || this.token.isVisible);
  }
}
