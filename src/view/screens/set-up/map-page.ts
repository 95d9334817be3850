import { rescaled } from "../../../rules/battle/rescale.ts";
import { TABLE_SIDE } from "../../../rules/battle/set-up-faults.ts";
import { lengthOf, type Path } from "../../../rules/geometry/path.ts";
import type { Cm } from "../../../rules/geometry/point.ts";
import type { Hand } from "../../hand/hand.ts";
import { fieldOf, numberIn } from "../../html/form.ts";
import type { Page } from "./page.ts";
import { Pen } from "./pen.ts";

/** The picture and its scale. */
export function mapPage(hand: Hand): Page {
  const { words } = hand.host;
  /** How far apart the two points that were clicked are, at the present scale. */
  let measured: Cm | undefined;

  const resize = (width: Cm, height: Cm): Promise<boolean> => {
    measured = undefined;
    return hand.edit((battle) => rescaled(battle, width, height));
  };

  return {
    id: "map",
    present: ({ journal: { battle } }) => ({
      width: words.number(battle.table.width),
      height: words.number(battle.table.height),
      hasPicture: battle.picture !== null,
      measuring: hand.tool?.id === "calibrate",
      measured: measured && words.number(measured),
    }),
    reactions: {
      async choosePicture(_, field) {
        const input = field as HTMLInputElement;
        const file = input.files?.[0];
        // Emptied, so that the same file can be chosen again.
        input.value = "";
        if (file) hand.host.show((await import("./new-table.ts")).newTableScreen(hand, file, true));
      },
      removePicture: () => hand.edit(() => ({ picture: null })),

      /** If only one side is changed, the other keeps the proportions. */
      resize(_, form) {
        const table = hand.battle?.table;
        const [across, down] = [fieldOf(form, "width"), fieldOf(form, "height")];
        const isChanged = ({ value, defaultValue }: HTMLInputElement): boolean => value !== defaultValue;
        const [width, height] = [across, down].map((field) =>
          isChanged(field) ? (numberIn(hand, field, TABLE_SIDE) ?? NaN) : undefined,
        );
        if (!table || Number.isNaN(width) || Number.isNaN(height)) return;
        const shape = table.width / table.height;
        if (width !== undefined) void resize(width, height ?? width / shape);
        else if (height !== undefined) void resize(height * shape, height);
      },
      measure() {
        measured = undefined;
        const take = (ends: Path): void => {
          measured = lengthOf(ends);
          hand.use(undefined);
        };
        hand.use(hand.tool?.id === "calibrate" ? undefined : new Pen("calibrate", hand, "span", take));
      },
      calibrate(_, form) {
        const table = hand.battle?.table;
        if (!table || !measured) return;
        const least = (TABLE_SIDE.least * measured) / Math.min(table.width, table.height);
        const most = (TABLE_SIDE.most * measured) / Math.max(table.width, table.height);
        const length = numberIn(hand, fieldOf(form, "length"), { least, most, isLength: true });
        if (length !== undefined)
          void resize((table.width * length) / measured, (table.height * length) / measured);
      },
    },
  };
}
