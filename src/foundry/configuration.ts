/** Declares our classes, settings and hooks to Foundry's types, along with what the v13 types lack. */
import type { BattleReading, EntryReading, FigureReading } from "./api/readings.ts";
import type { FigureToken } from "./canvas/figure-token.ts";
import type { BattleData } from "./documents/battle-data.ts";

/** Flags are parsed with schemas, so the types only need to know that ours exist. */
interface OurFlags {
  scaramuccia: object;
}

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DataModelConfig {
    Combat: { battle: typeof BattleData };
  }

  interface FlagConfig {
    Actor: OurFlags;
    ChatMessage: OurFlags;
    JournalEntry: OurFlags;
    JournalEntryPage: OurFlags;
    Region: OurFlags;
    Token: OurFlags;
    Wall: OurFlags;
  }

  interface PlaceableObjectClassConfig {
    Token: typeof FigureToken;
  }

  interface SettingConfig {
    "scaramuccia.lease": string;
    "scaramuccia.shelf": string;
    "scaramuccia.pocket": string;
  }

  namespace Hooks {
    interface HookConfig {
      "scaramuccia.entry": (entry: EntryReading) => void;
      "scaramuccia.figure": (figure: FigureReading) => void;
      "scaramuccia.turn": (battle: BattleReading) => void;
      preMoveToken: (
        token: TokenDocument.Implementation,
        movement: TokenDocument.PreMovementOptions,
        operation: object,
      ) => boolean;
      /** Only v14 has levels. */
      updateLevel: (
        level: { parent: Scene.Implementation | null },
        changes: object,
        options: object,
        userId: string,
      ) => void;
    }
  }
}
