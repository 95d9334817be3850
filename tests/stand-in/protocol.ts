import type { Data } from "./plain.ts";
import type { Manifest } from "./server/manifest.ts";

export type Generation = 13 | 14;
export type Ancestry = [documentName: string, id: string][];

export interface ClientOptions {
  language?: string;
  /** False is Foundry's `core.noCanvas`: no renderer and no placeables. */
  canvas?: boolean;
  theme?: "light" | "dark";
}

/** What no public source settles. Each switch turns one point against the system. */
export const DOUBTS = [
  "pauseBetweenVetoes",
  "inactiveWhenAnyTabCloses",
  "boardTakesPresses",
  "packsAreFixed",
  "boardTakesFiles",
  "tabGivesNoHeight",
  "userConfigAfterReady",
  "noUserConfig",
  "loadingOutlastsCanvasReady",
] as const;
export type Doubt = (typeof DOUBTS)[number];

/** What a page knows before any script of the system runs. */
export interface Session extends Required<ClientOptions> {
  doubts: readonly Doubt[];
  diceSoNice: boolean;
  generation: Generation;
  manifest: Manifest;
  userId: string;
  tab: number;
  seed: number;
}

export interface Write {
  action: "create" | "update" | "delete";
  documentName: string;
  parent: Ancestry;
  /** Whole documents, changes with an `_id`, or bare `_id`s, by action. */
  entries: Data[];
  options: Data;
}

export type Request =
  | ({ kind: "write" } & Write)
  | { kind: "pack"; name: string }
  | { kind: "createDirectory"; path: string }
  | { kind: "browse"; path: string }
  | { kind: "upload"; path: string; name: string; type: string; base64: string };

export type ToServer =
  | { type: "request"; id: number; request: Request }
  | { type: "emit"; channel: string; payload: unknown; recipients?: string[] }
  | { type: "pause"; paused: boolean }
  | { type: "pong"; id: number; busy: boolean };

export type ToClient =
  | {
      type: "welcome";
      documents: Record<string, Data[]>;
      active: string[];
      indexes: Record<string, Data[]>;
      paused: boolean;
    }
  | { type: "pause"; paused: boolean }
  | { type: "written"; write: Write; userId: string; id?: number }
  | { type: "reply"; id: number; result?: unknown; error?: string }
  | { type: "emit"; channel: string; payload: unknown; senderId: string }
  | { type: "presence"; userId: string; active: boolean }
  | { type: "ping"; id: number };

/** What the harness can reach inside a page, as `window.standIn`. */
export interface Backstage {
  booted: Promise<void>;
  paint(): void;
  loadDice(dice: [sides: number, face: number][]): void;
  clientPoint(point: { x: number; y: number }): { x: number; y: number };
}

export interface Notice {
  type: string;
  message: string;
}
