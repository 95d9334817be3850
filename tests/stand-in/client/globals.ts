import { SmoothGraphics } from "@pixi/graphics-smooth";
import Handlebars from "handlebars";
import * as PIXI from "pixi.js";
import type { Data } from "../plain.ts";
import { DocumentSheetConfig } from "./applications/sheet-registry.ts";
import { JournalEntrySheet } from "./applications/sheets.ts";
import { canvas } from "./canvas/board.ts";
import { DoorControl } from "./canvas/doors.ts";
import { CanvasLayer, TokenLayer } from "./canvas/layers.ts";
import { TokenRuler } from "./canvas/ruler.ts";
import { Token } from "./canvas/token.ts";
import { CONST } from "./constants.ts";
import { _del, ForcedReplacement } from "./data/operators.ts";
import { Roll } from "./dice/roll.ts";
import { DiceTerm, Die, NumericTerm, OperatorTerm, randomUniform } from "./dice/terms.ts";
import { MODES } from "./documents/chat-message.ts";
import { fromUuid, fromUuidSync } from "./documents/uuids.ts";
import { CONFIG, game, getDocumentClass, ui } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { SceneControls } from "./interface/scene-controls.ts";
import {
  ActorDirectory,
  ChatLog,
  CombatTracker,
  ItemDirectory,
  JournalDirectory,
  SceneDirectory,
  Settings,
  Sidebar,
} from "./interface/sidebar.ts";
import { TokenHUD } from "./interface/token-hud.ts";
import { UserConfig } from "./interface/user-config.ts";
import { i18n } from "./localization.ts";
import { documentClasses, foundry } from "./namespace.ts";
import { isV14 } from "./session.ts";
import { strict } from "./strict.ts";

const ACTIONS = ["walk", "fly", "swim", "burrow", "crawl", "climb", "jump", "blink", "displace"];
type Status = (typeof CONFIG.statusEffects)[number];

/** In v14 the list can also be read and written by id. */
function keyedById(list: Status[]): Status[] {
  const isId = (key: string | symbol): key is string =>
    typeof key === "string" && !(key in list) && Number.isNaN(Number(key));
  const position = (id: string): number => list.findIndex((status) => status.id === id);
  return new Proxy(list, {
    get: (_list, key) => (isId(key) ? list[position(key)] : (Reflect.get(list, key) as unknown)),
    set: (_list, key, status) =>
      Reflect.set(list, isId(key) ? (position(key) < 0 ? list.length : position(key)) : key, status),
    deleteProperty: (_list, key) =>
      isId(key)
        ? position(key) < 0 || list.splice(position(key), 1).length > 0
        : Reflect.deleteProperty(list, key),
  });
}

function configure(): void {
  const actions = Object.fromEntries(ACTIONS.map((name, order) => [name, { label: name, icon: "", order }]));
  const modes = Object.fromEntries(MODES.map((mode) => [mode, { label: mode }]));
  const extras: Record<string, Data> = {
    Token: {
      objectClass: Token,
      rulerClass: TokenRuler,
      hudClass: TokenHUD,
      movement: strict("CONFIG.Token.movement", { defaultAction: "walk", defaultSpeed: 6, actions }),
    },
    Actor: { trackableAttributes: {} },
    ChatMessage: isV14 ? { modes } : {},
  };
  for (const documentClass of Object.values(documentClasses)) {
    const name = documentClass.documentName;
    Reflect.set(
      CONFIG,
      name,
      strict(
        `CONFIG.${name}`,
        { documentClass, dataModels: {}, typeLabels: {}, typeIcons: {}, ...extras[name] },
        isV14 ? [] : ["modes"],
      ),
    );
  }
  const termTypes = { DiceTerm, NumericTerm, OperatorTerm };
  Object.assign(CONFIG, {
    Dice: strict("CONFIG.Dice", {
      rolls: [Roll],
      terms: { d: Die },
      types: [Die],
      termTypes,
      randomUniform,
      ...(!isV14 && { rollModes: modes }),
    }),
    Canvas: strict("CONFIG.Canvas", {
      doorControlClass: DoorControl,
      layers: {
        tokens: { layerClass: TokenLayer, group: "interface" },
        controls: { layerClass: CanvasLayer, group: "interface" },
      },
    }),
    sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav" }),
    specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
    ui: {
      sidebar: Sidebar,
      chat: ChatLog,
      combat: CombatTracker,
      scenes: SceneDirectory,
      actors: ActorDirectory,
      items: ItemDirectory,
      journal: JournalDirectory,
      settings: Settings,
      controls: SceneControls,
    },
  });
  let statuses: Status[] = [{ id: "dead", name: "Dead", img: "icons/svg/skull.svg" }];
  Object.defineProperty(CONFIG, "statusEffects", {
    get: () => (isV14 ? keyedById(statuses) : statuses),
    set: (list: Status[]) => {
      statuses = [...list];
    },
  });
  DocumentSheetConfig.registerSheet(documentClasses.JournalEntry, "core", JournalEntrySheet);
  DocumentSheetConfig.registerSheet(documentClasses.User, "core", UserConfig);
}

/** Globals that v13 deprecates, such as `renderTemplate` and `Token`, are left out on purpose. */
export function exposeGlobals(): void {
  configure();
  Object.assign(globalThis, documentClasses, {
    foundry,
    game,
    ui,
    canvas,
    CONFIG,
    CONST,
    Hooks,
    Roll,
    Handlebars,
    fromUuid,
    fromUuidSync,
    getDocumentClass,
    // The types of both generations say that Foundry swaps PIXI's own class for the smooth one.
    PIXI: strict("PIXI", { ...PIXI, Graphics: SmoothGraphics, LegacyGraphics: PIXI.Graphics }),
    ...(isV14 && {
      _del,
      _replace: (value: unknown) => new ForcedReplacement(value),
      _loc: (key: string, data?: Data) => (data ? i18n.format(key, data) : i18n.localize(key)),
    }),
  });
}
