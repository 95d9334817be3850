import { batch, type Signal, signal } from "@preact/signals";
import type { Point } from "../../../rules/geometry/point.ts";
import { squareAt } from "../../../rules/geometry/squares.ts";
import type { PointerContext } from "./context.ts";
import type { Tool } from "./tool.ts";

/** A tool has the pointer. The arrow keys bring out a cursor that stands in for it. */
export class UsingTool {
  readonly name = "usingTool";
  readonly #events = signal(0);
  readonly #cursor = signal<Point>();

  constructor(
    private readonly session: PointerContext,
    readonly tool: Tool,
    /** Where the cursor was last, with this tool or an earlier one. */
    private readonly lastCursor: Signal<Point | undefined>,
  ) {}

  /** Where the keyboard's cursor is, if it is out. */
  get cursor(): Point | undefined {
    return this.#cursor.value;
  }

  /** The tool, for what draws it or shows its hint. Reading this follows every event that the tool handles. */
  get latest(): Tool {
    // eslint-disable-next-line @typescript-eslint/no-unused-expressions -- reading a signal subscribes to it
    this.#events.value;
    return this.tool;
  }

  /** Gives the tool an event. */
  handle<Result>(event: (tool: Tool) => Result): Result {
    return batch(() => {
      this.#events.value = this.#events.peek() + 1;
      return event(this.tool);
    });
  }

  /** The cursor starts where it was last, or else on the selected figure or in the middle of the table. */
  moveCursor(shift: Point): void {
    const { battle, selection, host } = this.session;
    if (!battle) return;
    const { table } = battle;
    const from = this.lastCursor.value ??
      selection.figures[0]?.at ?? { x: table.width / 2, y: table.height / 2 };
    const to = {
      x: Math.max(0, Math.min(table.width, from.x + shift.x)),
      y: Math.max(0, Math.min(table.height, from.y + shift.y)),
    };
    const at = table.squares ? squareAt(table, to) : to;
    this.handle((tool) => {
      this.#cursor.value = this.lastCursor.value = at;
      tool.move?.(at);
    });
    host.bringIntoView([at]);
  }

  /** Returns false if the cursor is not out. */
  clickCursor(): boolean {
    const at = this.cursor;
    if (!at) return false;
    this.handle((tool) => {
      tool.press?.(at);
      tool.release?.(at);
    });
    return true;
  }

  hideCursor(): void {
    this.#cursor.value = undefined;
  }
}
