/** Reads an edit made with Foundry's own tools as the commands that would have had the same effect. */
import type { Battle } from "../../rules/battle/battle.ts";
import type { Command } from "../../rules/commands/command.ts";
import { editCommand } from "../../rules/commands/edits.ts";
import type { Figure, Troop } from "../../rules/battle/figure.ts";
import { referencesIn } from "../../rules/references/references.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { Area, Table } from "../../rules/geometry/terrain.ts";
import { troopFor } from "../documents/troop-for.ts";
import { frameOn, pictureOn } from "../documents/scene.ts";
import type { FoundrySeat } from "../documents/seats.ts";
import { warn, words } from "../client/language.ts";
import { type Frame, toTable } from "../projection/frame.ts";
import { type Newcomer, withNewcomer, withoutFigure } from "../../rules/battle/newcomer.ts";
import { areasOf, type RegionPiece } from "../projection/region.ts";
import { embeddedId } from "../projection/scene-battle.ts";
import { actorGroupsOf } from "../projection/actor.ts";
import { wallOf } from "../projection/wall.ts";
import type { Edit } from "./edits.ts";
import { keptWhole } from "./whole-pieces.ts";

export function commandsFor(
  seat: FoundrySeat,
  scene: Scene.Stored,
  edit: Edit,
  batch: readonly Edit[],
): Command[] {
  const { ruleset, battle } = seat.journal;
  const figure = battle.figures.find(({ id }) => embeddedId(id) === edit.id);
  const token = scene.tokens.get(edit.id);
  switch (edit.of) {
    case "terrain":
      return editing(battle, {
        table: keptWhole(battle.table, tableOn(scene, battle, new Set(batch.map(({ id }) => id)))),
      });
    case "picture": {
      const picture = pictureOn(scene);
      return picture?.source === battle.picture?.source ? [] : editing(battle, { picture });
    }
    case "token":
      return figure ? tokenChanges(figure, edit) : [];
    case "newToken":
      return token && !figure ? addingFigure(ruleset, battle, frameOn(scene), token) : [];
    case "deletedToken":
      return figure && !token ? removingFigure(battle, figure) : [];
    case "actor": {
      const group = actorGroupsOf(seat.id, battle).find(({ actorId }) => actorId === edit.id);
      return givingProfile(battle, group?.figures ?? [], troopFor(ruleset, game.actors.get(edit.id)));
    }
    case "figure":
      return givingProfile(battle, figure ? [figure] : [], troopFor(ruleset, token?.actor));
  }
}

export function areasIn(
  frame: Frame,
  id: string,
  region: RegionDocument.Implementation,
  known?: Area,
): Area[] {
  return areasOf(frame, id, region, piecesIn(region.polygonTree.children), known);
}

/** In Foundry's tree a shape's children are its holes, and theirs are islands. */
function piecesIn(shapes: RegionDocument.Implementation["polygonTree"]["children"]): RegionPiece[] {
  return shapes.flatMap(({ polygon, children }) => [
    ...(polygon
      ? [{ points: polygon.points, holes: children.map((hole) => hole.polygon?.points ?? []) }]
      : []),
    ...children.flatMap((hole) => piecesIn(hole.children)),
  ]);
}

/** The figure that a token would be, if its actor is a troop of these rules. */
export function newcomerOf(
  ruleset: Ruleset,
  frame: Frame,
  token: TokenDocument.Implementation,
): Newcomer | undefined {
  const troop = troopFor(ruleset, token.actor);
  const { x, y, width, height } = token._source;
  const half = (frame.space * frame.pixelsPerCm) / 2;
  const at = toTable(frame, { x: x + width * half, y: y + height * half });
  return troop && token.id !== null ? { id: token.id, troop, at, hidden: token.hidden } : undefined;
}

function editing(battle: Battle, parts: Partial<Battle>): Command[] {
  const command = editCommand(battle, parts);
  return command.edits.length > 0 ? [command] : [];
}

function tableOn(scene: Scene.Stored, battle: Battle, edited: ReadonlySet<string>): Table {
  const { table } = battle;
  const frame = frameOn(scene);
  return {
    ...table,
    walls: reread(table.walls, edited, (id, known) => {
      const wall = scene.walls.get(id);
      return wall ? [wallOf(frame, known ? id : formerId(battle, id), wall, known)] : [];
    }),
    areas: reread(table.areas, edited, (id, known) => {
      const region = scene.regions.get(id);
      return region ? areasIn(frame, known ? id : formerId(battle, id), region, known) : [];
    }),
  };
}

/** Foundry's undo restores a deleted document under its old id. Its piece or figure gets back the id that is referred to. */
function formerId(battle: Battle, documentId: string): string {
  const named = referencesIn(battle).filter(({ to }) => to === "piece" || to === "figure" || to === "who");
  return named.find(({ id }) => embeddedId(id) === documentId)?.id ?? documentId;
}

/** Pieces keep their order, since later ones are painted over earlier ones. */
function reread<T extends { readonly id: string }>(
  pieces: readonly T[],
  edited: ReadonlySet<string>,
  read: (documentId: string, known?: T) => T[],
): T[] {
  const added = new Set(edited);
  const kept = pieces.flatMap((piece) => {
    const id = embeddedId(piece.id);
    return added.delete(id) ? read(id, piece) : [piece];
  });
  return [...kept, ...[...added].flatMap((id) => read(id))];
}

/** A token on the table is never hidden in Foundry's sense, so the HUD's button toggles whether the figure is hidden. */
function tokenChanges({ id, hidden, facing }: Figure, { changes = {} }: Edit): Command[] {
  const commands: Command[] = [];
  if (typeof changes.rotation === "number" && changes.rotation !== facing) {
    commands.push({ type: "face", figures: [id], facing: changes.rotation });
  }
  if (typeof changes.name === "string")
    commands.push({ type: "set", figure: id, changes: { name: changes.name } });
  if (changes.hidden === true) commands.push({ type: "set", figure: id, changes: { hidden: !hidden } });
  return commands;
}

function addingFigure(
  ruleset: Ruleset,
  battle: Battle,
  frame: Frame,
  token: TokenDocument.Implementation,
): Command[] {
  const newcomer = newcomerOf(ruleset, frame, token);
  const after = newcomer && withNewcomer(ruleset, battle, { ...newcomer, id: formerId(battle, newcomer.id) });
  if (after) return editing(battle, after);
  warn(words().text(newcomer ? "foundry.noSideToJoin" : "foundry.notAFigure", { token: token.name }));
  return [];
}

/** Once the battle has begun the log refers to its figures, so the projection puts the token back. */
function removingFigure(battle: Battle, figure: Figure): Command[] {
  if (battle.stage === "setUp") return editing(battle, withoutFigure(battle, figure.id));
  warn(words().text("foundry.tokenRestored", { figure: words().name(figure) }));
  return [];
}

function givingProfile(battle: Battle, edited: readonly Figure[], troop: Troop | undefined): Command[] {
  if (!troop) return [];
  const { name, art, base, profile, rules = [], points = null } = troop;
  const figures = battle.figures.map((figure) => {
    if (!edited.includes(figure)) return figure;
    const isMounted = battle.figures.some(
      ({ kind, presence, joinedTo }) => kind === "mount" && presence === "joined" && joinedTo === figure.id,
    );
    return {
      ...figure,
      name,
      art,
      profile,
      rules,
      points,
      ownBase: base,
      base: isMounted ? figure.base : base,
    };
  });
  return editing(battle, { figures });
}
