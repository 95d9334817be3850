import type { Settings } from "../../../rules/battle/battle.ts";
import { isLost } from "../../../rules/battle/figure.ts";
import { settingsSchema } from "../../../rules/battle/schema.ts";
import type { Session } from "../../session/session.ts";
import { numberIn } from "../../html/form.ts";
import type { Page } from "./page.ts";

/** How the game is refereed and won, and the GM's last word on casualties and on the end. */
export function gamePage(session: Session): Page {
  const { words } = session.host;
  const settle = (changes: Partial<Settings>): Promise<boolean> =>
    session.sender.edit(({ settings }) => ({ settings: { ...settings, ...changes } }));
  const choices = (settings: Settings, name: "enforcement" | "dice"): object[] =>
    settingsSchema.shape[name].options.map((id) => ({
      id,
      label: words.text(`setUp.${name}.${id}`),
      chosen: settings[name] === id,
    }));

  return {
    id: "game",
    present: ({ journal: { battle } }) => ({
      ...battle.settings,
      name: words.name(battle.name),
      enforcements: choices(battle.settings, "enforcement"),
      diceKinds: choices(battle.settings, "dice"),

      lost: battle.figures
        .filter((figure) => isLost(figure) && figure.joinedTo === null)
        .map((figure) => ({ id: figure.id, name: words.name(figure) })),
      mayEnd: battle.stage === "playing",
    }),
    reactions: {
      rename: (_, field) => session.sender.edit(() => ({ name: (field as HTMLInputElement).value })),
      choose(_, field) {
        const { name, value, type, checked } = field as HTMLInputElement;
        return settle({ [name]: type === "checkbox" ? checked : value });
      },
      limit(_, element) {
        const field = element as HTMLInputElement;
        const value =
          field.value.trim() === "" ? null : numberIn(session, field, { least: 1, most: 1000, whole: true });
        if (value !== undefined) void settle({ [field.name]: value });
      },
      restore: ({ id = "" }) =>
        session.sender.send({ type: "set", figure: id, changes: { presence: "table" } }),
      finish: () => session.sender.send({ type: "finish" }),
    },
  };
}
