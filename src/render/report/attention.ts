import { recentChanges } from "../../measure/health.js";
import { selected } from "../../measure/selections.js";
import { docsUrl } from "../../model/product.js";
import { present } from "../../util/collections.js";
import { plural } from "../../util/numbers.js";
import { clipped } from "../../util/text.js";
import { alert, type Block, bullets, code, type Inline, link, paragraph, strong } from "../document.js";
import { linksTo } from "./change-links.js";
import { unknownFigures } from "./coverage.js";
import type { Subject } from "./subject.js";
import { moreIn } from "./tables.js";
import { trials } from "./trials.js";

const MOST_ALERTS = 6;

/** What comes before any figure: that they cannot be trusted yet, what a trial found, and what needs someone now. */
export function attention(subject: Subject, most: number): Block[] {
  const { complete, incompleteBecause } = subject.summary;
  const urgent = [...unhealthy(subject), ...alerts(subject)];
  const shown = Math.min(most, MOST_ALERTS);
  return present([
    !complete &&
      alert(
        "CAUTION",
        paragraph(
          strong("Incomplete scan"),
          " (",
          code("complete: false"),
          "). Do not decide anything on these figures yet.",
        ),
        bullets(incompleteBecause.slice(0, most).map((reason) => clipped(reason, 400))),
        ...moreIn(incompleteBecause.length - most, "summary.json"),
      ),
    ...trials(subject, most),
    urgent.length > 0 &&
      alert(
        "WARNING",
        ...urgent.slice(0, shown).map((content) => paragraph(content())),
        ...moreIn(urgent.length - shown, "summary.json"),
      ),
  ]);
}

/** What could not be read, or was replaced, and so bears on the figures above it. */
export function caveats(subject: Subject, most: number): Block[] {
  const all = [...unknownFigures(subject), ...subject.warnings];
  if (all.length === 0) return [];
  const shown = all.slice(0, most).map((text) => paragraph(clipped(text, 500)));
  return [
    alert(
      "NOTE",
      ...shown,
      ...present([all.length > most && paragraph(`And ${plural(all.length - most, "more note")}.`)]),
    ),
  ];
}

function unhealthy(subject: Subject): (() => Inline)[] {
  return subject.workflows
    .filter(({ figures: { health } }) => health === "rotting" || health === "unmerged")
    .map((row) => () => {
      const recent = { ...row, shares: recentChanges(row.shares) };
      const [merged, reverted] = [selected(recent, "merged"), selected(recent, "reverted")];
      const [state, label, items] = row.figures.rotting
        ? [`is rotting: ${reverted.length} of its last ${merged.length} merges were reverted`, "Reverted", reverted]
        : [
            `merged ${merged.length} of its last ${recent.shares.length} pull requests`,
            "Not merged",
            selected(recent, "not merged"),
          ];
      return [
        "The workflow ",
        strong(clipped(row.name, 60)),
        ` ${state}. Repair it or switch it off.`,
        linksTo(subject, label, items),
      ];
    });
}

function alerts(subject: Subject): (() => Inline)[] {
  return subject.alerts.map(({ kind, title, changes, dimension, name, sentence, items }) => () => [
    strong(`${title}.`),
    ` ${clipped(sentence, 700)}`,
    linksTo(subject, changes, items, `${clipped(name, 60)}: ${changes.toLowerCase()}`),
    kind === "recent-drop" && dimension === "workflow"
      ? [
          " To block this workflow alone, ",
          link("gate it", `${docsUrl("gating")}#recipes`),
          " with ",
          code("judge-by: workflow"),
          ".",
        ]
      : [],
  ]);
}
