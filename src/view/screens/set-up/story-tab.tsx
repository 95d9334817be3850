import type { VNode } from "preact";
import type { Battle } from "../../../rules/battle/battle.ts";
import { isFighter } from "../../../rules/battle/figure.ts";
import { figuresWithin } from "../../../rules/battle/forces.ts";
import { ARMS_REACH } from "../../../rules/geometry/elevation.ts";
import { type Cm, type Point, roundedPoint } from "../../../rules/geometry/point.ts";
import {
  type Thing,
  THING_KINDS,
  THING_SIZES,
  type ThingKind,
  thingSchema,
} from "../../../rules/things/thing.ts";
import { svgDataUrl } from "../../art/portrait.ts";
import { paintThing } from "../../art/things.ts";
import { Events } from "../../editors/events.tsx";
import { choicesOf } from "../../explain/nameable.ts";
import { WeatherFields } from "../../editors/weather.tsx";
import { RemoveButton } from "../../form/actions.tsx";
import { Select } from "../../form/choices.tsx";
import type { Field, ItemField } from "../../form/field.ts";
import { TextInput } from "../../form/inputs.tsx";
import { facingOfNewThing } from "../../gestures/new-thing.ts";
import { randomId } from "../../ids.ts";
import { namedIn } from "../../language/words.ts";
import { circle, closed } from "../../overlay/ink.ts";
import type { Tool } from "../../session/pointer/tool.ts";
import type { Session } from "../../session/session.ts";
import { useBattle } from "../../session/use-battle.ts";
import { stamp } from "../../tools/stamp.ts";
import { Button, PictureButton } from "../../ui/button.tsx";
import { Box, Line } from "../../ui/layout.tsx";
import { TagInput } from "./tag-input.tsx";
import { editOnce, toolSwitch } from "./tool-switch.ts";

/** Fighters this near to a thing are offered as its holder. */
const HOLDER_RANGE: Cm = 4 * ARMS_REACH;

/** The things on the table, the weather, and the events. */
export function StoryTab({ battle }: { battle: Field<Battle> }): VNode {
  const { session, ruleset, words } = useBattle();
  const adder = (kind: ThingKind): Tool =>
    thingStamp(session, kind, THING_SIZES[kind], (things, at) => [
      ...things,
      newThing(battle.value, kind, at),
    ]);
  return (
    <>
      <Box title={words.text("topic.things")}>
        <div class="sc-tiles">
          {THING_KINDS.map((kind) => (
            <PictureButton
              name="addThing"
              value={kind}
              picture={svgDataUrl(paintThing(kind))}
              {...toolSwitch(session, adder(kind))}
            >
              {words.text(`tables.shared.${kind}`)}
            </PictureButton>
          ))}
        </div>
        {battle
          .at("things")
          .items()
          .map((thing) => (
            <ThingFields key={thing.key} thing={thing} battle={battle.value} />
          ))}
      </Box>
      <Box title={words.text("conditions.title")}>
        <WeatherFields weather={battle.at("conditions")} scope={{ ruleset, battle: battle.value }} />
      </Box>
      <Box title={words.text("events.title")}>
        <Events battle={battle} ruleset={ruleset} />
      </Box>
    </>
  );
}

function ThingFields({ thing, battle }: { thing: ItemField<Thing>; battle: Battle }): VNode {
  const { session, words } = useBattle();
  const { id, name, base } = thing.value;
  const mover = thingStamp(session, `move-${id}`, base, (things, at) =>
    things.map((each) => (each.id === id ? { ...each, at, heldBy: null } : each)),
  );
  const nobody = { value: null, label: words.text("setUp.nobody") };
  const near = figuresWithin(battle, thing.value, HOLDER_RANGE).filter(isFighter);
  const holders = battle.figures
    .filter((figure) => figure.id === thing.value.heldBy || near.includes(figure))
    .map((figure) => ({ value: figure.id, label: words.name(namedIn(battle, figure)) }));
  return (
    <Box>
      <Line>
        <TextInput field={thing.at("name")} label={words.text("setUp.name")} required />
        <RemoveButton item={thing} of={name} />
      </Line>
      <div class="sc-pair">
        <TagInput tags={thing.at("tags")} />
        <Button name="moveThing" value={id} {...toolSwitch(session, mover)}>
          {words.text("story.place")}
        </Button>
      </div>
      <div class="sc-pair">
        <Select
          field={thing.at("side")}
          label={words.text("setUp.side")}
          choices={[nobody, ...choicesOf(words, battle.sides)]}
        />
        <Select
          field={thing.at("heldBy")}
          label={words.text("story.heldBy")}
          choices={[nobody, ...holders]}
        />
      </div>
    </Box>
  );
}

function newThing({ table }: Battle, kind: ThingKind, at: Point): Thing {
  const [id, name] = [randomId("thing"), `@tables.shared.${kind}`];
  const facing = facingOfNewThing(table, at);
  return thingSchema.parse({ id, name, kind, at, facing, base: THING_SIZES[kind], tags: [kind] });
}

/** Returns a tool that shows a thing's base at the pointer, and changes the battle's things at a click. */
function thingStamp(
  session: Session,
  id: string,
  base: Cm,
  change: (things: readonly Thing[], at: Point) => Thing[],
): Tool {
  return stamp(
    id,
    session.host.words.text("terrain.pieceHint"),
    (at) => [closed(circle(at, base / 2))],
    (at) => editOnce(session, ({ things }) => ({ things: change(things, roundedPoint(at)) })),
  );
}
