import type { Document } from "../documents/document.ts";
import { strict, unmodelled } from "../strict.ts";
import type { ApplicationV2 } from "./application.ts";

interface Registration {
  documentName: string;
  sheet: typeof ApplicationV2;
  types?: string[];
  makeDefault?: boolean;
}

const registered: Registration[] = [];

export const DocumentSheetConfig = strict("DocumentSheetConfig", {
  registerSheet(
    { documentName }: typeof Document,
    _scope: string,
    sheet: typeof ApplicationV2,
    options: Partial<Registration> = {},
  ): void {
    registered.push({ ...options, documentName, sheet });
  },
});

export function sheetClassFor({ documentName, type = "base" }: Document): typeof ApplicationV2 {
  const fitting = registered.filter(
    (entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true),
  );
  return (
    (fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1))?.sheet ??
    unmodelled(`a core sheet for ${documentName} (${type})`)
  );
}
