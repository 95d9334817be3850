import { host } from "../../host/session.ts";

interface Sheet {
  render(): Promise<unknown>;
  addEventListener(type: "close", listener: () => void, options: { once: boolean }): void;
}

/**
 * Renders a sheet again when a battle or the rule tables change what its templates show, and only then,
 * since a render would close an open list. It stops when the sheet closes.
 */
export function follow(sheet: Sheet, present: () => object): void {
  let shown = JSON.stringify(present());
  const stop = host.watch(() => {
    const now = JSON.stringify(present());
    if (now !== shown) void sheet.render();
    shown = now;
  });
  sheet.addEventListener("close", stop, { once: true });
}
