import { signal } from "@preact/signals";
import type { Graphics } from "pixi.js";
import type { Battle, Picture } from "../../../rules/battle/battle.ts";
import { startOf } from "../../../rules/geometry/path.ts";
import { distance, type Point } from "../../../rules/geometry/point.ts";
import { contains, type Outline } from "../../../rules/geometry/polygon.ts";
import type { Session } from "../../session/session.ts";
import type { Tool } from "../../session/pointer/tool.ts";
import type { Host } from "../../host.ts";
import { errorPhrase } from "../../language/errors.ts";
import { circle, closed, drawDashes, drawOutlined, drawPath, INK } from "../../overlay/ink.ts";
import type { Stroke } from "../../scan/trace/hints.ts";
import type { Marks, Tracer } from "../../scan/tracer.ts";
import { Pen } from "../../tools/pen.ts";
import { rectangleBetween } from "../../gestures/shapes.ts";

/** In pixels of the screen: how far apart a stroke's points are, and how wide it is drawn. */
const [SPACING, STROKE] = [5, 4];

/** The marks as they were after each box and stroke, for undo. A step that dropped them is `undefined`. */
type Steps = readonly (Marks | undefined)[];

/** Proposes the outline of a piece from a box round it, and corrects it by strokes. Nothing changes until it is accepted. */
export class TraceTool implements Tool {
  readonly id = "trace";
  /** Whether the next stroke adds or takes away. */
  readonly adds = signal(true);
  /** The steps so far, and the picture and scale on which they were made. */
  readonly #drawn = signal<{ readonly on: string; readonly steps: Steps }>();
  readonly #traced = signal<{ readonly from: Marks; readonly outlines: readonly Outline[] }>();
  #stroke: Point[] | undefined;
  #pixel = 0.1;
  #opened: { readonly source: string; readonly tracer: Promise<Tracer> } | undefined;
  readonly #pen: Pen;

  constructor(
    private readonly session: Session,
    private readonly accepted: (outlines: readonly Outline[]) => unknown,
  ) {
    const boxed = (box: readonly Point[]): void => this.retrace([...this.steps, { box, strokes: [] }]);
    this.#pen = new Pen(this.id, session, "looseBox", boxed, rectangleBetween);
    const picture = session.battle?.picture;
    // The tracer loads ahead of need. If that fails, the first trace tries again and shows the error.
    if (picture) this.tracerOf(picture).catch(() => undefined);
  }

  get step(): "box" | "busy" | "found" | "nothing" {
    if (!this.marks) return "box";
    if (this.#traced.value?.from !== this.marks) return "busy";
    return this.#traced.value.outlines.length > 0 ? "found" : "nothing";
  }

  get hasStrokes(): boolean {
    return Boolean(this.marks?.strokes.length);
  }

  hint(): string {
    const { words } = this.session.host;
    if (!this.marks) return words.text("trace.step.box");
    return words.text(this.adds.value ? "trace.addHint" : "trace.takeHint");
  }

  /** A stroke begins inside the box. A press outside it begins another box. */
  press(at: Point): void {
    const { marks } = this;
    if (marks && !this.#pen.isDrawing && contains(rectangleBetween(marks.box), at)) this.#stroke = [at];
    else this.#pen.press(at);
  }

  move(at: Point): void {
    const last = this.#stroke?.at(-1);
    if (!last) this.#pen.move(at);
    else if (distance(last, at) >= SPACING * this.#pixel) this.#stroke?.push(at);
  }

  release(at: Point): void {
    const [{ marks }, adds, path] = [this, this.adds.value, this.#stroke];
    this.#stroke = undefined;
    if (marks && path)
      this.retrace([...this.steps, { ...marks, strokes: [...marks.strokes, { adds, path: [...path, at] }] }]);
    else this.#pen.release(at);
  }

  interrupt(): void {
    this.#stroke = undefined;
    this.#pen.interrupt();
  }

  undo(): boolean {
    if (this.#pen.undo()) return true;
    const { steps } = this;
    this.retrace(steps.slice(0, -1));
    return steps.length > 0;
  }

  abandon(): boolean {
    if (this.#pen.abandon()) return true;
    if (!this.marks) return false;
    this.retrace([...this.steps, undefined]);
    return true;
  }

  accept(): boolean {
    const outlines = this.step === "found" && this.#traced.value?.outlines;
    if (!outlines) return false;
    this.#pen.abandon();
    this.retrace([]);
    this.accepted(outlines);
    return true;
  }

  draw(graphics: Graphics, pixel: number): void {
    this.#pixel = pixel;
    const { marks } = this;
    if (!marks || this.#pen.isDrawing) this.#pen.draw(graphics, pixel);
    if (!marks) return;
    const box = closed(rectangleBetween(marks.box));
    drawOutlined(graphics, INK.chalk, pixel, () => drawDashes(graphics, box, 6 * pixel));
    for (const outline of this.#traced.value?.outlines ?? []) {
      graphics
        .beginFill(INK.gold, 0.25)
        .drawPolygon([...outline])
        .endFill();
      drawOutlined(graphics, INK.gold, 2 * pixel, () => drawPath(graphics, closed(outline)));
    }
    const drawing: Stroke[] = this.#stroke ? [{ adds: this.adds.value, path: this.#stroke }] : [];
    for (const { adds, path } of [...marks.strokes, ...drawing])
      drawOutlined(graphics, adds ? INK.legal : INK.illegal, STROKE * pixel, () => {
        // A click is a stroke too, and shows as a dot.
        drawPath(graphics, closed(circle(startOf(path), (STROKE / 2) * pixel)));
        drawPath(graphics, path);
      });
  }

  /** Returns no steps once the picture or the scale has changed, since they would no longer fit it. */
  private get steps(): Steps {
    return this.#drawn.value?.on === pictureAndScaleOf(this.session.battle) ? this.#drawn.value.steps : [];
  }

  private get marks(): Marks | undefined {
    return this.steps.at(-1);
  }

  private retrace(steps: Steps): void {
    const { session } = this;
    const [{ battle }, marks] = [session, steps.at(-1)];
    this.#drawn.value = { on: pictureAndScaleOf(battle), steps };
    if (marks?.box !== this.#traced.value?.from.box) this.#traced.value = undefined;
    if (!marks) this.adds.value = true;
    if (!marks || !battle?.picture) return;
    const isLatest = (): boolean => this.marks === marks;
    void this.tracerOf(battle.picture)
      .then(async (tracer) => (isLatest() ? tracer.trace(battle.table, marks) : []))
      .catch((error: unknown) => {
        this.#opened = undefined;
        session.notices.show(errorPhrase(error));
        return [];
      })
      .then((outlines) => {
        if (isLatest()) this.#traced.value = { from: marks, outlines };
      });
  }

  /** An undo, or another GM, can change the picture while the tool is in use. */
  private tracerOf({ source }: Picture): Promise<Tracer> {
    if (this.#opened?.source !== source)
      this.#opened = { source, tracer: openTracer(this.session.host, source) };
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

function pictureAndScaleOf(battle: Battle | undefined): string {
  return [battle?.picture?.source, battle?.table.width, battle?.table.height].join();
}
