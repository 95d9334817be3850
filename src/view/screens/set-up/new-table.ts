import { findRuleset, TABLE_RULESETS } from "../../../games/index.ts";
import { TABLE_SIDE } from "../../../rules/battle/set-up-faults.ts";
import { tableSchema } from "../../../rules/geometry/terrain.ts";
import type { Hand } from "../../hand/hand.ts";
import type { Screen } from "../../host.ts";
import { fieldOf, numberIn } from "../../html/form.ts";
import { Live } from "../../html/live.ts";
import { rulesetOptions } from "../../html/options.ts";
import { render } from "../../html/templates.ts";
import { blankBattle } from "./new-battle.ts";
import { keepScan } from "./scan.ts";
import { setUpScreen } from "./set-up.ts";

/** Starts a battle of the GM's own, on a scanned map or on painted ground. */
export function newTableScreen(hand: Hand): Screen {
  const { words } = hand.host;
  const data = {
    rulesets: rulesetOptions(words, TABLE_RULESETS),
    lands: tableSchema.shape.land.options.map((id) => ({ id, label: words.text(`land.${id}`) })),
  };
  return {
    id: "newTable",
    title: words.text("menu.newTable"),
    width: 460,
    mount(element, close) {
      const live = new Live(element, () => render(words, "screens/set-up/new-table", data), {
        async create(_, form) {
          if (form.inert) return;
          form.inert = true;
          const opened = await openTable(hand, form).finally(() => (form.inert = false));
          if (!opened) return;
          close();
          hand.host.show(setUpScreen(hand, hand.battle?.picture ? "map" : "terrain"));
        },
      });
      return () => live.dispose();
    },
  };
}

/** With no depth given, a picture keeps its proportions, and painted ground is two thirds as deep as it is wide. */
async function openTable(hand: Hand, form: HTMLElement): Promise<boolean> {
  const { host } = hand;
  const ruleset = findRuleset(fieldOf(form, "ruleset").value);
  const width = numberIn(hand, fieldOf(form, "width"), TABLE_SIDE);
  const depth =
    fieldOf(form, "height").value.trim() === "" ? null : numberIn(hand, fieldOf(form, "height"), TABLE_SIDE);
  if (!ruleset || width === undefined || depth === undefined) return false;
  const file = fieldOf(form, "picture").files?.[0];
  const picture = file ? await keepScan(hand, file) : null;
  if (picture === undefined) return false;

  const height = depth ?? (picture ? (width * picture.height) / picture.width : Math.round((width * 2) / 3));
  const table = tableSchema.parse({ width, height, land: fieldOf(form, "land").value, areas: [], walls: [] });
  await host.open({ ...blankBattle(host, ruleset, fieldOf(form, "name").value, table), picture });
  return true;
}
