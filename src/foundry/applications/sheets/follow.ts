import { host } from "../../session.ts";

/**
 * Renders a sheet again when a battle or the rule tables change what it shows, and only then,
 * since a render would wipe what the user is typing. Gives how to stop.
 */
export function follow(sheet: { render(): Promise<unknown> }, present: () => object): () => void {
  let shown = JSON.stringify(present());
  return host.watch(() => {
    const now = JSON.stringify(present());
    if (now !== shown) void sheet.render();
    shown = now;
  });
}
