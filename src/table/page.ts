import { paintEmblem } from "../view/art/emblem.ts";
import { svgAddress } from "../view/art/portrait.ts";
import { mountLog } from "../view/card/log.ts";
import { playForTheComputer } from "../view/computer/driver.ts";
import { Hand } from "../view/hand/hand.ts";
import { render } from "../view/html/templates.ts";
import { LANGUAGES } from "../view/language/words.ts";
import { loadExtensions } from "../view/panel/buttons.ts";
import { mountMenu } from "../view/panel/menu.ts";
import { mountPanel } from "../view/panel/panel.ts";
import { mountTip } from "../view/tip/tip.ts";
import { Board } from "./canvas/board.ts";
import { listenToKeys } from "./canvas/keys.ts";
import { Pointer } from "./canvas/pointer.ts";
import { mountCoach } from "./coach.ts";
import { controlsScreen } from "./controls.ts";
import { nameOf } from "./language.ts";
import type { TableHost } from "./table-host.ts";

const ZOOM_STEP = 1.4;

export function part(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new RangeError(`The page has no "${id}".`);
  return element;
}

/** Lays out the page and wires its parts to one hand. */
export function layOutPage(host: TableHost): Hand {
  const { words } = host;
  const emblem = paintEmblem();
  const languages = LANGUAGES.map((id) => ({ id, name: nameOf(id), chosen: id === words.language }));
  document.querySelector("link[rel=icon]")?.setAttribute("href", svgAddress(emblem));
  document.body.innerHTML = render(words, "table/page", { emblem, languages });

  const hand = new Hand(host);
  const board = new Board(part("table") as HTMLCanvasElement, hand);
  const pointer = new Pointer(board, hand);
  listenToKeys(hand);
  host.lookAt = (point) => board.camera.reveal(point);

  mountMenu(part("menu"), hand);
  mountPanel(part("panel"), hand, { menu: false });
  mountLog(part("log"), hand);
  mountTip(part("tip"), hand);
  mountCoach(part("coach"), hand);
  playForTheComputer(hand);
  void loadExtensions(hand);

  part("controls").addEventListener("click", () => host.show(controlsScreen(words)));
  part("gather").addEventListener("click", () => {
    pointer.gathering = !pointer.gathering;
    part("gather").ariaPressed = String(pointer.gathering);
  });
  part("zoom-in").addEventListener("click", () => board.camera.zoom(ZOOM_STEP));
  part("zoom-out").addEventListener("click", () => board.camera.zoom(1 / ZOOM_STEP));
  part("zoom-fit").addEventListener("click", () => board.fit());
  part("language").addEventListener("change", ({ target }) => {
    const { value } = target as HTMLSelectElement;
    void host.clientStore.set("language", value).then(() => location.assign(`?lang=${value}`));
  });
  return hand;
}
