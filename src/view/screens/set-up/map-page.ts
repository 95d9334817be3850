import { rescaled } from "../../../rules/battle/rescale.ts";
import { TABLE_SIDE } from "../../../rules/battle/set-up-faults.ts";
import { lengthOf, type Path } from "../../../rules/geometry/path.ts";
import type { Cm } from "../../../rules/geometry/point.ts";
import type { Table } from "../../../rules/geometry/terrain.ts";
import type { Session } from "../../session/session.ts";
import type { Tool } from "../../session/pointer/tool.ts";
import { fieldOf, numberIn } from "../../html/form.ts";
import { drawEdged, drawPath, INK } from "../../overlay/ink.ts";
import type { Page } from "./page.ts";
import { Pen } from "../../tools/pen.ts";

/** The picture and its scale. */
export function mapPage(session: Session): Page {
  const { words } = session.host;
  /** The two points that were clicked, and the table as it was then. */
  let span: { readonly ends: Path; readonly table: Table } | undefined;
  /** How far apart they are, unless the table's size has changed since. */
  const measured = (): Cm | undefined =>
    span &&
    span.table.width === session.battle?.table.width &&
    span.table.height === session.battle.table.height
      ? lengthOf(span.ends)
      : undefined;

  const resize = (width: Cm, height: Cm): Promise<boolean> => {
    span = undefined;
    session.pointer.useTool(undefined);
    return session.sender.edit((battle) => rescaled(battle, width, height));
  };

  return {
    id: "map",
    present: ({ journal: { battle } }) => {
      const length = measured();
      return {
        width: words.number(battle.table.width),
        height: words.number(battle.table.height),
        hasPicture: battle.picture !== null,
        measuring: session.pointer.tool?.id === "calibrate",
        measured: length && words.number(length),
      };
    },
    reactions: {
      async choosePicture(_, field) {
        const input = field as HTMLInputElement;
        const file = input.files?.[0];
        // Emptied, so that the same file can be chosen again.
        input.value = "";
        if (file) session.show((await import("./new-table.ts")).newTableScreen(session, file, true));
      },
      removePicture: () => session.sender.edit(() => ({ picture: null })),

      /** If only one side is changed, the other keeps the proportions. */
      resize(_, form) {
        const table = session.battle?.table;
        const [across, down] = [fieldOf(form, "width"), fieldOf(form, "height")];
        const isChanged = ({ value, defaultValue }: HTMLInputElement): boolean => value !== defaultValue;
        const [width, height] = [across, down].map((field) =>
          isChanged(field) ? (numberIn(session, field, TABLE_SIDE) ?? NaN) : undefined,
        );
        if (!table || Number.isNaN(width) || Number.isNaN(height)) return;
        const shape = table.width / table.height;
        if (width !== undefined) void resize(width, height ?? width / shape);
        else if (height !== undefined) void resize(height * shape, height);
      },
      measure(_, button) {
        span = undefined;
        const take = (ends: Path): void => {
          span = session.battle && { ends, table: session.battle.table };
          session.pointer.useTool(lineShown(words.text("setUp.typeLength"), () => (measured() ? ends : [])));
          // After the press on the table has taken the focus.
          setTimeout(() =>
            button.closest(".sc-set-up")?.querySelector<HTMLElement>('[name="length"]')?.focus(),
          );
        };
        session.pointer.useTool(
          session.pointer.tool?.id === "calibrate" ? undefined : new Pen("calibrate", session, "span", take),
        );
      },
      calibrate(_, form) {
        const table = session.battle?.table;
        const shown = measured();
        if (!table || !shown) return;
        const least = (TABLE_SIDE.least * shown) / Math.min(table.width, table.height);
        const most = (TABLE_SIDE.most * shown) / Math.max(table.width, table.height);
        const length = numberIn(session, fieldOf(form, "length"), { least, most, isLength: true });
        if (length !== undefined)
          void resize((table.width * length) / shown, (table.height * length) / shown);
      },
    },
  };
}

/** Keeps the measured line in sight while its true length is typed. */
function lineShown(hint: string, ends: () => Path): Tool {
  return {
    id: "measured",
    hint: () => hint,
    draw: (graphics, pixel) => drawEdged(graphics, INK.gold, 2 * pixel, () => drawPath(graphics, ends())),
  };
}
