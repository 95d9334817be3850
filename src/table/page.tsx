import { paintEmblem } from "../view/art/emblem.ts";
import { svgAddress } from "../view/art/portrait.ts";
import { Session } from "../view/session/session.ts";
import { render } from "../view/html/templates.ts";
import { LANGUAGES } from "../view/language/words.ts";
import { Menu } from "../view/panel/menu.tsx";
import { Panel } from "../view/panel/panel.tsx";
import { startServices } from "../view/panel/start.ts";
import { mountIn } from "../view/session/context.tsx";
import { OverTheTable } from "../view/tip/over-the-table.tsx";
import { Board } from "./canvas/board.ts";
import { listenToKeys } from "./canvas/keys.ts";
import { Pointer } from "./canvas/pointer.ts";
import { Coach } from "./coach.tsx";
import { controlsScreen } from "./controls.ts";
import { nameOf } from "./language.ts";
import type { TableHost } from "./table-host.ts";

const ZOOM_STEP = 1.4;

export function part(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new RangeError(`The page has no "${id}".`);
  return element;
}

/** Lays out the page and wires its parts to one session. */
export function layOutPage(host: TableHost): Session {
  const { words } = host;
  const emblem = paintEmblem();
  const languages = LANGUAGES.map((id) => ({ id, name: nameOf(id), chosen: id === words.language }));
  document.querySelector("link[rel=icon]")?.setAttribute("href", svgAddress(emblem));
  document.body.innerHTML = render(words, "table/page", { emblem, languages });

  const session = new Session(host);
  const board = new Board(part("table") as HTMLCanvasElement, session);
  const pointer = new Pointer(board, session);
  listenToKeys(session);
  host.bringIntoView = (points) => board.camera.bringIntoView(points);

  mountIn(session, part("menu"), <Menu />);
  mountIn(session, part("panel"), <Panel />);
  mountIn(session, part("tip"), <OverTheTable />);
  mountIn(session, part("coach"), <Coach />);
  startServices(session);

  part("controls").addEventListener("click", () => session.show(controlsScreen(words)));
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
  return session;
}
