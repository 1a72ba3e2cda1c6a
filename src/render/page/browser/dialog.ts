import { make } from "./elements.js";

const PAGES: Record<string, number> = { PageDown: 1, PageUp: -1 };
/** A page of scrolling leaves this much of the last one in view. */
const PAGE_SHARE = 0.9;

/** Going back in the history takes a moment, and an entry that is added meanwhile would be lost. */
let wentBack: Promise<unknown> = Promise.resolve();

/** A modal dialog, with `controls` in its head and a `body` that scrolls. */
export function showDialog(title: string, controls: Node[], body: HTMLElement): void {
  const close = make("button", { className: "plain", onclick: () => dialog.close() }, "Close");
  const head = make("div", { className: "head" }, make("h2", {}, title), close, ...controls);
  const dialog = make("dialog", { ariaLabel: title }, head, body);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.onkeydown = (event) => {
    if (!(event.key in PAGES)) return;
    event.preventDefault();
    body.scrollBy(0, (PAGES[event.key] ?? 0) * body.clientHeight * PAGE_SHARE);
  };
  closeOnBackdrop(dialog);
  document.body.appendChild(dialog).showModal();
  void closeOnBack(dialog);
}

/** Only the backdrop is the dialog's own target, since its children fill it. A drag that merely ends there is no click. */
function closeOnBackdrop(dialog: HTMLDialogElement): void {
  let [pressed, released]: (EventTarget | null)[] = [];
  dialog.onmousedown = ({ target, detail }) => {
    if (detail === 1) pressed = target;
  };
  dialog.onmouseup = ({ target }) => {
    released = target;
  };
  const onClick = (event: MouseEvent): void => {
    if (pressed === dialog && released === dialog && event.target === dialog) dialog.close();
    if (pressed || event.detail < 2) return;
    // This is the second half of a double click on the figure, and lands on whatever has opened over it.
    event.preventDefault();
    event.stopPropagation();
  };
  dialog.addEventListener("click", onClick, { capture: true });
}

/** The dialog has an entry in the history for as long as it is open, so that Back closes it and stays on the report. */
async function closeOnBack(dialog: HTMLDialogElement): Promise<void> {
  await wentBack;
  if (!dialog.open) return;
  history.pushState("list", "");
  addEventListener("popstate", () => dialog.close(), { once: true });
  dialog.addEventListener("close", () => {
    if (history.state !== "list") return;
    wentBack = new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
    history.back();
  });
}
