import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Picture } from "../../../rules/battle/battle.ts";
import { Form } from "../../form/form.tsx";
import { shapeOf } from "../../scan/frame.ts";
import { type Draft, sizeOf, type TableSize } from "../../scan/table-draft.ts";
import { useSession } from "../../session/context.tsx";
import { type Outcome, useAttempt } from "../../ui/attempt.ts";
import { Button } from "../../ui/button.tsx";
import { takesFiles } from "../../ui/files.tsx";
import { Fault } from "../../ui/layout.tsx";
import { useWords } from "../../ui/words.ts";
import { ChosenPicture } from "./chosen-picture.ts";
import { PicturePane } from "./picture-pane.tsx";
import { SizeFields } from "./size-fields.tsx";

/** In pixels, for a screen that holds this form. */
export const TABLE_FORM_WIDTH = 1000;

export interface LaidTable extends TableSize {
  readonly picture: Picture | null;
  /** If not, the GM has left the width as it was offered, and may not know it. */
  readonly isWidthTyped: boolean;
}

interface Props {
  readonly file: File | undefined;
  /** The table whose picture is being replaced. */
  readonly existing?: TableSize;
  readonly submitLabel: string;
  readonly onSubmit: (table: LaidTable) => Outcome;
  /** Further fields, which stand above the size. */
  readonly children?: ComponentChildren;
}

/** Asks for a table's picture and size. It stores the picture, straightened, when it is submitted. */
export function TableForm({ file, existing, submitLabel, onSubmit, children }: Props): VNode {
  const { host } = useSession();
  const words = useWords();
  const chosen = useSignal(useMemo(() => file && new ChosenPicture(file), [file]));
  const typed = useSignal<Draft["typed"]>({});
  const [hasTried, isSubmitting] = [useSignal(false), useSignal(false)];
  const [fault, attempt] = useAttempt();
  const picture = chosen.value;
  useLayoutEffect(() => () => picture?.dispose(), [picture]);

  const draftOn = (current: ChosenPicture | undefined): Draft => {
    const scan = current?.opened?.scan;
    return {
      typed: typed.value,
      picture: scan && { size: scan.size, frame: current.frame, printed: scan.pdf?.printed },
      existing,
    };
  };
  /** Enter may be pressed before the picture is ready, so this waits for it. */
  const lay = async (): Outcome => {
    const current = chosen.value;
    if (current && !(await current.whenReady())) return undefined;
    const size = sizeOf(draftOn(current));
    hasTried.value = true;
    if (typeof size === "string") return undefined;
    const { width, height } = size;
    const kept = await current?.opened?.scan.keep(host, current.frame, width / height);
    // The form was closed, or given another file, while the picture was being stored.
    if (current?.isDisposed) return undefined;
    return onSubmit({ width, height, picture: kept ?? null, isWidthTyped: typed.value.width !== undefined });
  };
  const submit = async (): Promise<void> => {
    if (isSubmitting.value) return;
    isSubmitting.value = true;
    await attempt(lay);
    isSubmitting.value = false;
  };

  const draft = draftOn(picture);
  return (
    <Form
      name="table"
      class="sc-form sc-table-form"
      onSubmit={submit}
      {...takesFiles((dropped) => (chosen.value = new ChosenPicture(dropped)))}
    >
      <PicturePane
        picture={picture}
        isOptional={!existing}
        onChoose={(another) => (chosen.value = another)}
      />
      <div class="sc-table-fields">
        {children}
        {picture && <Preview picture={picture} draft={draft} />}
        <SizeFields
          draft={draft}
          showsFaults={hasTried.value}
          onType={(side, text) => (typed.value = { ...typed.value, [side]: text })}
        />
        <Fault of={fault} />
        {/* A button that is truly disabled would make the browser ignore Enter. */}
        <Button
          name="lay"
          type="submit"
          main
          aria-disabled={isSubmitting.value || (picture && !picture.isShown)}
        >
          {isSubmitting.value ? words.text("scan.wait") : submitLabel}
        </Button>
      </div>
    </Form>
  );
}

/** The table as it will be, and what the GM should do about its corners. */
function Preview({ picture, draft }: { picture: ChosenPicture; draft: Draft }): VNode | null {
  const words = useWords();
  if (!draft.picture) return null;
  const size = sizeOf(draft);
  const isSized = typeof size !== "string";
  const shape = isSized ? size.width / size.height : shapeOf(draft.picture.frame, draft.picture.size).shape;
  return (
    <>
      <p class="sc-scan-status" role="status">
        {words.text(`scan.state.${picture.state}`)}
      </p>
      <Fault of={picture.fault} />
      <figure class="sc-table-preview">
        <div>
          {picture.preview && <img src={picture.preview} alt="" style={{ "--shape": String(shape) }} />}
        </div>
        <figcaption class="sc-aside">
          {isSized
            ? words.text("scan.result", { width: size.width, height: size.height })
            : words.text("scan.resultUnsized")}
        </figcaption>
      </figure>
    </>
  );
}
