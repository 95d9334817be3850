import { useSignal } from "@preact/signals";
import type { ButtonHTMLAttributes, ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { useOneAtATime } from "./attempt.ts";
import { classes } from "./classes.ts";
import { afterEntries } from "./typed-entries.ts";
import { useWords } from "./words.ts";

export interface ButtonProps extends Omit<ButtonHTMLAttributes, "class" | "onClick"> {
  /** What it does, the same in every language. With `value`, it is how tests find the button. */
  readonly name: string;
  readonly class?: string | undefined;
  /** It is the likeliest next step. */
  readonly main?: boolean | undefined;
  /** For a switch: whether it is on. */
  readonly pressed?: boolean | undefined;
  readonly onClick?: (event: MouseEvent) => unknown;
}

export function Button({ main, pressed, class: className, onClick, ...attributes }: ButtonProps): VNode {
  const latest = useRef(onClick);
  latest.current = onClick;
  return (
    <button
      type="button"
      class={classes(className, main && "sc-main")}
      aria-pressed={pressed}
      onClick={(event) => afterEntries(event.currentTarget, () => latest.current?.(event))}
      {...attributes}
    />
  );
}

/** A button that shows only a sign, so its label is read out and shown on hover. */
export function IconButton({ label, ...props }: ButtonProps & { readonly label: string }): VNode {
  return <Button title={label} aria-label={label} {...props} />;
}

export function CloseButton({ label, ...props }: ButtonProps & { readonly label?: string }): VNode {
  const words = useWords();
  return (
    <IconButton class="sc-close" label={label ?? words.text("common.close")} {...props}>
      ×
    </IconButton>
  );
}

/** For what cannot be undone: the first click asks `question`, and the second acts. */
export function ConfirmButton({
  question,
  onClick,
  children,
  ...props
}: ButtonProps & { readonly question: string }): VNode {
  const isAsking = useSignal(false);
  const click = (event: MouseEvent): void => {
    isAsking.value = !isAsking.value;
    if (!isAsking.value) onClick?.(event);
  };
  return (
    <Button {...props} onClick={click} onBlur={() => (isAsking.value = false)}>
      {isAsking.value ? question : children}
    </Button>
  );
}

/** A button that is disabled until the promise of its last click has settled. */
export function TaskButton({ onClick, disabled, ...props }: ButtonProps): VNode {
  const [isBusy, run] = useOneAtATime();
  const click = (event: MouseEvent): Promise<void> => run(() => onClick?.(event));
  // A button that is truly disabled would lose the focus.
  return <Button {...props} disabled={disabled} aria-disabled={isBusy || undefined} onClick={click} />;
}

export function PictureButton({
  picture,
  children,
  ...props
}: ButtonProps & { readonly picture: string }): VNode {
  return (
    <Button class="sc-pictured" {...props}>
      <img src={picture} alt="" />
      {children}
    </Button>
  );
}

export function Buttons(props: { small?: boolean; label?: string; children: ComponentChildren }): VNode {
  const { small, label, children } = props;
  const group = label === undefined ? {} : ({ role: "group", "aria-label": label } as const);
  return (
    <div class={classes("sc-buttons", small && "sc-small")} {...group}>
      {children}
    </div>
  );
}
