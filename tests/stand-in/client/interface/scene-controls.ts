import type { Data } from "../../plain.ts";
import { ApplicationV2, type RenderOptions } from "../applications/application.ts";
import { button, html } from "../applications/markup.ts";
import { canvas } from "../canvas/board.ts";
import { Hooks } from "../hooks.ts";
import { i18n } from "../localization.ts";

interface Tool {
  name: string;
  title: string;
  order: number;
  visible?: boolean;
  button?: boolean;
  toggle?: boolean;
  active?: boolean;
  onChange?: (event: Event, active: boolean) => void;
}

interface Control extends Tool {
  tools: Record<string, Tool>;
  activeTool: string;
  onToolChange?: (event: Event, tool: Tool) => void;
}

function coreControls(): Record<string, Control> {
  const onChange = (_event: Event, active: boolean): void => {
    if (active && canvas.ready) canvas.tokens.activate();
  };
  return {
    tokens: {
      name: "tokens",
      title: "Tokens",
      order: 1,
      activeTool: "select",
      onChange,
      tools: { select: { name: "select", title: "Select", order: 1 } },
    },
  };
}

function shown<T extends Tool>(entries: Record<string, T>): T[] {
  return Object.values(entries)
    .filter(({ visible }) => visible !== false)
    .sort((a, b) => a.order - b.order);
}

/** Buttons show their titles, since the stand-in has no icon font. */
export class SceneControls extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "scene-controls",
    tag: "aside",
    window: { frame: false, positioned: false },
  };
  controls: Record<string, Control> = {};
  #current = "tokens";

  get control(): Control | undefined {
    return this.controls[this.#current];
  }
  get tools(): Record<string, Tool> {
    return this.control?.tools ?? {};
  }
  get tool(): Tool | undefined {
    return this.tools[this.control?.activeTool ?? ""];
  }

  override _configureRenderOptions({ isFirstRender, reset }: RenderOptions): void {
    if (!isFirstRender && !reset) return;
    this.controls = coreControls();
    Hooks.callAll("getSceneControlButtons", this.controls);
  }

  async activate({
    control = this.#current,
    tool,
    event = new Event("change"),
  }: { control?: string; tool?: string; event?: Event } = {}): Promise<void> {
    const [before, toolBefore] = [this.control, this.tool];
    this.#current = control;
    if (tool && this.control) this.control.activeTool = tool;
    if (this.tool !== toolBefore) toolBefore?.onChange?.(event, false);
    if (this.control !== before) {
      before?.onChange?.(event, false);
      this.control?.onChange?.(event, true);
    }
    if (this.tool && this.tool !== toolBefore) {
      this.tool.onChange?.(event, true);
      this.control?.onToolChange?.(event, this.tool);
    }
    await this.render();
  }

  /** Foundry ignores these buttons while no scene is drawn. */
  #press(tool: Tool, event: Event): void {
    if (!canvas.ready) return;
    if (tool.toggle) tool.active = !tool.active;
    if (tool.button || tool.toggle) tool.onChange?.(event, tool.active ?? true);
    void this.activate({ tool: tool.button || tool.toggle ? undefined : tool.name, event });
  }

  override _renderHTML(): Promise<HTMLElement[]> {
    const entry = (tool: Tool, kind: string, onClick: (event: Event) => unknown): HTMLElement => {
      const element = button(i18n.localize(tool.title), onClick, { [kind]: tool.name });
      element.ariaPressed = String(tool === this.control || tool === this.tool || tool.active === true);
      return element;
    };
    const [layers, tools] = [
      html(`<div id="scene-controls-layers"></div>`),
      html(`<div id="scene-controls-tools"></div>`),
    ];
    layers.append(
      ...shown(this.controls).map((control) =>
        entry(control, "control", (event) => canvas.ready && this.activate({ control: control.name, event })),
      ),
    );
    tools.append(
      ...shown(this.tools).map((tool) =>
        entry(tool, "tool", (event) => {
          this.#press(tool, event);
        }),
      ),
    );
    return Promise.resolve([layers, tools]);
  }

  override _replaceHTML(menus: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...menus);
  }
}
