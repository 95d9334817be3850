import type { VNode } from "preact";
import type { Battle } from "../../../rules/battle/battle.ts";
import { centroid, type Cm, type Point } from "../../../rules/geometry/point.ts";
import { type Outline, sidesOf } from "../../../rules/geometry/polygon.ts";
import { distanceToSegment } from "../../../rules/geometry/segment.ts";
import type { Place } from "../../../rules/victory/aims.ts";
import type { Field } from "../../form/field.ts";
import { NumberInput, TextInput } from "../../form/inputs.tsx";
import { circle, closed } from "../../overlay/ink.ts";
import { useSession } from "../../session/context.tsx";
import { Pen } from "../../tools/pen.ts";
import { stamp } from "../../tools/stamp.ts";
import { Button, CloseButton } from "../../ui/button.tsx";
import { Box, Line } from "../../ui/layout.tsx";
import { useWords } from "../../ui/words.ts";
import { OBJECTIVE_POINTS, withObjective, withoutPlace } from "./changes.ts";
import { editOnce, toolSwitch } from "./tool-switch.ts";

const USUAL_RADIUS: Cm = 8;

type Extent = Omit<Place, "id" | "name">;

/** The places that aims and events can name, and the tools that add one. */
export function Places({ battle }: { battle: Field<Battle> }): VNode {
  const session = useSession();
  const words = useWords();
  const add = (extent: Extent): Promise<boolean> =>
    editOnce(session, (latest) =>
      withObjective(latest, {
        ...extent,
        name: words.text("setUp.objectiveName", { number: latest.places.length + 1 }),
      }),
    );
  const circleStamp = stamp(
    "objective",
    words.text("setUp.objectiveHint", { points: OBJECTIVE_POINTS }),
    (at) => [closed(circle(at, USUAL_RADIUS))],
    (at) => add({ at, radius: USUAL_RADIUS }),
  );
  const outlinePen = new Pen("objective-outline", session, "outline", (outline) => add(extentOf(outline)));
  return (
    <Box title={words.text("aims.places")}>
      {battle
        .at("places")
        .items()
        .map((place) => (
          <PlaceFields key={place.key} place={place} />
        ))}
      <Line>
        <Button name="addObjective" {...toolSwitch(session, circleStamp)}>
          {words.text("setUp.addObjective")}
        </Button>
        <Button name="drawObjective" {...toolSwitch(session, outlinePen)}>
          {words.text("aims.draw")}
        </Button>
      </Line>
    </Box>
  );
}

function PlaceFields({ place }: { place: Field<Place> }): VNode {
  const session = useSession();
  const words = useWords();
  const { id, name, outline, radius } = place.value;
  const mover = stamp(
    `move-${id}`,
    words.text("terrain.pieceHint"),
    (at) => [closed(movedTo(place.value, at).outline ?? circle(at, radius))],
    (at) =>
      editOnce(session, ({ places }) => ({
        places: places.map((each) => (each.id === id ? movedTo(each, at) : each)),
      })),
  );
  return (
    <Box>
      <Line>
        <TextInput field={place.at("name")} label={words.text("setUp.name")} required />
        <CloseButton
          name="removeObjective"
          value={id}
          label={words.text("form.remove", { name })}
          onClick={() => session.sender.edit((battle) => withoutPlace(battle, id))}
        />
      </Line>
      <div class="sc-pair">
        {!outline && <NumberInput field={place.at("radius")} label={words.text("aims.radius")} />}
        <Button name="moveObjective" value={id} {...toolSwitch(session, mover)}>
          {words.text("story.place")}
        </Button>
      </div>
    </Box>
  );
}

/** A drawn place also has a circle inside its outline, which the computer's figures head for. */
function extentOf(outline: Outline): Extent {
  const at = centroid(outline);
  const toNearestSide = Math.min(...sidesOf(outline).map((side) => distanceToSegment(at, ...side)));
  return { at, outline, radius: Math.max(1, toNearestSide) };
}

function movedTo(place: Place, at: Point): Place {
  const outline = place.outline?.map(({ x, y }) => ({ x: x + at.x - place.at.x, y: y + at.y - place.at.y }));
  return { ...place, at, ...(outline && { outline }) };
}
