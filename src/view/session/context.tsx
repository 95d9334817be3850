/** How components reach the session, and the window that they are in. */
import { type ComponentChild, createContext, type VNode } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { HostWindow } from "../host.ts";
import type { Screen } from "../screen.ts";
import { Guard } from "../ui/guard.tsx";
import { mount } from "../ui/mount.tsx";
import type { Session } from "./session.ts";

export const SessionContext = createContext<Session | undefined>(undefined);
const CloseContext = createContext<() => void>(() => undefined);

/** A component is rendered again when anything that it has read from the session changes. */
export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new TypeError("A component was rendered without `mountIn`.");
  return session;
}

/** Returns a function that closes this screen. */
export function useClose(): () => void {
  return useContext(CloseContext);
}

/** Returns a function that closes this screen and then runs a task. If the task fails, a notice says why. */
export function useCloseThen(): (task: () => unknown) => Promise<void> {
  const [session, close] = [useSession(), useClose()];
  return (task) => {
    close();
    return session.attempt(task);
  };
}

/** Renders components of a session into an element. Returns a function that removes them. */
export function mountIn(session: Session, element: HTMLElement, content: ComponentChild): () => void {
  return mount(element, session.host.words, <SessionContext value={session}>{content}</SessionContext>);
}

export function windowFor(session: Session, screen: Screen): HostWindow {
  return {
    id: screen.id,
    title: session.host.words.text(screen.title),
    width: screen.width,
    mount: (element, close) => mountIn(session, element, <Frame screen={screen} close={close} />),
  };
}

function Frame({ screen, close }: { screen: Screen; close: () => void }): VNode | null {
  const { seat } = useSession();
  const first = useRef(seat);
  const isLeft = screen.closesWithBattle === true && seat !== first.current;
  useLayoutEffect(() => {
    // Not during the render, which closing would take apart.
    if (isLeft) queueMicrotask(close);
  }, [isLeft]);
  if (isLeft) return null;
  return (
    <CloseContext value={close}>
      <Guard>{screen.content}</Guard>
    </CloseContext>
  );
}
