import type { Battle, Side } from "../../../rules/battle/battle.ts";
import { EDGES } from "../../../rules/geometry/terrain.ts";
import { freshTeam } from "../../ids.ts";
import type { Session } from "../../session/session.ts";
import { newSide } from "../../editors/new-battle.ts";
import type { Page } from "./page.ts";
import { Pen } from "../../tools/pen.ts";

/** The sides in their order of play, with their alliances, edges and deployment zones. */
export function sidesPage(session: Session): Page {
  const { words } = session.host;
  const change = (id: string | undefined, changes: (battle: Battle) => Partial<Side>): Promise<boolean> =>
    session.sender.edit((battle) => ({
      sides: battle.sides.map((side) => (side.id === id ? { ...side, ...changes(battle) } : side)),
    }));

  const presentSide = ({ sides, stage }: Battle, side: Side, index: number): object => {
    const ally = sides.find((other) => other !== side && other.team === side.team);
    return {
      ...side,
      name: words.name(side.name),

      edges: EDGES.map((id) => ({ id, label: words.text(`edge.${id}`), chosen: id === side.edge })),
      allies: sides
        .filter((other) => other !== side)
        .map((other) => ({ id: other.id, label: words.name(other.name), chosen: other === ally })),
      drawing: session.pointer.tool?.id === `zone-${side.id}`,
      mayRise: index > 0 && stage === "setUp",
      mayGo: stage === "setUp",
    };
  };

  return {
    id: "sides",
    present: ({ journal: { battle } }) => ({
      sides: battle.sides.map((side, index) => presentSide(battle, side, index)),
    }),
    reactions: {
      addSide: () => session.sender.edit(({ sides }) => ({ sides: [...sides, newSide(words, sides)] })),
      editSide({ id }, field) {
        const { name, value } = field as HTMLInputElement;
        return change(id, () => ({ [name]: value }));
      },
      ally: ({ id }, field) =>
        change(id, ({ sides }) => ({
          team:
            sides.find((side) => side.id === (field as HTMLSelectElement).value)?.team ?? freshTeam(sides),
        })),
      drawZone({ id = "" }) {
        const pen = new Pen(`zone-${id}`, session, "outline", (deployment) => {
          session.pointer.useTool(undefined);
          return change(id, () => ({ deployment }));
        });
        session.pointer.useTool(session.pointer.tool?.id === pen.id ? undefined : pen);
      },
      clearZone: ({ id }) => change(id, () => ({ deployment: null })),
      moveFirst: ({ id }) =>
        session.sender.edit(({ sides }) => ({
          sides: sides.toSorted((a, b) => Number(b.id === id) - Number(a.id === id)),
        })),
      removeSide: ({ id }) =>
        session.sender.edit(({ sides, squads, figures }) => ({
          sides: sides.filter((side) => side.id !== id),
          squads: squads.filter(({ side }) => side !== id),
          figures: figures
            .filter(({ side }) => side !== id)
            .map((figure) => ({ ...figure, seenBy: figure.seenBy?.filter((side) => side !== id) ?? null })),
        })),
    },
  };
}
