import type { Battle, Side } from "../../../rules/battle/battle.ts";
import { centroid, type Cm, type Point } from "../../../rules/geometry/point.ts";
import { type Outline, sidesOf } from "../../../rules/geometry/polygon.ts";
import { distanceToSegment } from "../../../rules/geometry/segment.ts";
import type { Place } from "../../../rules/victory/aims.ts";
import { aimFields, blankAims, nameableIn } from "../../forms/aims.ts";
import type { Session } from "../../session/session.ts";
import type { Tool } from "../../session/pointer/tool.ts";
import { boxed, button, Fields, foldedBox, inLine, type Part } from "../../html/fields.ts";
import { circle, closed } from "../../overlay/ink.ts";
import { freshId } from "../../ids.ts";
import type { Page } from "./page.ts";
import { Pen } from "../../tools/pen.ts";
import { stamp } from "../../tools/stamp.ts";

const OBJECTIVE = { radius: 8 as Cm, points: 3 };

/** The places that matter, and each side's briefing and aims. */
export function aimsPage(session: Session): Page {
  const { words } = session.host;
  const toggle = (tool: Tool): void =>
    session.pointer.useTool(session.pointer.tool?.id === tool.id ? undefined : tool);
  const put = (change: (battle: Battle) => Partial<Battle>): Promise<boolean> => {
    session.pointer.useTool(undefined);
    return session.sender.edit(change);
  };

  /** A new one is worth holding to every side, until the GM says otherwise. */
  const withObjective = ({ places, sides }: Battle, shape: Omit<Place, "id" | "name">): Partial<Battle> => {
    const id = freshId("place", places);
    return {
      places: [
        ...places,
        { id, ...shape, name: words.text("setUp.objectiveName", { number: places.length + 1 }) },
      ],
      sides: sides.map((side) => ({
        ...side,
        aims: [...side.aims, { kind: "hold", place: id, points: OBJECTIVE.points }],
      })),
    };
  };

  return {
    id: "aims",
    fields({ journal: { battle } }) {
      const fields = new Fields(words, "setBattle", battle);
      const names = nameableIn(words, battle);
      const placeFields = ({ id, name, outline }: Place, index: number): Part =>
        inLine(
          fields.of("places", index).text("name", words.text("setUp.name")),
          !outline &&
            fields
              .of("places", index)
              .number("radius", words.text("aims.radius"), { least: 1, most: 2000, isLength: true }),
          button("moveObjective", words.text("story.place"), {
            id,
            pressed: session.pointer.tool?.id === `place-${id}`,
          }),
          button("removeObjective", words.text("setUp.removeOne", { name }), { id }),
        );
      const sideFields = ({ id, name, aims }: Side, index: number): Part => {
        const own = fields.of("sides", index);
        return foldedBox(
          `aims-${id}`,
          words.name(name),
          battle.sides.length <= 2,
          inLine(own.text("briefing", words.text("setUp.briefing"), 3)),
          aims.map((aim, row) =>
            boxed(
              "",
              inLine(
                aimFields(own.of("aims", row), aim, names),
                own.of("aims", row).remover(words.text(`aims.kind.${aim.kind}`)),
              ),
            ),
          ),
          inLine(own.picker("aims", words.text("aims.add"), blankAims(words, names))),
        );
      };
      return [
        inLine(fields.text("description", words.text("aims.description"), 2)),
        boxed(
          words.text("aims.places"),
          battle.places.map(placeFields),
          inLine(
            button("addObjective", words.text("setUp.addObjective"), {
              pressed: session.pointer.tool?.id === "objective",
            }),
            button("drawObjective", words.text("aims.draw"), {
              pressed: session.pointer.tool?.id === "objective-outline",
            }),
          ),
        ),
        battle.sides.map(sideFields),
        { aside: words.text("aims.tagHint") },
      ];
    },
    reactions: {
      addObjective() {
        const hint = words.text("setUp.objectiveHint", { points: OBJECTIVE.points });
        toggle(
          stamp(
            "objective",
            hint,
            (at) => [closed(circle(at, OBJECTIVE.radius))],
            (at) => put((battle) => withObjective(battle, { at, radius: OBJECTIVE.radius })),
          ),
        );
      },
      drawObjective() {
        // The opponent makes for the circle that lies inside it.
        const shapeOf = (outline: Outline, at = centroid(outline)): Omit<Place, "id" | "name"> => ({
          at,
          outline,
          radius: Math.max(1, Math.min(...sidesOf(outline).map((side) => distanceToSegment(at, ...side)))),
        });
        toggle(
          new Pen("objective-outline", session, "outline", (outline) =>
            put((battle) => withObjective(battle, shapeOf(outline))),
          ),
        );
      },
      moveObjective({ id = "" }) {
        const movedPlace = (place: Place, at: Point): Place => ({
          ...place,
          at,
          ...(place.outline && {
            outline: place.outline.map(({ x, y }) => ({
              x: x + at.x - place.at.x,
              y: y + at.y - place.at.y,
            })),
          }),
        });
        toggle(
          stamp(
            `place-${id}`,
            words.text("terrain.pieceHint"),
            () => [],
            (at) =>
              put(({ places }) => ({
                places: places.map((place) => (place.id === id ? movedPlace(place, at) : place)),
              })),
          ),
        );
      },
      removeObjective: ({ id }) =>
        session.sender.edit(({ places, sides }) => ({
          places: places.filter((place) => place.id !== id),
          sides: sides.map((side) => ({
            ...side,
            aims: side.aims.filter((aim) => !("place" in aim) || aim.place !== id),
          })),
        })),
    },
  };
}
