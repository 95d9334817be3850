import type { Data } from "../plain.ts";
import { button, html } from "./applications/markup.ts";
import { busy, request } from "./connection.ts";
import { notifications } from "./interface/notifications.ts";
import { strict, unmodelled } from "./strict.ts";

function inData(source: string, path: string): string {
  return source === "data" ? path : unmodelled(`the file source "${source}"`);
}

async function base64Of(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** Asks for a path, where Foundry's window lists the folders. */
class Picker {
  constructor(readonly options: { callback(path: string): void }) {}

  browse(): Promise<void> {
    const input = html(`<input aria-label="Selected file">`) as HTMLInputElement;
    const dialog = html("<dialog></dialog>") as HTMLDialogElement;
    const choose = (): void => {
      dialog.remove();
      this.options.callback(input.value);
    };
    dialog.append(input, button("Select File", choose));
    document.body.appendChild(dialog).showModal();
    return Promise.resolve();
  }
}

export const FilePicker: object = strict(
  "FilePicker",
  Object.assign(Picker, {
    implementation: Picker,
    browse: (source: string, path: string): Promise<Data> =>
      request({ kind: "browse", path: inData(source, path) }),
    createDirectory: (source: string, path: string): Promise<string> =>
      request({ kind: "createDirectory", path: inData(source, path) }),

    /** A failed upload is shown to the user and gives false; it does not throw. */
    async upload(source: string, folder: string, file: File): Promise<Data | false> {
      const path = inData(source, folder);
      const base64 = await busy(base64Of(file));
      return request<Data>({ kind: "upload", path, name: file.name, type: file.type, base64 }).catch(
        (error: unknown) => {
          notifications.error((error as Error).message);
          return false;
        },
      );
    },
  }),
);

export function saveDataToFile(data: string, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
}

export function readTextFromFile(file: File): Promise<string> {
  return busy(file.text());
}
