import { make } from "./elements.js";

const PAGES: Record<string, number> = { PageDown: 1, PageUp: -1 };
/** Page Up and Page Down scroll by this share of the visible height, so that a little of the old view remains. */
const PAGE_SHARE = 0.9;

/**
 * Resolves once the last `history.back()` has finished. That call is asynchronous, and an entry pushed before it
 * finishes would be lost.
 */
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

/**
 * Closes the dialog when its backdrop is clicked. The dialog's children fill it, so an event that targets the dialog
 * itself is on the backdrop. Both the press and the release must be there, so that a drag does not close it.
 */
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
    // This is the second click of a double click on the figure that opened the dialog. It is cancelled, so that it does
    // not activate whatever is now under the pointer.
    event.preventDefault();
    event.stopPropagation();
  };
  dialog.addEventListener("click", onClick, { capture: true });
}

/** Adds a history entry while the dialog is open, so that Back closes the dialog instead of leaving the report. */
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
