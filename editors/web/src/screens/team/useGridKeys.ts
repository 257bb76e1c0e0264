import { useLayoutEffect, useRef } from "preact/hooks";

const CONTROLS = "input, select, button";
const STEPS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Enter: [1, 0],
};

/** Props that make a table's body or a list one stop for Tab, in which the arrows move. */
export function useGridKeys<Grid extends HTMLElement>() {
  const ref = useRef<Grid>(null);
  const current = useRef<HTMLElement | null>(null);

  function markTabStop() {
    const controls = controlsIn(ref.current);
    const stop = current.current?.isConnected ? current.current : controls[0];
    for (const control of controls) control.tabIndex = control === stop ? 0 : -1;
  }
  useLayoutEffect(markTabStop);

  function onFocusIn({ target }: FocusEvent) {
    current.current = target as HTMLElement;
    if (target instanceof HTMLInputElement) target.select();
    markTabStop();
  }

  function onKeyDown(event: KeyboardEvent) {
    const control = event.target as HTMLElement;
    const step = STEPS[event.key];
    if (!step || event.altKey || event.shiftKey || event.isComposing) return;
    if (needsKey(control, event.key)) return;
    const rows = [...(ref.current?.children ?? [])].map(controlsIn);
    const row = rows.findIndex((each) => each.includes(control));
    const column = rows[row]?.indexOf(control) ?? 0;
    const target = rows[row + step[0]];
    // On the last row, Enter keeps its usual job of handing over what was typed.
    if (target || event.key !== "Enter") event.preventDefault();
    target?.[Math.min(column + step[1], target.length - 1)]?.focus();
  }

  return { ref, onFocusIn, onKeyDown };
}

function controlsIn(parent: Element | null): HTMLElement[] {
  return [...(parent?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])];
}

/** Enter presses a button, and a box takes left and right until the caret is at its edge. */
function needsKey(control: HTMLElement, key: string): boolean {
  if (!(control instanceof HTMLInputElement)) return key === "Enter";
  if (key === "ArrowLeft") return control.selectionStart !== 0;
  return key === "ArrowRight" && control.selectionEnd !== control.value.length;
}
