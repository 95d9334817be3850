import type { Session } from "../../session/session.ts";

const OURS =
  /\.(csv|tsv|txt|xlsx?|ods|json|zip|(ros|cat|gst)z?|dd2vtt|df2vtt|uvtt|pdf|a?png|jpe?g|jfif|webp|avif|gif|bmp|svg|hei[cf]|tiff?)$/i;

/** Opens the import screen for a file dropped on the page, unless it lands in something that matches `except`. */
export function acceptDroppedFiles(session: Session, ...except: string[]): void {
  const isForUs = ({ dataTransfer, target }: DragEvent): boolean =>
    session.host.isGm &&
    dataTransfer?.types.includes("Files") === true &&
    !(
      target instanceof Element &&
      target.closest(["input[type=file]", "[data-takes-files]", ...except].join())
    );

  // In the capture phase, since a host's canvas may keep a drop to itself.
  const listen = (type: "dragover" | "drop", listener: (event: DragEvent) => void): void =>
    addEventListener(type, listener, { capture: true });

  listen("dragover", (event) => {
    if (isForUs(event)) event.preventDefault();
  });
  listen("drop", (event) => {
    if (!isForUs(event)) return;
    // Left alone, the browser would leave the game to show the file.
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (!file || !OURS.test(file.name)) return;
    void import("./import.tsx").then(({ importScreen }) => session.show(importScreen(file)));
  });
}
