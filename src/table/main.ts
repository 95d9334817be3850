import { utils } from "pixi.js";
import "../../styles/table.scss";
import { GAMES } from "../games/index.ts";
import { acceptDroppedFiles } from "../view/screens/import/dropped-files.ts";
import { render } from "../view/html/templates.ts";
import { BrowserStore } from "./browser-store.ts";
import { readKeptBattles } from "./kept-battles.ts";
import { chosenLanguage, loadWords } from "./language.ts";
import { layOutPage, part } from "./page.tsx";
import { TableHost } from "./table-host.ts";
import { mountWarnings } from "./warnings.ts";
import { welcomeScreen } from "./welcome.ts";

const FIRST_SCENARIO = "patrol";

/** Two tabs would write over each other's battles, so a second one waits until the first has closed. */
async function becomeTheOnlyTab(whileWaiting: () => void): Promise<void> {
  const waiting = setTimeout(whileWaiting, 500);
  await new Promise<void>((granted) => {
    void navigator.locks.request("scaramuccia", () => new Promise(() => granted()));
  });
  clearTimeout(waiting);
}

async function start(): Promise<void> {
  const store = new BrowserStore();
  await store.load();
  const words = await loadWords(chosenLanguage(store.section("pocket").get("language")));
  const say = (key: string): void => {
    document.body.innerHTML = render(words, "table/message", { key });
  };
  document.documentElement.lang = words.language;
  document.title = `Scaramuccia · ${words.text("table.title")}`;
  if (!utils.isWebGLSupported()) {
    say("table.noGraphics");
    return;
  }

  await becomeTheOnlyTab(() => say("table.otherTab"));
  const readable = await store.load();
  const { journals, damaged } = readKeptBattles(store);
  const host = new TableHost(words, store, journals);
  const session = layOutPage(host);
  acceptDroppedFiles(session);
  store.onFailure = mountWarnings(part("warnings"), host, damaged);
  if (!readable) store.onFailure();

  if (host.seats.length > 0 || damaged.length > 0) return;
  await host.open(GAMES.openScenario(FIRST_SCENARIO));
  session.show(welcomeScreen(session));
}

void start();
