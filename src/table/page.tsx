import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { paintEmblem } from "../view/art/emblem.ts";
import { LANGUAGES } from "../view/language/words.ts";
import { Menu } from "../view/panel/menu.tsx";
import { Panel } from "../view/panel/panel.tsx";
import { useSession } from "../view/session/context.tsx";
import { OverTheTable } from "../view/panel/over-the-table.tsx";
import { remember } from "../view/stores/preferences.ts";
import { Button, IconButton } from "../view/ui/button.tsx";
import { Markup } from "../view/ui/layout.tsx";
import { useWords } from "../view/ui/words.ts";
import { Board } from "./canvas/board.ts";
import { Pointer } from "./canvas/pointer.ts";
import { Coach } from "./coach.tsx";
import { controlsScreen } from "./controls.tsx";
import { nameOf } from "./language.ts";
import type { TableHost } from "./table-host.ts";

const ZOOM_STEP = 1.4;

/** The whole page of the practice table. */
export function Page({ host, warnings }: { host: TableHost; warnings: VNode }): VNode {
  return (
    <>
      <Header host={host} />
      {warnings}
      <Table host={host} />
      <aside id="panel" class="page-sidebar">
        <Panel />
      </aside>
      <div id="tip">
        <OverTheTable />
      </div>
    </>
  );
}

function Header({ host }: { host: TableHost }): VNode {
  const session = useSession();
  const words = useWords();
  const changeLanguage = async (language: string): Promise<void> => {
    await remember(host, "language", language);
    location.assign(`?lang=${language}`);
  };
  return (
    <header class="page-header">
      <h1>
        <Markup html={paintEmblem()} />
        Scaramuccia
      </h1>
      <div id="menu">
        <Menu />
      </div>
      <Button id="controls" name="controls" onClick={() => session.show(controlsScreen())}>
        {words.text("table.help")}
      </Button>
      <select
        id="language"
        aria-label={words.text("table.language")}
        value={words.language}
        onChange={({ currentTarget }) => void changeLanguage(currentTarget.value)}
      >
        {LANGUAGES.map((id) => (
          <option value={id} lang={id}>
            {nameOf(id)}
          </option>
        ))}
      </select>
    </header>
  );
}

/** The canvas, with the coach and the camera's buttons over it. */
function Table({ host }: { host: TableHost }): VNode {
  const session = useSession();
  const words = useWords();
  const canvas = useRef<HTMLCanvasElement>(null);
  const board = useRef<Board>(null);
  const isGathering = useSignal(false);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const created = (board.current = new Board(canvas.current, session));
    new Pointer(created, session);
    host.bringIntoView = (points) => created.camera.bringIntoView(points);
  }, []);

  const toggleGathering = (): void => {
    isGathering.value = !isGathering.value;
    if (board.current) board.current.gathering = isGathering.value;
  };
  const button = (
    id: string,
    label: string,
    sign: VNode | string,
    onClick: () => void,
    pressed?: boolean,
  ): VNode => (
    <IconButton id={id} name={id} label={label} pressed={pressed} data-repeats onClick={onClick}>
      {sign}
    </IconButton>
  );
  return (
    <main class="page-table">
      <canvas
        ref={canvas}
        id="table"
        tabIndex={0}
        role="application"
        aria-label={words.text("table.canvas")}
      />
      <div id="coach">
        <Coach />
      </div>
      <div class="page-zoom">
        {button("gather", words.text("table.gather"), GATHER_SIGN, toggleGathering, isGathering.value)}
        {button("zoom-in", words.text("table.zoomIn"), "+", () => board.current?.camera.zoom(ZOOM_STEP))}
        {button("zoom-out", words.text("table.zoomOut"), "−", () =>
          board.current?.camera.zoom(1 / ZOOM_STEP),
        )}
        {button("zoom-fit", words.text("table.fit"), "□", () => board.current?.fit())}
      </div>
    </main>
  );
}

const GATHER_SIGN = (
  <svg viewBox="0 0 16 16" aria-hidden="true" fill="currentColor">
    <path d="M1 1h14v14H1z" fill="none" stroke="currentColor" stroke-width="1.3" stroke-dasharray="2.5 2" />
    <circle cx="5.5" cy="6" r="1.9" />
    <circle cx="10.5" cy="10" r="1.9" />
  </svg>
);
