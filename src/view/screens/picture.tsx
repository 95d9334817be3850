import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { pictureOf } from "../tables/troops.ts";
import { blankCanvas, decodePicture, contextOf } from "../scan/canvas.ts";
import type { Screen } from "../screen.ts";
import { useClose, useSession } from "../session/context.tsx";
import { type Outcome, useAttempt } from "../ui/attempt.ts";
import { Button, PictureButton } from "../ui/button.tsx";
import { FileInput, takesFiles } from "../ui/files.tsx";
import { Fault } from "../ui/layout.tsx";

/** In pixels. A photo is kept small, since it is stored inside each figure that has it. */
const [PHOTO, LARGEST_SOURCE] = [144, 1600];
const QUALITY = 0.8;
const MAX_ZOOM = 6;

/** `x` and `y` are shares of the room that the crop has to move in. */
type Crop = Readonly<Record<"zoom" | "x" | "y", number>>;

/** Picks one of our drawings for the figure with this name, or crops a photo of a painted one to its base. */
export function pictureScreen(name: string, pick: (art: string) => Outcome): Screen {
  return {
    id: "picture",
    title: "sheet.column.art",
    width: 640,
    content: <Picture name={name} pick={pick} />,
  };
}

function Picture({ name, pick }: { name: string; pick: (art: string) => Outcome }): VNode {
  const { words, painter } = useSession().host;
  const close = useClose();
  const photo = useSignal<HTMLCanvasElement>();
  const [fault, attempt] = useAttempt();
  const read = (file: File): unknown =>
    attempt(async () => {
      photo.value = undefined;
      photo.value = await decodePicture(file, file.name, LARGEST_SOURCE);
      return undefined;
    });
  const use = async (art: string): Promise<void> => {
    if (await attempt(() => pick(art))) close();
  };
  return (
    <div class="sc-screen sc-form sc-picture" {...takesFiles(read)}>
      <h3>{name}</h3>
      <label class="sc-drop">
        {words.text("picture.photo")}
        <FileInput name="photo" label={words.text("picture.photo")} accept="image/*" onFile={read} />
      </label>
      <Fault of={fault} />
      {photo.value ? (
        <Cropper photo={photo.value} onUse={use} onCancel={() => (photo.value = undefined)} />
      ) : (
        <div class="sc-tiles">
          {painter.arts.map((art) => (
            <PictureButton
              key={art}
              name="pickArt"
              value={art}
              picture={pictureOf(painter, { art })}
              onClick={() => use(art)}
            >
              {words.text(`art.${art}`)}
            </PictureButton>
          ))}
        </div>
      )}
    </div>
  );
}

interface CropperProps {
  readonly photo: HTMLCanvasElement;
  readonly onUse: (art: string) => unknown;
  readonly onCancel: () => unknown;
}

function Cropper({ photo, onUse, onCancel }: CropperProps): VNode {
  const { words, painter } = useSession().host;
  const crop = useSignal<Crop>({ zoom: 1, x: 0.5, y: 0.5 });
  const art = cropped(photo, crop.value);
  const slider = (name: keyof Crop, label: string, min: number, max: number): VNode => (
    <label>
      {label}
      <input
        type="range"
        name={name}
        min={min}
        max={max}
        step={(max - min) / 100}
        value={crop.value[name]}
        onInput={({ currentTarget }) => (crop.value = { ...crop.value, [name]: currentTarget.valueAsNumber })}
      />
    </label>
  );
  return (
    <div class="sc-cropper">
      <img src={pictureOf(painter, { art })} width={160} height={160} alt="" />
      <div class="sc-screen sc-form">
        {slider("zoom", words.text("picture.zoom"), 1, MAX_ZOOM)}
        {slider("x", words.text("picture.across"), 0, 1)}
        {slider("y", words.text("picture.down"), 0, 1)}
        <div class="sc-buttons">
          <Button name="usePhoto" main onClick={() => onUse(art)}>
            {words.text("picture.use")}
          </Button>
          <Button name="cancel" onClick={onCancel}>
            {words.text("common.cancel")}
          </Button>
        </div>
      </div>
    </div>
  );
}

/** Returns a square of the photo as a `data:` address. */
function cropped(photo: HTMLCanvasElement, { zoom, x, y }: Crop): string {
  const [canvas, side] = [blankCanvas(PHOTO, PHOTO), Math.min(photo.width, photo.height) / zoom];
  const pen = Object.assign(contextOf(canvas), { imageSmoothingQuality: "high" });
  pen.drawImage(photo, x * (photo.width - side), y * (photo.height - side), side, side, 0, 0, PHOTO, PHOTO);
  return canvas.toDataURL("image/jpeg", QUALITY);
}
