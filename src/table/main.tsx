import { utils } from "pixi.js";
import "../../styles/table.scss";
import { GAMES } from "../games/index.ts";
import { paintEmblem } from "../view/art/emblem.ts";
import { svgDataUrl } from "../view/art/portrait.ts";
import { acceptDroppedFiles } from "../view/screens/import/dropped-files.ts";
import type { Words } from "../view/language/words.ts";
import { startServices } from "../view/panel/start.ts";
import { mountIn } from "../view/session/context.tsx";
import { Session } from "../view/session/session.ts";
import { askToKeepStorage } from "../view/stores/persistence.ts";
import { appendPart, mount } from "../view/ui/mount.tsx";
import { BrowserStore, CLIENT_STORE } from "./browser-store.ts";
import { listenToKeys } from "./canvas/keys.ts";
import { indexedDatabase } from "./database.ts";
import { chosenLanguage, loadWords } from "./language.ts";
import { Page } from "./page.tsx";
import { TableHost } from "./table-host.ts";
import { Warnings } from "./warnings.tsx";
import { welcomeScreen } from "./welcome.tsx";

const FIRST_SCENARIO = "patrol";

/** Two tabs would write over each other's battles, so a second one waits until the first has closed. */
async function becomeTheOnlyTab(whileWaiting: () => void): Promise<void> {
  const waiting = setTimeout(whileWaiting, 500);
  await new Promise<void>((granted) => {
    void navigator.locks.request("scaramuccia", () => new Promise(() => granted()));
  });
  clearTimeout(waiting);
}

/** Shows why there is no table. */
function showMessage(words: Words, text: string): void {
  mount(
    appendPart(document.body),
    words,
    <main class="page-message">
      <h1>Scaramuccia</h1>
      <p>{text}</p>
    </main>,
  );
}

async function start(): Promise<void> {
  const store = new BrowserStore(indexedDatabase());
  const hasLoaded = (): Promise<boolean> =>
    store.load().then(
      () => true,
      () => false,
    );
  const hasStorage = await hasLoaded();
  const words = await loadWords(chosenLanguage(store.section(CLIENT_STORE).get("language")));
  document.documentElement.lang = words.language;
  document.title = `Scaramuccia · ${words.text("table.title")}`;
  document.querySelector("link[rel=icon]")?.setAttribute("href", svgDataUrl(paintEmblem()));
  if (!utils.isWebGLSupported()) {
    showMessage(words, words.text("table.noGraphics"));
    return;
  }

  if (hasStorage) await becomeTheOnlyTab(() => showMessage(words, words.text("table.otherTab")));
  // The other tab may have written since the first load. With nothing read, a write could replace what is stored.
  if (!hasStorage || !(await hasLoaded())) {
    showMessage(words, words.text("table.noStorage"));
    return;
  }
  void askToKeepStorage();
  const host = new TableHost(words, store);
  await host.freeUnusedPictures();
  const session = new Session(host);
  document.body.replaceChildren();
  mountIn(
    session,
    appendPart(document.body, "page"),
    <Page host={host} warnings={<Warnings store={store} />} />,
  );
  listenToKeys(session);
  acceptDroppedFiles(session);
  startServices(session);

  if (host.seats.length > 0 || host.damaged.length > 0) return;
  await session.attempt(async () => {
    await host.open(GAMES.openScenario(FIRST_SCENARIO));
    session.show(welcomeScreen());
  });
}

void start();
