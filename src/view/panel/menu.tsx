import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { errorPhrase } from "../language/errors.ts";
import { MENU_GROUPS, type MenuItem } from "../screen.ts";
import { SCREENS } from "../screens/menu-items.ts";
import { useSession } from "../session/context.tsx";
import { Button } from "../ui/button.tsx";

/** The screens that this user can open now: the shared ones, and the games' own. */
export function Menu(): VNode {
  const session = useSession();
  const { words, isGm, seat, games } = session.host;
  const offered = [...SCREENS, ...games.all.flatMap(({ menu }) => menu ?? [])].filter(
    ({ gmOnly, needsBattle }) => (isGm || !gmOnly) && (seat ?? !needsBattle),
  );

  const nav = useRef<HTMLElement>(null);
  const close = (): void => nav.current?.querySelector("details[open]")?.removeAttribute("open");
  useLayoutEffect(() => {
    const page = nav.current?.ownerDocument;
    const closeIfOutside = ({ target }: Event): void => {
      if (!nav.current?.querySelector("details[open]")?.contains(target as Node)) close();
    };
    page?.addEventListener("pointerdown", closeIfOutside, true);
    return () => page?.removeEventListener("pointerdown", closeIfOutside, true);
  }, []);

  const open = async (item: MenuItem): Promise<void> => {
    // The focus returns here when the window closes, and the item itself will be hidden by then.
    nav.current?.querySelector<HTMLElement>("details[open] > summary")?.focus();
    close();
    try {
      if (!session.host.raiseWindow(item.id)) session.show(await item.screen());
    } catch (error) {
      session.notices.show(errorPhrase(error));
    }
  };

  return (
    <nav
      ref={nav}
      class="sc-menu"
      aria-label={words.text("menu.title")}
      onKeyDown={({ key }) => key === "Escape" && close()}
    >
      {MENU_GROUPS.filter((group) => offered.some((item) => item.group === group)).map((group) => (
        <details key={group} name="sc-menu">
          <summary>{words.text(`menu.group.${group}`)}</summary>
          <div>
            {offered
              .filter((item) => item.group === group)
              .map((item) => (
                <Button key={item.id} name="openScreen" value={item.id} onClick={() => open(item)}>
                  {words.text(`menu.${item.id}`)}
                </Button>
              ))}
          </div>
        </details>
      ))}
    </nav>
  );
}
