import type { Graphics } from "pixi.js";
import { cutAt, wallAt } from "../../../rules/geometry/openings.ts";
import { type Cm, distance, type Point, roundedPoint } from "../../../rules/geometry/point.ts";
import type { Table } from "../../../rules/geometry/terrain.ts";
import type { WallTraits } from "../../editors/terrain-palette.ts";
import { drawOutlined, drawPath, INK } from "../../overlay/ink.ts";
import type { Tool } from "../../session/pointer/tool.ts";
import type { Session } from "../../session/session.ts";
import { Pen } from "../../tools/pen.ts";
import { newWallId, REACH } from "./pieces.ts";

/** Cuts an opening where a wall is clicked. A drag, or clicks away from any wall, draw it as a wall is drawn. */
export class OpeningTool implements Tool {
  readonly #pen: Pen;
  #pressed: Point | undefined;
  #pointer: Point | undefined;
  #pixel: Cm = 0.1;

  constructor(
    readonly id: string,
    private readonly session: Session,
    private readonly next: () => { traits: WallTraits; width: Cm },
    private readonly drawn: (corners: readonly Point[]) => unknown,
  ) {
    this.#pen = new Pen(id, session, "line", drawn);
  }

  hint(): string {
    return this.#pen.isDrawing ? this.#pen.hint() : this.session.host.words.text("terrain.cutHint");
  }

  press(at: Point): void {
    const table = this.session.battle?.table;
    this.#pointer = at;
    if (table && !this.#pen.isDrawing && wallAt(table, at, this.reach)) this.#pressed = at;
    else this.#pen.press(at);
  }

  move(at: Point): void {
    this.#pointer = at;
    this.#pen.move(at);
  }

  release(at: Point): void {
    const pressed = this.#pressed;
    // A finger leaves the table, so the preview must not stay over what it cut.
    this.#pressed = this.#pointer = undefined;
    if (!pressed) this.#pen.release(at);
    else if (distance(pressed, at) > this.reach) this.drawn([pressed, at].map(roundedPoint));
    else
      void this.session.sender.edit(({ table }) => ({
        table: this.cut(table, pressed, newWallId()) ?? table,
      }));
  }

  interrupt(): void {
    if (!this.#pressed) this.#pen.interrupt();
    this.#pressed = undefined;
  }

  undo(): boolean {
    return this.#pen.undo();
  }

  abandon(): boolean {
    return this.#pen.abandon();
  }

  draw(graphics: Graphics, pixel: number): void {
    this.#pixel = pixel;
    const preview = this.#pen.isDrawing ? undefined : this.preview;
    if (preview) drawOutlined(graphics, INK.gold, 6 * pixel, () => drawPath(graphics, preview));
    else this.#pen.draw(graphics, pixel);
  }

  private get reach(): Cm {
    return Math.max(0.6, REACH * this.#pixel);
  }

  private get preview(): Point[] | undefined {
    const [table, pressed, at] = [this.session.battle?.table, this.#pressed, this.#pointer];
    if (!table || !at) return undefined;
    if (pressed && distance(pressed, at) > this.reach) return [pressed, at];
    const opening = this.cut(table, pressed ?? at, "preview")?.walls.find(({ id }) => id === "preview");
    return opening && [opening.from, opening.to];
  }

  private cut(table: Table, at: Point, id: string): Table | undefined {
    const { traits, width } = this.next();
    return cutAt(table, { ...traits, id }, { at, reach: this.reach, width }, newWallId);
  }
}
