import { svgAddress } from "../art/portrait.ts";
import type { Session } from "../session/session.ts";
import type { HostWindow } from "../host.ts";
import { button } from "../html/fields.ts";
import { Live } from "../html/live.ts";
import { render } from "../html/templates.ts";
import { errorPhrase } from "../language/errors.ts";
import { blankCanvas, decodePicture, penOf } from "../scan/canvas.ts";

/** In pixels. A photo is kept small, since it travels inside each figure that has it. */
const [PHOTO, LARGEST_SOURCE] = [144, 1600];
const QUALITY = 0.8;
const COLOUR = "#b03030";

/** Picks one of our drawings for a figure, or crops a photo of a painted one to its base. */
export function pictureScreen({ host }: Session, pick: (art: string) => unknown): HostWindow {
  const { words } = host;
  return {
    id: "picture",
    title: words.text("sheet.column.art"),
    width: 560,
    mount(element, close) {
      let photo: HTMLCanvasElement | undefined;
      let trouble: string | undefined;
      /** `x` and `y` are shares of the room that the crop has to move in. */
      const crop = { zoom: 1, x: 0.5, y: 0.5 };
      const cropped = (): string | undefined => {
        if (!photo) return undefined;
        const [canvas, side] = [blankCanvas(PHOTO, PHOTO), Math.min(photo.width, photo.height) / crop.zoom];
        const pen = Object.assign(penOf(canvas), { imageSmoothingQuality: "high" });
        pen.drawImage(
          photo,
          crop.x * (photo.width - side),
          crop.y * (photo.height - side),
          side,
          side,
          0,
          0,
          PHOTO,
          PHOTO,
        );
        return canvas.toDataURL("image/jpeg", QUALITY);
      };
      const read = async (file: File | undefined): Promise<void> => {
        trouble = undefined;
        if (file)
          photo = await decodePicture(file, file.name, LARGEST_SOURCE).catch(
            (error: unknown) => void (trouble = words.say(errorPhrase(error))),
          );
        live.refresh();
      };
      const take = (art: string | undefined): void => {
        close();
        if (art) pick(art);
      };
      const tiles = host.painter.arts.map((id) =>
        button("pickArt", words.text(`art.${id}`), {
          id,
          picture: svgAddress(host.painter.paintFigure(id, COLOUR)),
        }),
      );
      const html = (): string =>
        render(words, "screens/picture", {
          ...crop,
          trouble,
          preview: photo && svgAddress(host.painter.paintFigure(cropped() ?? "", COLOUR)),
          parts: photo ? [] : [{ tiles }],
        });
      const live = new Live(element, html, {
        pickArt: ({ id }) => take(id),
        pickPhoto: (_, field) => read((field as HTMLInputElement).files?.[0]),
        usePhoto: () => take(cropped()),
      });
      live.listen("input", ({ target }) => {
        const { type, name, valueAsNumber } = target as HTMLInputElement;
        if (type === "range") Object.assign(crop, { [name]: valueAsNumber });
        live.refresh();
      });
      live.takeFiles(read);
      return () => live.dispose();
    },
  };
}
