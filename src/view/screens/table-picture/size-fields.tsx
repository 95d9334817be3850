/** The size of a table that is being laid. The preview follows each key, so these fields hold text and not numbers. */
import type { VNode } from "preact";
import { readWithin } from "../../../formats/decimal.ts";
import { TABLE_SIDE } from "../../../rules/battle/set-up-faults.ts";
import { type Phrase, phrase } from "../../../rules/phrase.ts";
import { readNumber } from "../../form/faults.ts";
import { Labelled } from "../../form/labelled.tsx";
import { shapeOf } from "../../scan/frame.ts";
import { type Draft, offeredSize, sizeOf, type TableSize, tableSideSchema } from "../../scan/table-draft.ts";
import { Aside, Fault } from "../../ui/layout.tsx";
import { useWords } from "../../ui/words.ts";

/** A flat picture that is stretched by less than this share is not worth a warning. */
const UNNOTICED = 0.02;

interface Props {
  readonly draft: Draft;
  /** Faults are shown only once the GM has tried to go on, and not while a length is half typed. */
  readonly showsFaults: boolean;
  readonly onType: (side: keyof TableSize, text: string) => void;
}

export function SizeFields({ draft, showsFaults, onType }: Props): VNode {
  const words = useWords();
  const [size, offered] = [sizeOf(draft), offeredSize(draft)];
  const isSlanted = draft.picture && !shapeOf(draft.picture.frame, draft.picture.size).isRectangle;

  const input = (side: keyof TableSize, label: string, placeholder?: string): VNode => {
    const length = offered[side];
    const text = draft.typed[side] ?? (length === undefined ? "" : words.number(length));
    const showInCm = (typed: string): void => {
      const read = readWithin(typed, TABLE_SIDE);
      onType(side, typeof read === "number" ? words.number(read) : typed);
    };
    return (
      <Labelled
        field={{ name: side }}
        label={label}
        fault={showsFaults ? faultAt(side, text, draft) : undefined}
      >
        {(common) => (
          <input
            type="text"
            autocomplete="off"
            value={text}
            placeholder={placeholder}
            onInput={({ currentTarget }) => onType(side, currentTarget.value)}
            onChange={({ currentTarget }) => showInCm(currentTarget.value)}
            {...common}
          />
        )}
      </Labelled>
    );
  };
  return (
    <>
      <div class="sc-table-size">
        {input("width", words.text("setUp.width"))}
        {input(
          "height",
          words.text("setUp.height"),
          isSlanted ? words.text("scan.depthNeeded") : words.text("setUp.inProportion"),
        )}
      </div>
      {size === "crossedCorners" ? (
        <Fault of={phrase("scan.fault.crossedCorners")} />
      ) : (
        <Advice draft={draft} />
      )}
    </>
  );
}

function faultAt(side: keyof TableSize, text: string, draft: Draft): Phrase | undefined {
  const fault = sizeOf(draft);
  if (side === "height" && (fault === "needsDepth" || fault === "depthOutOfRange"))
    return phrase(`scan.fault.${fault}`, { least: TABLE_SIDE.least, most: TABLE_SIDE.most });
  const reading = readNumber(tableSideSchema, text);
  return fault === side && "fault" in reading ? reading.fault : undefined;
}

/** Warns of what this size would do, or else says how a size can be given. */
function Advice({ draft }: { draft: Draft }): VNode {
  const words = useWords();
  const { picture, existing } = draft;
  const [size, seen] = [sizeOf(draft), picture && shapeOf(picture.frame, picture.size)];
  if (typeof size !== "string") {
    if (existing && (size.width !== existing.width || size.height !== existing.height))
      return (
        <p role="status">{words.text("scan.resized", { width: existing.width, height: existing.height })}</p>
      );
    if (seen?.isRectangle && Math.abs(size.width / size.height / seen.shape - 1) > UNNOTICED)
      return <p role="status">{words.text("scan.stretched")}</p>;
  }
  return (
    <Aside>
      {picture?.printed && words.text("scan.printed", { ...picture.printed })} {words.text("scan.anyUnit")}{" "}
      {!existing && seen?.isRectangle && words.text("setUp.calibrateLater")}
    </Aside>
  );
}
