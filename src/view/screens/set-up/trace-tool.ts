import type { Graphics } from "pixi.js";
import type { Picture } from "../../../rules/battle/battle.ts";
import { distance, type Point } from "../../../rules/geometry/point.ts";
import type { Outline } from "../../../rules/geometry/polygon.ts";
import type { Hand } from "../../hand/hand.ts";
import type { Tool } from "../../hand/tool.ts";
import type { Host } from "../../host.ts";
import { errorPhrase } from "../../language/errors.ts";
import { circle, closed, drawDashes, drawEdged, drawPath, INK } from "../../overlay/ink.ts";
import type { Stroke } from "../../scan/trace/hints.ts";
import type { Marks, Tracer } from "../../scan/tracer.ts";
import { Pen } from "./pen.ts";
import { rectangleBetween } from "./shapes.ts";

/** In pixels of the screen: how far apart a stroke's points are, and how wide it is drawn. */
const [SPACING, STROKE] = [5, 4];

/** Proposes the outline of a piece from a box round it, and mends it by strokes. Nothing changes until it is accepted. */
export class TraceTool implements Tool {
  readonly id = "trace";
  /** Whether the next stroke adds or takes away. */
  adds = true;
  #marks: Marks | undefined;
  #outlines: readonly Outline[] = [];
  #isBusy = false;
  #stroke: Point[] | undefined;
  #pixel = 0.1;
  #opened: { readonly source: string; readonly tracer: Promise<Tracer> } | undefined;
  readonly #pen: Pen;

  constructor(private readonly hand: Hand) {
    this.#pen = new Pen(
      this.id,
      hand,
      "looseBox",
      (box) => this.mark({ box, strokes: [] }),
      rectangleBetween,
    );
    // A failure is told at the first trace, which tries again.
    const picture = hand.battle?.picture;
    if (picture) this.tracerOf(picture).catch(() => undefined);
  }

  get step(): "box" | "busy" | "found" | "nothing" {
    if (!this.#marks) return "box";
    return this.#isBusy ? "busy" : this.#outlines.length > 0 ? "found" : "nothing";
  }

  get outlines(): readonly Outline[] {
    return this.#outlines;
  }

  get hasStrokes(): boolean {
    return Boolean(this.#marks?.strokes.length);
  }

  hint(): string {
    const { words } = this.hand.host;
    if (!this.#marks) return words.text("trace.step.box");
    return words.text(this.adds ? "trace.addHint" : "trace.takeHint");
  }

  press(at: Point): void {
    if (this.#marks) this.#stroke = [at];
    else this.#pen.press(at);
  }

  move(at: Point): void {
    const last = this.#stroke?.at(-1);
    if (!last) this.#pen.move(at);
    else if (distance(last, at) >= SPACING * this.#pixel) this.#stroke?.push(at);
  }

  release(at: Point): void {
    const [marks, path] = [this.#marks, this.#stroke];
    this.#stroke = undefined;
    if (marks && path)
      this.mark({ ...marks, strokes: [...marks.strokes, { adds: this.adds, path: [...path, at] }] });
    else this.#pen.release(at);
  }

  undoStroke(): void {
    if (this.#marks) this.mark({ ...this.#marks, strokes: this.#marks.strokes.slice(0, -1) });
  }

  /** Makes ready for another box. */
  clear(): void {
    this.#marks = undefined;
    this.#outlines = [];
    this.adds = true;
  }

  draw(graphics: Graphics, pixel: number): void {
    this.#pixel = pixel;
    if (!this.#marks) {
      this.#pen.draw(graphics, pixel);
      return;
    }
    const box = closed(rectangleBetween(this.#marks.box));
    drawEdged(graphics, INK.chalk, pixel, () => drawDashes(graphics, box, 6 * pixel));
    for (const outline of this.#outlines) {
      graphics
        .beginFill(INK.gold, 0.25)
        .drawPolygon([...outline])
        .endFill();
      drawEdged(graphics, INK.gold, 2 * pixel, () => drawPath(graphics, closed(outline)));
    }
    const drawing: Stroke[] = this.#stroke ? [{ adds: this.adds, path: this.#stroke }] : [];
    for (const { adds, path } of [...this.#marks.strokes, ...drawing])
      drawEdged(graphics, adds ? INK.legal : INK.illegal, STROKE * pixel, () => {
        // A click is a stroke too, and shows as a dot.
        for (const start of path.slice(0, 1)) drawPath(graphics, closed(circle(start, (STROKE / 2) * pixel)));
        drawPath(graphics, path);
      });
  }

  private mark(marks: Marks): void {
    const { hand } = this;
    const { table, picture } = hand.battle ?? {};
    if (!table || !picture) return;
    this.#marks = marks;
    this.#isBusy = true;
    hand.notify("selection");
    const isLatest = (): boolean => this.#marks === marks;
    void this.tracerOf(picture)
      .then(async (tracer) => (isLatest() ? tracer.trace(table, marks) : []))
      .then(
        (outlines) => {
          if (!isLatest()) return;
          this.#outlines = outlines;
          this.#isBusy = false;
        },
        (error: unknown) => {
          if (isLatest()) this.clear();
          this.#opened = undefined;
          hand.tell(errorPhrase(error));
        },
      )
      .finally(() => hand.notify("selection"));
  }

  /** An undo, or another GM, can change the picture while the tool is in hand. */
  private tracerOf({ source }: Picture): Promise<Tracer> {
    if (this.#opened?.source !== source)
      this.#opened = { source, tracer: openTracer(this.hand.host, source) };
    return this.#opened.tracer;
  }
}

async function openTracer(host: Host, source: string): Promise<Tracer> {
  const [{ Tracer }, response] = await Promise.all([
    import("../../scan/tracer.ts"),
    fetch(await host.pictureUrl(source)),
  ]);
  return Tracer.open(await response.blob(), source);
}
