import { API } from "../api/api.ts";
import { registerSheets } from "../applications/sheets/register.ts";
import { preUpdateWall, registerDoorControl } from "../canvas/battle-door.ts";
import { FigureRuler } from "../canvas/figure-ruler.ts";
import { FigureToken } from "../canvas/figure-token.ts";
import { registerKeys } from "../canvas/keys.ts";
import { registerData } from "../data/register.ts";
import { registerDice } from "../dice/register.ts";
import { BattleData } from "../documents/battle-data.ts";
import { FigureActor } from "../canvas/figure-actor.ts";
import { registerStatuses } from "../documents/statuses.ts";
import { registerPacks } from "../packs/register.ts";
import { registerSelfCheck } from "../self-check/screen.tsx";
import { registerSettings } from "../client/settings.ts";
import { renderChatMessage } from "./render-chat-message.ts";

/** In grid spaces a second. Foundry's own speed suits spaces of five feet, not of a centimetre. */
const TOKEN_SPEED = 40;

export function init(): void {
  CONFIG.Actor.documentClass = FigureActor;
  CONFIG.Combat.dataModels.battle = BattleData;
  CONFIG.Token.objectClass = FigureToken;
  CONFIG.Token.rulerClass = FigureRuler;
  CONFIG.Token.movement.defaultSpeed = TOKEN_SPEED;
  Object.assign(globalThis, { scaramuccia: API });
  registerDoorControl();
  registerSettings();
  registerSelfCheck();
  registerStatuses();
  registerKeys();
  registerData();
  registerDice();
  registerSheets();
  registerPacks();
  Hooks.on("preUpdateWall", preUpdateWall);
  Hooks.on("renderChatMessageHTML", renderChatMessage);
}
