import "../../styles/table.scss";
import { utils } from "pixi.js";
import { openScenario } from "../formats/scenarios.ts";
import { acceptDroppedFiles } from "../view/dropped-files.ts";
import { render } from "../view/templates.ts";
import { Cupboard } from "./cupboard.ts";
import { readKeptBattles } from "./kept-battles.ts";
import { chosenLanguage, loadWords } from "./language.ts";
import { layOutPage, part } from "./page.ts";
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
  const cupboard = new Cupboard();
  await cupboard.load();
  const words = await loadWords(chosenLanguage(cupboard.drawer("pocket").get("language")));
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
  const readable = await cupboard.load();
  const { journals, damaged } = readKeptBattles(cupboard);
  const host = new TableHost(words, cupboard, journals);
  const hand = layOutPage(host);
  acceptDroppedFiles(hand);
  cupboard.onFailure = mountWarnings(part("warnings"), host, damaged);
  if (!readable) cupboard.onFailure();

  if (host.seats.length > 0 || damaged.length > 0) return;
  await host.open(openScenario(FIRST_SCENARIO));
  host.show(welcomeScreen(hand));
}

void start();
