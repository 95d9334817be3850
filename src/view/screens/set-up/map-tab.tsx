/** The table's picture and its scale. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { z } from "zod";
import type { Battle } from "../../../rules/battle/battle.ts";
import { rescaled } from "../../../rules/battle/rescale.ts";
import { TABLE_SIDE } from "../../../rules/battle/set-up-faults.ts";
import { lengthOf, type Path } from "../../../rules/geometry/path.ts";
import { type Cm, cmSchema } from "../../../rules/geometry/point.ts";
import type { Field } from "../../form/field.ts";
import { Form, useForm } from "../../form/form.tsx";
import { NumberInput } from "../../form/inputs.tsx";
import { drawOutlined, drawPath, INK } from "../../overlay/ink.ts";
import { type TableSize, tableSideSchema } from "../../scan/table-draft.ts";
import { useSession } from "../../session/context.tsx";
import { Pen } from "../../tools/pen.ts";
import { Button } from "../../ui/button.tsx";
import { Aside } from "../../ui/layout.tsx";
import { useWords } from "../../ui/words.ts";
import { changePictureScreen } from "../table-picture/change-picture.tsx";
import { PictureInput } from "../table-picture/picture-input.tsx";
import { toolSwitch } from "./tool-switch.ts";

const sizeSchema = z.object({ width: tableSideSchema, height: tableSideSchema });

export function MapTab({ battle }: { battle: Field<Battle> }): VNode {
  const session = useSession();
  const words = useWords();
  const { picture, table } = battle.value;
  return (
    <>
      <h3>{words.text("setUp.picture")}</h3>
      <div class="sc-buttons">
        <PictureInput name="choosePicture" onFile={(file) => session.show(changePictureScreen(file))} />
        {picture && (
          <Button name="removePicture" onClick={() => session.sender.edit(() => ({ picture: null }))}>
            {words.text("setUp.removePicture")}
          </Button>
        )}
      </div>
      <h3>{words.text("setUp.scale")}</h3>
      <Aside>{words.text("setUp.scaleHint")}</Aside>
      {/* What was measured or typed at another size no longer holds. */}
      <Scale key={`${table.width} ${table.height}`} table={table} />
    </>
  );
}

function Scale({ table }: { table: TableSize }): VNode {
  const session = useSession();
  const { pointer, sender } = session;
  const words = useWords();
  const measured = useSignal<Path>();
  const [size, typed] = useForm(sizeSchema, { width: table.width, height: table.height });

  const resize = (width: Cm, height: Cm): Promise<boolean> => {
    measured.value = undefined;
    pointer.useTool(undefined);
    return sender.edit((battle) => rescaled(battle, width, height));
  };
  /** If only one side has been changed, the other keeps the table's proportions. */
  const applyTyped = (): void => {
    const { width, height } = typed.value;
    const shape = table.width / table.height;
    if (width !== table.width) void resize(width, height === table.height ? width / shape : height);
    else if (height !== table.height) void resize(height * shape, height);
  };
  const showLine = (ends: Path): void => {
    measured.value = ends;
    pointer.useTool({
      id: "measured",
      hint: () => words.text("setUp.typeLength"),
      draw: (graphics, pixel) => drawOutlined(graphics, INK.gold, 2 * pixel, () => drawPath(graphics, ends)),
    });
  };
  return (
    <>
      <Button name="measure" {...toolSwitch(session, new Pen("calibrate", session, "span", showLine))}>
        {words.text("setUp.measure")}
      </Button>
      {measured.value && pointer.tool?.id !== "calibrate" && (
        <TrueLength
          table={table}
          measured={lengthOf(measured.value)}
          onScale={(factor) => resize(table.width * factor, table.height * factor)}
        />
      )}
      <Form name="resize" class="sc-pair" onSubmit={applyTyped}>
        <NumberInput field={size.at("width")} label={words.text("setUp.width")} />
        <NumberInput field={size.at("height")} label={words.text("setUp.height")} />
        <Button name="resize" type="submit">
          {words.text("setUp.apply")}
        </Button>
      </Form>
    </>
  );
}

interface TrueLengthProps {
  readonly table: TableSize;
  readonly measured: Cm;
  readonly onScale: (factor: number) => unknown;
}

/** Asks how long a measured line really is. It takes only lengths that leave the table a usable size. */
function TrueLength({ table: { width, height }, measured, onScale }: TrueLengthProps): VNode {
  const words = useWords();
  const length = cmSchema
    .min((TABLE_SIDE.least * measured) / Math.min(width, height))
    .max((TABLE_SIDE.most * measured) / Math.max(width, height));
  const [form, typed] = useForm(z.object({ length: length.optional() }), {});
  const row = useRef<HTMLDivElement>(null);
  const focus = (): void => row.current?.querySelector("input")?.focus();
  // An effect runs after the press on the table has taken the focus.
  useEffect(focus, []);
  return (
    <Form
      name="calibrate"
      onSubmit={() => (typed.value.length ? onScale(typed.value.length / measured) : focus())}
    >
      <div ref={row} class="sc-pair">
        <NumberInput
          field={form.at("length")}
          label={words.text("setUp.trueLength")}
          placeholder={words.number(measured)}
        />
        <Button name="calibrate" type="submit" main>
          {words.text("setUp.apply")}
        </Button>
      </div>
    </Form>
  );
}
