import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Phrase } from "../../rules/phrase.ts";
import { Button } from "./button.tsx";
import { classes } from "./classes.ts";
import { useWords } from "./words.ts";

interface Parent {
  readonly children?: ComponentChildren;
}

/** Controls and words that run on as a sentence. The controls' labels are only read out. */
export function Line({ children }: Parent): VNode {
  return <div class="sc-line">{children}</div>;
}

/** One of several sentences in a list. Its button stays at the top right, however many lines the sentence takes. */
export function Clause({ button, children }: Parent & { button: VNode }): VNode {
  return (
    <div class="sc-clause">
      <Line>{children}</Line>
      {button}
    </div>
  );
}

/** Controls in columns, each under its label. */
export function Columns({ children }: Parent): VNode {
  return <div class="sc-labelled">{children}</div>;
}

export function Box({ title, children }: Parent & { title?: string }): VNode {
  return (
    <section class="sc-box">
      {title && <h3>{title}</h3>}
      {children}
    </section>
  );
}

interface FoldProps extends Parent {
  readonly title: ComponentChildren;
  readonly startsOpen?: boolean;
  readonly class?: string;
}

/** A box that opens. Its content is rendered only while it is open. */
export function Fold({ title, startsOpen = false, class: className = "sc-box", children }: FoldProps): VNode {
  const isOpen = useSignal(startsOpen);
  return (
    <details
      class={className}
      open={isOpen.value}
      onToggle={(event) => (isOpen.value = event.currentTarget.open)}
    >
      <summary>{title}</summary>
      {isOpen.value && <div>{children}</div>}
    </details>
  );
}

export function Aside({ children }: Parent): VNode {
  return <p class="sc-aside">{children}</p>;
}

/** Says what went wrong, if anything did, and scrolls itself into view. */
export function Fault({ of, id }: { of: Phrase | undefined; id?: string }): VNode | null {
  const words = useWords();
  const text = of && words.say(of);
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    element.current?.scrollIntoView({ block: "nearest" });
  }, [text]);
  if (text === undefined) return null;
  return (
    <small ref={element} id={id} class="sc-fault" role="alert">
      {text}
    </small>
  );
}

export function Facts({ facts }: { facts: readonly string[] }): VNode | null {
  if (facts.length === 0) return null;
  return (
    <ul class="sc-facts">
      {facts.map((fact) => (
        <li>{fact}</li>
      ))}
    </ul>
  );
}

export function Swatch({ colour }: { colour: string }): VNode {
  return <span class="sc-swatch" style={{ "--sc-side": colour }} />;
}

interface TabsProps<Id extends string> {
  readonly name: string;
  readonly label: string;
  readonly tabs: readonly { readonly id: Id; readonly label: string }[];
  readonly open: Id | undefined;
  readonly onOpen: (id: Id) => unknown;
}

export function Tabs<Id extends string>({ name, label, tabs, open, onOpen }: TabsProps<Id>): VNode {
  return (
    <nav class="sc-tabs" aria-label={label}>
      {tabs.map(({ id, label }) => (
        <Button key={id} name={name} value={id} pressed={id === open} onClick={() => onOpen(id)}>
          {label}
        </Button>
      ))}
    </nav>
  );
}

/** Markup from our own templates and painters, which escape what users wrote. Never give it a user's text. */
export function Markup({ html, class: className }: { html: string; class?: string }): VNode {
  return <span class={classes("sc-markup", className)} dangerouslySetInnerHTML={{ __html: html }} />;
}
