import { busy } from "../connection.ts";

export type FlagTable = Record<string, { propagate?: string[]; alias?: boolean }>;

const refreshes = (...parts: string[]): string[] => parts.map((part) => `refresh${part}`);

export const TOKEN_FLAGS: FlagTable = {
  ...Object.fromEntries(
    refreshes(
      "Visibility",
      "Position",
      "Rotation",
      "Shader",
      "Border",
      "Bars",
      "Effects",
      "Nameplate",
      "Target",
      "Tooltip",
      "RingVisuals",
      "Ruler",
      "TurnMarker",
    ).map((name) => [name, {}]),
  ),
  redraw: { propagate: ["refresh"] },
  redrawEffects: {},
  refresh: {
    propagate: refreshes(
      "State",
      "Transform",
      "Mesh",
      "Nameplate",
      "Elevation",
      "RingVisuals",
      "Ruler",
      "TurnMarker",
    ),
    alias: true,
  },
  refreshState: { propagate: refreshes("Visibility", "Target") },
  refreshTransform: { propagate: refreshes("Position", "Rotation", "Size"), alias: true },
  refreshSize: {
    propagate: refreshes("Position", "Shape", "Bars", "Effects", "Nameplate", "Target", "Tooltip"),
  },
  refreshElevation: { propagate: refreshes("Tooltip") },
  refreshMesh: { propagate: refreshes("Shader") },
  refreshShape: { propagate: refreshes("Visibility", "Position", "Border", "Effects") },
};

/** Flags gather, and are applied together a moment later. */
export class RenderFlags extends Set<string> {
  readonly #table: FlagTable;
  readonly #apply: () => void;

  constructor(table: FlagTable, apply: () => void) {
    super();
    this.#table = table;
    this.#apply = apply;
  }

  set(flags: Record<string, boolean>): void {
    const wasIdle = this.size === 0;
    for (const [name, wanted] of Object.entries(flags)) if (wanted) this.#raise(name);
    if (wasIdle && this.size > 0) void busy(new Promise((resolve) => setTimeout(resolve)).then(this.#apply));
  }

  take(): Record<string, boolean> {
    const flags = Object.fromEntries([...this].map((name) => [name, true]));
    this.clear();
    return flags;
  }

  #raise(name: string): void {
    const flag = this.#table[name];
    if (!flag) throw new Error(`"${name}" is not a supported render flag.`);
    if (!flag.alias) this.add(name);
    for (const next of flag.propagate ?? []) this.#raise(next);
  }
}
