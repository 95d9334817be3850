import type { VNode } from "preact";
import { FileInput } from "../../ui/files.tsx";
import { useWords } from "../../ui/words.ts";

/** A button that chooses a photo, a scan or a PDF. */
export function PictureInput({ name, onFile }: { name: string; onFile: (file: File) => unknown }): VNode {
  const label = useWords().text("scan.choose");
  return (
    <label class="sc-file-button">
      {label}
      <FileInput name={name} label={label} accept="image/*,application/pdf,.heic,.jfif" onFile={onFile} />
    </label>
  );
}
