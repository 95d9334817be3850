import type { VNode } from "preact";
import { z } from "zod";
import { Checkbox, Select } from "../../form/choices.tsx";
import { derivedField } from "../../form/derived.ts";
import { squaredAt, WHOLE } from "../../scan/frame.ts";
import { Button } from "../../ui/button.tsx";
import { Fault, Line } from "../../ui/layout.tsx";
import { useWords } from "../../ui/words.ts";
import { ChosenPicture } from "./chosen-picture.ts";
import { CornerHandles } from "./corner-handles.tsx";
import { PictureInput } from "./picture-input.tsx";

interface Props {
  readonly picture: ChosenPicture | undefined;
  readonly isOptional: boolean;
  readonly onChoose: (picture: ChosenPicture | undefined) => void;
}

/** Chooses a file and its page, and marks the table's corners on it. */
export function PicturePane({ picture, isOptional, onChoose }: Props): VNode {
  const words = useWords();
  const opened = picture?.opened;
  return (
    <div class="sc-picture-pane">
      <Line>
        <PictureInput name="picture" onFile={(file) => onChoose(new ChosenPicture(file))} />
        <span class="sc-file-name">{picture?.file.name}</span>
        {picture && picture.pages > 1 && <PageSelect picture={picture} onChoose={onChoose} />}
        {picture && isOptional && (
          <Button name="noPicture" onClick={() => onChoose(undefined)}>
            {words.text("scan.none")}
          </Button>
        )}
      </Line>
      {opened ? (
        <>
          <CornerHandles picture={picture} address={opened.address} size={opened.scan.size} />
          <FrameButtons picture={picture} />
        </>
      ) : (
        <div class="sc-no-picture">
          {!picture && <p>{words.text("scan.file")}</p>}
          {picture?.state === "reading" && <p role="status">{words.text("import.reading")}</p>}
          <Fault of={picture?.fault} />
        </div>
      )}
    </div>
  );
}

function PageSelect({ picture, onChoose }: { picture: ChosenPicture; onChoose: Props["onChoose"] }): VNode {
  const words = useWords();
  const label = words.text("scan.page");
  const page = derivedField("page", z.int(), picture.page, (chosen) => {
    onChoose(new ChosenPicture(picture.file, chosen, picture.pages));
    return Promise.resolve(undefined);
  });
  const choices = Array.from({ length: picture.pages }, (_, index) => ({
    value: index + 1,
    label: `${label} ${index + 1}`,
  }));
  return <Select field={page} label={label} choices={choices} />;
}

function FrameButtons({ picture }: { picture: ChosenPicture }): VNode {
  const words = useWords();
  const trimOnly = derivedField("keepRectangle", z.boolean(), picture.keepsRectangle.value, (keeps) => {
    picture.keepsRectangle.value = keeps;
    picture.setFrame(keeps ? squaredAt(picture.frame, 0) : picture.frame);
    return Promise.resolve(undefined);
  });
  return (
    <Line>
      <Button name="findTable" onClick={() => picture.findTable()}>
        {words.text("scan.find")}
      </Button>
      <Button name="whole" onClick={() => picture.setFrame(WHOLE)}>
        {words.text("scan.whole")}
      </Button>
      <Checkbox field={trimOnly} label={words.text("scan.rectangle")} />
    </Line>
  );
}
