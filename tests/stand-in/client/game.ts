import type { Data } from "../plain.ts";
import type { ApplicationV2 } from "./applications/application.ts";
import type { Token } from "./canvas/token.ts";
import type { TokenRuler } from "./canvas/ruler.ts";
import type { DoorControl } from "./canvas/doors.ts";
import type { CanvasLayer } from "./canvas/layers.ts";
import type { Collection } from "./collection.ts";
import type { TypeDataModel } from "./data/model.ts";
import type { Roll } from "./dice/roll.ts";
import type { DiceTerm } from "./dice/terms.ts";
import type { Actor } from "./documents/actor.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { Combats, Scenes, Users, WorldCollection } from "./documents/collections.ts";
import type { Compendium } from "./documents/compendium.ts";
import type { Document } from "./documents/document.ts";
import type { User } from "./documents/user.ts";
import type { ClientSettings } from "./settings.ts";
import { strict, unmodelled } from "./strict.ts";

export interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof TypeDataModel>;
  typeLabels: Record<string, string>;
}

export interface Game {
  ready: boolean;
  paused: boolean;
  userId: string;
  user: User;
  users: Users;
  actors: WorldCollection<Actor>;
  scenes: Scenes;
  combats: Combats;
  messages: WorldCollection<ChatMessage>;
  storedSettings: WorldCollection;
  packs: Collection<Compendium>;
  settings: ClientSettings;
}

interface Config {
  Token: {
    objectClass: typeof Token;
    rulerClass: typeof TokenRuler;
    hudClass: typeof ApplicationV2;
    movement: { defaultAction: string; actions: Record<string, Data> };
  };
  Dice: {
    rolls: (typeof Roll)[];
    terms: Record<string, typeof DiceTerm>;
    termTypes: Data;
    randomUniform: () => number;
  };
  Canvas: {
    doorControlClass: typeof DoorControl;
    layers: Record<string, { layerClass: typeof CanvasLayer; group: string }>;
  };
  ui: Record<string, typeof ApplicationV2>;
  statusEffects: { id: string; name: string; img: string; hud?: unknown }[];
}

// These are filled in at boot, so that the modules which read them need not import each other.
export const game = strict("game", {} as Game, ["dice3d"]);
export const CONFIG = strict("CONFIG", {} as Config);
export const ui = strict("ui", {} as Record<string, ApplicationV2 | undefined>);

export function documentConfig(documentName: string): DocumentConfig {
  return Reflect.get(CONFIG, documentName) as DocumentConfig;
}

export function getDocumentClass(documentName: string): typeof Document {
  return documentName in CONFIG
    ? documentConfig(documentName).documentClass
    : unmodelled(`${documentName} documents`);
}
