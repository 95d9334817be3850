import type { VNode } from "preact";
import type { Battle } from "../../../rules/battle/battle.ts";
import { isOpening } from "../../../rules/geometry/openings.ts";
import { cornersOfPiece } from "../../../rules/geometry/parts.ts";
import type { Cm, Point } from "../../../rules/geometry/point.ts";
import { AREAS, OPENING_WIDTHS, WALLS } from "../../editors/terrain-palette.ts";
import type { Field } from "../../form/field.ts";
import { closed } from "../../overlay/ink.ts";
import type { Tool } from "../../session/pointer/tool.ts";
import type { Session } from "../../session/session.ts";
import { useBattle } from "../../session/use-battle.ts";
import { stamp } from "../../tools/stamp.ts";
import { Button, PictureButton } from "../../ui/button.tsx";
import { Aside, Box, Line } from "../../ui/layout.tsx";
import { BuildingFields, OpeningFields, restyled } from "./building-fields.tsx";
import { isLadder } from "./ladder-tool.ts";
import { NextPiece } from "./next-piece.tsx";
import { AreaFields, WallFields } from "./piece-fields.tsx";
import { PieceTool } from "./piece-tool.ts";
import { copied, findPiece, type Piece, pieceAt, turned, withoutPiece, withPieces } from "./pieces.ts";
import type { TerrainKit } from "./terrain-kit.ts";
import { thumbnailOf } from "./thumbnails.ts";
import { toolSwitch } from "./tool-switch.ts";

const ERASER_REACH: Cm = 0.8;
const COPY_SHIFT: Cm = 3;
/** In degrees. */
const TURN = 15;

/** The palette of terrain. Each piece is drawn straight onto the table, and can be selected and changed later. */
export function TerrainTab({ battle, kit }: { battle: Field<Battle>; kit: TerrainKit }): VNode {
  const { session, words } = useBattle();
  const { tool } = session.pointer;
  const { drawing } = kit;
  const palette = (title: string, ids: readonly string[]): VNode => (
    <Box title={title}>
      <div class="sc-tiles">
        {ids.map((id) => (
          <PictureButton
            name="draw"
            value={id}
            picture={thumbnailOf(id)}
            pressed={drawing === id}
            onClick={() => kit.toggle(id)}
          >
            {words.text(`palette.${id}`)}
          </PictureButton>
        ))}
      </div>
    </Box>
  );
  return (
    <>
      <Line>
        <Button name="selectPiece" {...toolSwitch(session, new PieceTool(session))}>
          {words.text("terrain.select")}
        </Button>
        <Button name="erase" {...toolSwitch(session, eraser(session))}>
          {words.text("setUp.eraser")}
        </Button>
        <Button name="undo" onClick={() => session.undo()}>
          {words.text("tracker.undo")}
        </Button>
      </Line>
      <div class="sc-current-piece">
        {tool instanceof PieceTool && tool.piece ? (
          <SelectedPiece key={tool.piece.id} battle={battle} piece={tool.piece} tool={tool} />
        ) : drawing === undefined ? (
          <Aside>{words.text("setUp.terrainHint")}</Aside>
        ) : (
          <NextPiece kit={kit} kind={drawing} />
        )}
      </div>
      {palette(words.text("setUp.areas"), Object.keys(AREAS))}
      {palette(
        words.text("setUp.walls"),
        Object.keys(WALLS).filter((id) => !(id in OPENING_WIDTHS)),
      )}
      {palette(words.text("setUp.openings"), Object.keys(OPENING_WIDTHS))}
    </>
  );
}

function SelectedPiece({
  battle,
  piece,
  tool,
}: {
  battle: Field<Battle>;
  piece: Piece;
  tool: PieceTool;
}): VNode {
  const {
    session: { sender },
    words,
  } = useBattle();
  const table = battle.at("table");
  const [area, wall] = [table.at("areas").item(piece.id), table.at("walls").item(piece.id)];
  const opening = "from" in piece && isOpening(piece) ? piece : undefined;
  const turn = (degrees: number): Promise<boolean> =>
    sender.edit((latest) => {
      const found = findPiece(latest.table, piece.id);
      return found ? withPieces(latest, turned(latest.table, found, degrees)) : {};
    });
  const copy = async (): Promise<void> => {
    const copies = copied(table.value, piece, { x: COPY_SHIFT, y: COPY_SHIFT });
    if (await sender.edit((latest) => withPieces(latest, copies))) tool.pick(copies[0]?.id);
  };
  return (
    <Box title={words.text("terrain.selected")}>
      <Line>
        {!opening && !isLadder(piece) && (
          <>
            <Button name="turnLeft" data-repeats onClick={() => turn(-TURN)}>
              {words.text("terrain.turnLeft")}
            </Button>
            <Button name="turnRight" data-repeats onClick={() => turn(TURN)}>
              {words.text("terrain.turnRight")}
            </Button>
            <Button name="copyPiece" onClick={copy}>
              {words.text("terrain.copyPiece")}
            </Button>
          </>
        )}
        <Button name="removePiece" onClick={() => sender.edit((latest) => withoutPiece(latest, piece.id))}>
          {words.text(opening ? "terrain.wallUp" : "terrain.removePiece")}
        </Button>
      </Line>
      {area?.value.roof ? (
        <BuildingFields
          building={area.value}
          look={table.value.walls.find(({ partOf }) => partOf === piece.id)?.look ?? "stone"}
          restyle={(change) => table.update((latest) => restyled(latest, piece.id, change))}
        />
      ) : (
        area && !area.value.ladder && <AreaFields area={area} />
      )}
      {opening ? <OpeningFields table={table} opening={opening} /> : wall && <WallFields wall={wall} />}
    </Box>
  );
}

function eraser(session: Session): Tool {
  const under = (at: Point): Piece[] =>
    [(session.battle && pieceAt(session.battle.table, at, ERASER_REACH)) ?? []].flat();
  return stamp(
    "eraser",
    session.host.words.text("setUp.eraserHint"),
    (at) => under(at).map((piece) => closed(cornersOfPiece(piece))),
    (at) => under(at).map(({ id }) => session.sender.edit((battle) => withoutPiece(battle, id))),
  );
}
