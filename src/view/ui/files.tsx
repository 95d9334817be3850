import type { HTMLAttributes, VNode } from "preact";

interface FileInputProps {
  readonly name: string;
  readonly label: string;
  readonly accept?: string;
  readonly onFile: (file: File) => unknown;
}

export function FileInput({ name, label, accept, onFile }: FileInputProps): VNode {
  return (
    <input
      type="file"
      name={name}
      aria-label={label}
      accept={accept}
      onChange={({ currentTarget }) => {
        const file = currentTarget.files?.[0];
        // Emptied, so that the same file can be chosen again after it has been corrected.
        currentTarget.value = "";
        if (file) onFile(file);
      }}
    />
  );
}

/** Attributes for an element that takes dropped files itself, so that the import screen does not open for them. */
export function takesFiles(
  onFile: (file: File) => unknown,
): Pick<HTMLAttributes<HTMLElement>, "onDragOver" | "onDrop"> & { "data-takes-files": true } {
  return {
    "data-takes-files": true,
    onDragOver: (event) => event.preventDefault(),
    onDrop(event) {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      onFile(file);
    },
  };
}
