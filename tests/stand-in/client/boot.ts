import { WORLD_COLLECTIONS } from "../hierarchy.ts";
import type { Data } from "../plain.ts";
import type { Backstage } from "../protocol.ts";
import { canvas } from "./canvas/board.ts";
import { listenToMouse } from "./canvas/mouse.ts";
import { Collection } from "./collection.ts";
import { busy, listen, welcome } from "./connection.ts";
import { registerCoreKeys } from "./core-keys.ts";
import { localizeDataModel } from "./data/model.ts";
import { startDiceSoNice } from "./dice-so-nice.ts";
import { loaded } from "./dice/terms.ts";
import { applyWrite } from "./documents/broadcasts.ts";
import { MODE_OPTION, MODES } from "./documents/chat-message.ts";
import { Combats, Scenes, Users, WorldCollection, worldCollection } from "./documents/collections.ts";
import { Compendium } from "./documents/compendium.ts";
import { preparation } from "./documents/document.ts";
import { subtypes } from "./documents/fields.ts";
import { CONFIG, documentConfig, game, getDocumentClass, ui } from "./game.ts";
import { exposeGlobals } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { notifications } from "./interface/notifications.ts";
import type { SceneControls } from "./interface/scene-controls.ts";
import { askForCharacter } from "./interface/user-config.ts";
import { keybindings, keyboard, listenToKeyboard } from "./keyboard.ts";
import { i18n } from "./localization.ts";
import { documentClasses } from "./namespace.ts";
import { togglePause } from "./pause.ts";
import { BUILD, isAgainstUs, session } from "./session.ts";
import { ClientSettings } from "./settings.ts";
import { hear, socket } from "./socket.ts";
import { strict } from "./strict.ts";

const SPECIAL_COLLECTIONS: Record<string, new (name: string) => WorldCollection> = {
  User: Users,
  Scene: Scenes,
  Combat: Combats,
};

/** What `init` can see: no documents, no user and no translations yet. */
function startGame(): void {
  const { manifest, generation, userId } = session;
  const version = `${String(generation)}.${String(BUILD)}`;
  const settings = new ClientSettings();
  Object.assign(game, {
    ready: false,
    view: "game",
    togglePause,
    userId,
    version,
    i18n,
    audio: strict("game.audio", { globalMute: false }),
    keybindings,
    keyboard,
    socket,
    settings,
    canvas,
    modules: new Collection(
      session.diceSoNice ? [["dice-so-nice", { id: "dice-so-nice", version: "5", active: true }]] : [],
    ),
    system: strict("game.system", { ...manifest }),
    release: strict("game.release", { generation, build: BUILD, version }),
    world: strict("game.world", { id: "stand-in", title: "Stand-in" }),
  });
  Object.defineProperties(game, {
    combat: { get: () => game.combats.viewed },
    activeTool: { get: () => (ui.controls as SceneControls).tool?.name },
  });
  Object.assign(ui, { notifications });
  settings.register("core", "noCanvas", { type: Boolean, default: !session.canvas });
  settings.register("core", "language", { type: String, default: session.language });
  settings.register("core", "tokenAutoRotate", { scope: "world", type: Boolean, default: true });
  settings.register("core", "globalInterfaceVolume", { type: Number, default: 0.5 });
  settings.register("core", MODE_OPTION, { type: String, default: MODES[0] });
}

function localizeModels(): void {
  for (const { documentName } of Object.values(documentClasses)) {
    const { dataModels, typeLabels } = documentConfig(documentName);
    for (const [type, model] of Object.entries(dataModels)) {
      if (!subtypes(documentName).includes(type))
        throw new Error(`${documentName} type "${type}" is missing from documentTypes in system.json.`);
      typeLabels[type] ??= `TYPES.${documentName}.${type}`;
      localizeDataModel(model);
    }
  }
}

function loadWorld(documents: Record<string, Data[]>, names: string[]): void {
  for (const name of names) {
    const collection: WorldCollection = new (SPECIAL_COLLECTIONS[name] ?? WorldCollection)(name);
    Reflect.set(game, WORLD_COLLECTIONS[name] ?? name, collection);
    for (const source of documents[name] ?? [])
      collection.set(String(source._id), new (getDocumentClass(name))(source));
  }
}

function onPresence(userId: string, active: boolean): void {
  const user = game.users.get(userId);
  if (!user || user.active === active) return;
  user.active = active;
  Hooks.callAll("userConnected", user, active);
}

async function boot(): Promise<void> {
  document.body.insertAdjacentHTML(
    "afterbegin",
    `<canvas id="board"></canvas><div id="hud"><div id="measurement"></div></div><ol id="notifications"></ol>
    <div id="interface"><section id="ui-left"></section><section id="ui-middle"><header id="ui-top"></header><footer id="ui-bottom"></footer></section><section id="ui-right"></section></div>`,
  );
  exposeGlobals();
  for (const path of session.manifest.esmodules)
    await import(/* @vite-ignore */ `/systems/${session.manifest.id}/${path}`);
  const { documents, active, indexes, paused } = await welcome;
  const names = Object.keys(WORLD_COLLECTIONS);

  startGame();
  game.paused = paused;
  loadWorld(documents, ["Setting"]);
  Hooks.callAll("init");
  registerCoreKeys();
  listenToKeyboard();
  await i18n.initialize();
  localizeModels();
  Hooks.callAll("i18nInit");

  game.packs = new Collection(
    session.manifest.packs.map((entry) => [
      `${session.manifest.id}.${entry.name}`,
      new Compendium(entry, indexes[entry.name] ?? []),
    ]),
  );
  loadWorld(documents, names);
  for (const user of game.users) user.active = active.includes(user.id);
  Object.assign(game, { user: game.users.get(session.userId) });
  preparation.allowed = true;
  for (const name of names) for (const document of worldCollection(name)) document.prepareData();
  Hooks.callAll("setup");

  for (const [name, type] of Object.entries(CONFIG.ui)) ui[name] = new type();
  document.body.classList.toggle("tab-gives-no-height", isAgainstUs("tabGivesNoHeight"));
  await ui.controls?.render({ force: true });
  if (session.canvas) {
    canvas.initialize();
    listenToMouse();
    await canvas.draw(game.scenes.active ?? null);
  }
  if (!isAgainstUs("userConfigAfterReady")) await askForCharacter();
  game.ready = true;
  listen({
    written: ({ write, userId }) => applyWrite(write, userId),
    emit: ({ channel, payload, senderId }) => {
      hear(channel, payload, senderId);
    },
    presence: ({ userId, active: present }) => {
      onPresence(userId, present);
    },
    pause: (message) => togglePause(message.paused),
  });
  Hooks.callAll("ready");
  if (session.diceSoNice) startDiceSoNice();

  // Foundry does not wait for its interface, so the sidebar may come after `ready`.
  await new Promise((resolve) => setTimeout(resolve));
  for (const name of Object.keys(CONFIG.ui)) if (name !== "controls") await ui[name]?.render({ force: true });
  if (isAgainstUs("userConfigAfterReady")) await askForCharacter();
}

const standIn: Backstage = {
  booted: busy(boot()),
  paint() {
    if (canvas.initialized) canvas.app.render();
  },
  loadDice(dice) {
    loaded.push(...dice.map(([sides, face]) => 1 - (face - 0.5) / sides));
  },
  clientPoint(point) {
    const { x, y } = canvas.clientCoordinatesFromCanvas(point);
    return { x, y };
  },
};
Object.assign(globalThis, { standIn });
