import type { Battle, Settings } from "../../../rules/battle/battle.ts";
import { isInPlay } from "../../../rules/battle/figure.ts";
import { settingsSchema } from "../../../rules/battle/schema.ts";
import type { Cm, Point } from "../../../rules/geometry/point.ts";
import { numberIn } from "../../html/form.ts";
import { freshId } from "./fresh-id.ts";
import type { Hand } from "../../hand/hand.ts";
import { circle, closed } from "../../overlay/ink.ts";
import type { Page } from "./page.ts";
import { stamp } from "./stamp.ts";

const OBJECTIVE = { radius: 8 as Cm, points: 3 };

/** How the game is refereed and won, and the GM's last word on casualties and on the end. */
export function gamePage(hand: Hand): Page {
  const { words } = hand.host;
  const settle = (changes: Partial<Settings>): Promise<boolean> =>
    hand.edit(({ settings }) => ({ settings: { ...settings, ...changes } }));
  const choices = (settings: Settings, name: "enforcement" | "dice"): object[] =>
    settingsSchema.shape[name].options.map((id) => ({
      id,
      label: words.text(`setUp.${name}.${id}`),
      chosen: settings[name] === id,
    }));

  const withObjective = ({ places, sides }: Battle, at: Point): Partial<Battle> => {
    const id = freshId("place", places);
    return {
      places: [
        ...places,
        {
          id,
          at,
          radius: OBJECTIVE.radius,
          name: words.text("setUp.objectiveName", { number: places.length + 1 }),
        },
      ],
      sides: sides.map((side) => ({
        ...side,
        aims: [...side.aims, { kind: "hold", place: id, points: OBJECTIVE.points }],
      })),
    };
  };

  return {
    id: "game",
    present: ({ journal: { battle } }) => ({
      ...battle.settings,
      name: words.name(battle.name),
      enforcements: choices(battle.settings, "enforcement"),
      diceKinds: choices(battle.settings, "dice"),
      places: battle.places.map(({ id, name }) => ({ id, name: words.name(name) })),
      placing: hand.tool?.id === "objective",
      lost: battle.figures
        .filter((figure) => !isInPlay(figure) && figure.joinedTo === null)
        .map((figure) => ({ id: figure.id, name: words.name(figure) })),
      mayEnd: battle.stage === "playing",
    }),
    reactions: {
      rename: (_, field) => hand.edit(() => ({ name: (field as HTMLInputElement).value })),
      choose(_, field) {
        const { name, value, type, checked } = field as HTMLInputElement;
        return settle({ [name]: type === "checkbox" ? checked : value });
      },
      limit(_, element) {
        const field = element as HTMLInputElement;
        const value =
          field.value.trim() === "" ? null : numberIn(hand, field, { least: 1, most: 1000, whole: true });
        if (value !== undefined) void settle({ [field.name]: value });
      },
      addObjective() {
        const hint = words.text("setUp.objectiveHint", { points: OBJECTIVE.points });
        const tool = stamp(
          "objective",
          hint,
          (at) => [closed(circle(at, OBJECTIVE.radius))],
          (at) => {
            hand.use(undefined);
            return hand.edit((battle) => withObjective(battle, at));
          },
        );
        hand.use(hand.tool?.id === tool.id ? undefined : tool);
      },
      removeObjective: ({ id }) =>
        hand.edit(({ places, sides }) => ({
          places: places.filter((place) => place.id !== id),
          sides: sides.map((side) => ({
            ...side,
            aims: side.aims.filter((aim) => !("place" in aim) || aim.place !== id),
          })),
        })),
      restore: ({ id = "" }) => hand.send({ type: "set", figure: id, changes: { presence: "table" } }),
      finish: () => hand.send({ type: "finish" }),
    },
  };
}
