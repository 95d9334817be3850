import { deepEqual } from "fast-equals";
import { deepClone, randomID, type Data } from "../plain.ts";
import { ApplicationV2, instances } from "./applications/application.ts";
import { DialogV2 } from "./applications/dialog.ts";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.ts";
import { FormDataExtended } from "./applications/inputs.ts";
import { html } from "./applications/markup.ts";
import { DocumentSheetConfig } from "./applications/sheet-registry.ts";
import * as sheets from "./applications/sheets.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./applications/templates.ts";
import { DoorControl } from "./canvas/doors.ts";
import { CanvasLayer, InteractionLayer, TokenLayer } from "./canvas/layers.ts";
import { PrimaryCanvasGroup } from "./canvas/primary.ts";
import { BaseTokenRuler, TokenRuler } from "./canvas/ruler.ts";
import { getTexture, loadTexture, PreciseText } from "./canvas/textures.ts";
import { Token } from "./canvas/token.ts";
import { Collection } from "./collection.ts";
import { CONST } from "./constants.ts";
import {
  ArrayField,
  EmbeddedDataField,
  ObjectField,
  SchemaField,
  SetField,
  TypedObjectField,
} from "./data/compound-fields.ts";
import { DataField } from "./data/field.ts";
import { DataModel, localizeDataModel, TypeDataModel } from "./data/model.ts";
import { ForcedDeletion, ForcedReplacement } from "./data/operators.ts";
import * as simpleFields from "./data/simple-fields.ts";
import { Roll } from "./dice/roll.ts";
import { DiceTerm, Die, NumericTerm, OperatorTerm, RollTerm } from "./dice/terms.ts";
import { Actor, Item } from "./documents/actor.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat, Combatant } from "./documents/combat.ts";
import { Adventure } from "./documents/compendium.ts";
import { Document } from "./documents/document.ts";
import { ForeignDocumentField } from "./documents/fields.ts";
import { JournalEntry, JournalEntryPage } from "./documents/journal.ts";
import { Level, Scene } from "./documents/scene.ts";
import { RegionBehavior, RegionDocument, TileDocument, WallDocument } from "./documents/terrain.ts";
import { TokenDocument } from "./documents/token.ts";
import { Folder, Setting, User } from "./documents/user.ts";
import { fromUuid, fromUuidSync } from "./documents/uuids.ts";
import { FilePicker, readTextFromFile, saveDataToFile } from "./files.ts";
import { SceneControls } from "./interface/scene-controls.ts";
import { AbstractSidebarTab, ChatLog, CombatTracker } from "./interface/sidebar.ts";
import { TokenHUD } from "./interface/token-hud.ts";
import { MODIFIER_KEYS } from "./keyboard.ts";
import * as objects from "./objects.ts";
import { isV14 } from "./session.ts";
import { strict } from "./strict.ts";

export const documentClasses = {
  Actor,
  Adventure,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  RegionBehavior,
  RegionDocument,
  Scene,
  Setting,
  TileDocument,
  TokenDocument,
  User,
  WallDocument,
  ...(isV14 && { Level }),
};

const { Color, ...plainFields } = simpleFields;
const { lineage, ...onObjects } = objects;
const {
  DocumentSheetV2,
  ActorSheetV2,
  ItemSheetV2,
  JournalEntrySheet,
  JournalEntryPageSheet,
  JournalEntryPageHandlebarsSheet,
  TextEditor,
} = sheets;
const fields = {
  DataField,
  ...plainFields,
  ArrayField,
  EmbeddedDataField,
  ForeignDocumentField,
  ObjectField,
  SchemaField,
  SetField,
  TypedObjectField,
};

/** The members of each namespace under `foundry`, by its path. */
const MEMBERS: Record<string, Data> = {
  "": { CONST },
  abstract: { DataModel, TypeDataModel, Document },
  applications: { instances },
  "applications.api": { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
  "applications.apps": { DocumentSheetConfig, FilePicker },
  "applications.handlebars": { getTemplate, loadTemplates, renderTemplate },
  "applications.hud": { TokenHUD },
  "applications.sheets": { ActorSheetV2, ItemSheetV2 },
  "applications.sheets.journal": {
    JournalEntrySheet,
    JournalEntryPageSheet,
    JournalEntryPageHandlebarsSheet,
  },
  "applications.sidebar": { AbstractSidebarTab },
  "applications.sidebar.tabs": { ChatLog, CombatTracker },
  "applications.ui": { SceneControls },
  "applications.ux": { FormDataExtended, TextEditor },
  canvas: { getTexture, loadTexture },
  "canvas.containers": { DoorControl, PreciseText },
  "canvas.groups": { PrimaryCanvasGroup },
  "canvas.layers": { CanvasLayer, InteractionLayer, TokenLayer },
  "canvas.placeables": { Token },
  "canvas.placeables.tokens": { BaseTokenRuler, TokenRuler },
  data: isV14 ? { operators: strict("foundry.data.operators", { ForcedDeletion, ForcedReplacement }) } : {},
  "data.fields": fields,
  dice: { Roll },
  "dice.terms": { DiceTerm, Die, NumericTerm, OperatorTerm, RollTerm },
  documents: documentClasses,
  helpers: { Localization: strict("Localization", { localizeDataModel }) },
  "helpers.interaction": { KeyboardManager: strict("KeyboardManager", { MODIFIER_KEYS }) },
  utils: {
    ...onObjects,
    Collection,
    Color,
    deepClone,
    fromUuid,
    fromUuidSync,
    randomID,
    readTextFromFile,
    saveDataToFile,
    objectsEqual: deepEqual,
    parseHTML: html,
  },
};

/** What only v14 has reads as undefined on v13, so that a system can test for it. */
const ONLY_V14 = ["operators", "modifyBatch", "Level"];

function namespace(path: string): Data {
  const children = Object.keys(MEMBERS).filter(
    (other) => other !== "" && other.split(".").slice(0, -1).join(".") === path,
  );
  const inner = children.map((child): [string, Data] => [child.split(".").at(-1) ?? "", namespace(child)]);
  return strict(
    path ? `foundry.${path}` : "foundry",
    { ...MEMBERS[path], ...Object.fromEntries(inner) },
    isV14 ? [] : ONLY_V14,
  );
}

export const foundry = namespace("");
