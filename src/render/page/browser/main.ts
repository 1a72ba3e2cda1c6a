import { showValues } from "./charts.js";
import { listChanges } from "./lists.js";
import { enhanceTables } from "./tables.js";

/** The page's script. It adds ways to look at figures that are already on the page, and computes none. */

enhanceTables();
showValues();
listChanges();

// Browsers do not print the content of a closed `<details>`, so each is opened for printing and closed afterwards.
addEventListener("beforeprint", () => {
  const closed = [...document.querySelectorAll<HTMLDetailsElement>("details:not([open])")];
  for (const fold of closed) fold.open = true;
  const close = (): void => {
    for (const fold of closed) fold.open = false;
  };
  addEventListener("afterprint", close, { once: true });
});
