import type { Graphics } from "pixi.js";
import type { Battle, Picture } from "../../../rules/battle/battle.ts";
import type { Point } from "../../../rules/geometry/point.ts";
import type { Outline } from "../../../rules/geometry/polygon.ts";
import { INK } from "../../overlay/ink.ts";
import type { Hand } from "../../hand/hand.ts";
import type { Tool } from "../../hand/tool.ts";
import { errorPhrase } from "../../language/errors.ts";
import { closed, drawEdged, drawPath } from "../../overlay/ink.ts";
import { decodePicture, pixelsOf } from "../../scan/canvas.ts";
import type { Tracer } from "../../scan/trace.ts";

/** The picture is looked at in this many pixels along its longer side. */
const TRACED_FROM = 600;

/** Proposes outlines from the colours under a click. Nothing changes until the GM accepts them. */
export class TraceTool implements Tool {
  readonly id = "trace";
  width = 0;
  widest = 0;
  takesAll = false;
  #found: ReturnType<Tracer["trace"]> | undefined;
  readonly #tracer: Promise<Tracer>;

  constructor(
    private readonly hand: Hand,
    { table }: Battle,
    { source }: Picture,
  ) {
    this.#tracer = (async () => {
      const [tracing, response] = await Promise.all([
        import("../../scan/trace.ts"),
        fetch(await hand.host.pictureUrl(source)),
      ]);
      this.widest = tracing.WIDEST;
      return new tracing.Tracer(
        pixelsOf(await decodePicture(await response.blob(), source, TRACED_FROM)),
        table,
      );
    })();
    this.#tracer.catch((error: unknown) => hand.tell(errorPhrase(error)));
  }

  /** The one that was clicked comes first. */
  get alike(): readonly Outline[] {
    return this.#found?.outlines(this.width).filter(({ length }) => length > 2) ?? [];
  }

  get outlines(): readonly Outline[] {
    return this.alike.slice(0, this.takesAll ? undefined : 1);
  }

  get isProposing(): boolean {
    return this.#found !== undefined;
  }

  hint(): string {
    return this.hand.host.words.text("terrain.traceHint");
  }

  press(at: Point): void {
    const trace = (tracer: Tracer): void => {
      this.#found = tracer.trace(at);
      [this.width, this.takesAll] = [this.#found.likeliest, false];
      this.hand.notify("selection");
    };
    this.#tracer.then(trace, (error: unknown) => this.hand.tell(errorPhrase(error)));
  }

  clear(): void {
    this.#found = undefined;
  }

  draw(graphics: Graphics, pixel: number): void {
    for (const outline of this.outlines) {
      graphics
        .beginFill(INK.gold, 0.25)
        .drawPolygon([...outline])
        .endFill();
      drawEdged(graphics, INK.gold, 2 * pixel, () => drawPath(graphics, closed(outline)));
    }
  }
}
