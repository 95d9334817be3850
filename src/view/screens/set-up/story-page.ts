import type { Battle } from "../../../rules/battle/battle.ts";
import { isFighter } from "../../../rules/battle/figure.ts";
import { figuresWithin } from "../../../rules/battle/forces.ts";
import { ARMS_REACH } from "../../../rules/geometry/elevation.ts";
import { type Cm, type Point, roundedPoint } from "../../../rules/geometry/point.ts";
import { eventSchema } from "../../../rules/scenario/scenario-event.ts";
import {
  type Thing,
  THING_KINDS,
  THING_SIZES,
  type ThingKind,
  thingSchema,
} from "../../../rules/things/thing.ts";
import { svgAddress } from "../../art/portrait.ts";
import { paintThing } from "../../art/things.ts";
import { nameableIn } from "../../forms/aims.ts";
import { weatherFields, EventForm } from "../../forms/events.ts";
import type { Session } from "../../session/session.ts";
import { boxed, button, Fields, inLine, labelled, type Part } from "../../html/fields.ts";
import { namedIn } from "../../language/words.ts";
import { circle, closed } from "../../overlay/ink.ts";
import { freshId } from "../../ids.ts";
import type { Page } from "./page.ts";
import { stamp } from "../../tools/stamp.ts";

/** Things on the table, the conditions of the whole of it, and events. */
export function storyPage(session: Session): Page {
  const { words } = session.host;
  const placing = (id: string, base: Cm, things: (battle: Battle, at: Point) => readonly Thing[]): void => {
    const tool = stamp(
      id,
      words.text("terrain.pieceHint"),
      (at) => [closed(circle(at, base / 2))],
      (at) => {
        session.pointer.useTool(undefined);
        return session.sender.edit((battle) => ({ things: things(battle, roundedPoint(at)) }));
      },
    );
    session.pointer.useTool(session.pointer.tool?.id === id ? undefined : tool);
  };

  return {
    id: "story",
    fields({ journal: { battle, ruleset } }) {
      const fields = new Fields(words, "setBattle", battle);
      const form = battle.events.length > 0 ? new EventForm(words, ruleset, battle) : undefined;
      const thingFields = (thing: Thing, index: number): Part => {
        const own = fields.of("things", index);
        const holders = figuresWithin(battle, thing, 4 * ARMS_REACH)
          .filter(isFighter)
          .map((figure) => ({ value: figure.id, label: words.name(namedIn(battle, figure)) }));
        const nobody = { value: null, label: words.text("setUp.nobody") };
        return boxed(
          "",
          inLine(
            own.text("name", words.text("setUp.name")),
            button("moveThing", words.text("story.place"), { id: thing.id }),
            own.remover(thing.name),
          ),
          labelled(
            own.optionalText("tags.0", words.text("aims.field.tag")),
            own.choice("side", words.text("setUp.side"), [nobody, ...nameableIn(words, battle).sides]),
            own.choice("heldBy", words.text("story.heldBy"), [nobody, ...holders]),
          ),
        );
      };
      const blank = {
        id: freshId("event", battle.events),
        name: words.text("events.name", { number: battle.events.length + 1 }),
        triggers: [{ kind: "round", round: 2 }],
        effects: [],
      };
      return [
        boxed(
          words.text("topic.things"),
          {
            tiles: THING_KINDS.map((id) =>
              button("addThing", words.text(`tables.shared.${id}`), {
                id,
                pressed: session.pointer.tool?.id === id,
                picture: svgAddress(paintThing(id)),
              }),
            ),
          },
          battle.things.map(thingFields),
        ),
        boxed(
          words.text("conditions.title"),
          weatherFields(fields.of("conditions"), battle.conditions, ruleset),
        ),
        boxed(
          words.text("events.title"),
          battle.events.map((event, index) => form?.fieldsOf(fields.of("events", index), event)),
          inLine(fields.adder("events", words.text("events.add"), eventSchema.parse(blank))),
        ),
      ];
    },
    reactions: {
      addThing({ id }) {
        const kind = id as ThingKind;
        const base = THING_SIZES[kind];
        placing(kind, base, ({ things }, at) => [
          ...things,
          thingSchema.parse({
            id: freshId("thing", things),
            name: `@tables.shared.${kind}`,
            kind,
            at,
            base,
            tags: [kind],
          }),
        ]);
      },
      moveThing: ({ id = "" }) =>
        placing(id, THING_SIZES.loot, ({ things }, at) =>
          things.map((thing) => (thing.id === id ? { ...thing, at, heldBy: null } : thing)),
        ),
    },
  };
}
