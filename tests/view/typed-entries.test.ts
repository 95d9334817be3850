import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { Button } from "../../src/view/ui/button.tsx";
import { trackEntry } from "../../src/view/ui/typed-entries.ts";

/** Returns a function that clicks a button. `element` stands for the button in the page. */
function buttonFor(onClick, element = { disabled: false }) {
  let drawn;
  renderToString(h(() => (drawn = Button({ name: "go", onClick }))));
  return () => drawn.props.onClick({ currentTarget: element });
}

/** Returns a function that finishes the storing of some typed text. */
function typed() {
  let store;
  void trackEntry(new Promise((resolve) => (store = resolve)));
  return () => {
    store();
    return vi.advanceTimersByTimeAsync(10);
  };
}

describe("a button", () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  test("acts at once, at each click, if no typed text is on its way", () => {
    const act = vi.fn();
    const click = buttonFor(act);
    click();
    click();
    expect(act).toHaveBeenCalledTimes(2);
  });

  test("counts the clicks that it gets while it waits as one, so that none answers a question unseen", async () => {
    const [act, stored] = [vi.fn(), typed()];
    const click = buttonFor(act);
    click();
    click();
    expect(act).toHaveBeenCalledTimes(0);
    await stored();
    expect(act).toHaveBeenCalledTimes(1);
    click();
    expect(act).toHaveBeenCalledTimes(2);
  });

  test("does nothing if the typed text has disabled it", async () => {
    const [act, stored, element] = [vi.fn(), typed(), { disabled: false }];
    buttonFor(act, element)();
    element.disabled = true;
    await stored();
    expect(act).toHaveBeenCalledTimes(0);
  });

  test("waits no more than three seconds for text that is never stored, and then not again", async () => {
    const act = vi.fn();
    typed();
    const click = buttonFor(act);
    click();
    await vi.advanceTimersByTimeAsync(3010);
    expect(act).toHaveBeenCalledTimes(1);
    click();
    expect(act).toHaveBeenCalledTimes(2);
  });
});
