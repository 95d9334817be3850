import type { VNode } from "preact";
import { roofed } from "../../../rules/geometry/buildings.ts";
import { cmSchema } from "../../../rules/geometry/point.ts";
import { areaSchema, wallSchema } from "../../../rules/geometry/terrain.ts";
import { AREAS, OPENING_WIDTHS, SHAPES } from "../../editors/terrain-palette.ts";
import { signalField } from "../../form/form.tsx";
import { NumberInput } from "../../form/inputs.tsx";
import { useBattle } from "../../session/use-battle.ts";
import { Button } from "../../ui/button.tsx";
import { Aside, Box, Fold, Line } from "../../ui/layout.tsx";
import { BuildingFields, openingWidthSchema } from "./building-fields.tsx";
import { AreaFields, WallFields } from "./piece-fields.tsx";
import type { TerrainKit } from "./terrain-kit.ts";
import { TraceTool } from "./trace-tool.ts";

const stripWidthSchema = cmSchema.min(0.5).max(200);
const areaTraitsSchema = areaSchema.omit({ id: true, outline: true });
const wallTraitsSchema = wallSchema.omit({ id: true, from: true, to: true });

/** How the next piece is drawn, and how it will play. `kind` is its id in the palette. */
export function NextPiece({ kit, kind }: { kit: TerrainKit; kind: string }): VNode {
  const { session, battle, words } = useBattle();
  const { tool } = session.pointer;
  const title = words.text(`palette.${kind}`);
  if (kind in OPENING_WIDTHS)
    return (
      <Box key={kind} title={title}>
        <NumberInput
          name="openingWidth"
          field={signalField(openingWidthSchema, kit.openingWidth)}
          label={words.text("terrain.openingWidth")}
        />
        <Aside>{words.text("terrain.cutHint")}</Aside>
      </Box>
    );
  if (AREAS[kind]?.traits.ladder)
    return (
      <Box key={kind} title={title}>
        <Aside>{words.text("terrain.ladderHint")}</Aside>
      </Box>
    );
  if (!(kind in AREAS))
    return (
      <Box key="wall" title={title}>
        <Fold title={words.text("terrain.traits")} startsOpen>
          <WallFields key={kind} wall={signalField(wallTraitsSchema, kit.wall)} />
        </Fold>
      </Box>
    );
  return (
    <Box key="area" title={title}>
      <Line>
        {SHAPES.filter((shape) => shape !== "trace" || battle.picture).map((shape) => (
          <Button name="shape" value={shape} pressed={shape === kit.shape} onClick={() => kit.drawAs(shape)}>
            {words.text(`shape.${shape}`)}
          </Button>
        ))}
      </Line>
      {kit.shape === "strip" && (
        <NumberInput
          name="stripWidth"
          field={signalField(stripWidthSchema, kit.stripWidth)}
          label={words.text("terrain.width")}
        />
      )}
      {tool instanceof TraceTool && <TraceControls tool={tool} />}
      {kit.area.value.roof ? (
        <BuildingFields
          building={kit.area.value}
          look={kit.masonry.value}
          restyle={({ roof, height, look }) => {
            kit.area.value = roofed(kit.area.value, roof ?? kit.area.value.roof ?? "pitched", height);
            if (look) kit.masonry.value = look;
            return Promise.resolve(undefined);
          }}
        />
      ) : (
        <Fold title={words.text("terrain.traits")}>
          <AreaFields key={kind} area={signalField(areaTraitsSchema, kit.area)} />
        </Fold>
      )}
    </Box>
  );
}

function TraceControls({ tool }: { tool: TraceTool }): VNode {
  const { session, words } = useBattle();
  const { step, adds } = tool;
  return (
    <>
      <p class="sc-aside" role="status" data-step={step}>
        {words.text(`trace.step.${step}`)}
      </p>
      {step !== "box" && (
        <>
          <Line>
            <Button name="setStroke" value="add" pressed={adds.value} onClick={() => (adds.value = true)}>
              {words.text("trace.add")}
            </Button>
            <Button name="setStroke" value="take" pressed={!adds.value} onClick={() => (adds.value = false)}>
              {words.text("trace.take")}
            </Button>
            <Button name="undoStroke" disabled={!tool.hasStrokes} onClick={() => session.undo()}>
              {words.text("trace.undo")}
            </Button>
          </Line>
          <Line>
            <Button name="acceptTrace" main disabled={step !== "found"} onClick={() => tool.accept()}>
              {words.text("trace.accept")}
            </Button>
            <Button name="dropTrace" onClick={() => tool.abandon()}>
              {words.text("trace.again")}
            </Button>
          </Line>
        </>
      )}
    </>
  );
}
