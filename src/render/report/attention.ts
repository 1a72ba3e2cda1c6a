import type { Group } from "../../measure/groups.js";
import { recentChanges } from "../../measure/health.js";
import { selected } from "../../measure/selections.js";
import { docsUrl } from "../../model/product.js";
import { clipped } from "../../util/text.js";
import { alert, type Block, bullets, code, type Inline, link, paragraph, strong } from "../document.js";
import { linksTo } from "./change-links.js";
import type { Subject } from "./subject.js";
import { moreIn } from "./tables.js";

const MOST_ALERTS = 6;

/** Builds the warning that the scan is incomplete. It goes above all figures, since none can be trusted yet. */
export function incompleteScan({ summary: { complete, incompleteBecause } }: Subject, most: number): Block[] {
  if (complete) return [];
  return [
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
  ];
}

/** Builds the warning box for problems that need action now: unhealthy workflows, and then alerts. */
export function attention(subject: Subject, most: number): Block[] {
  const urgent = [...unhealthy(subject), ...alerts(subject)];
  const shown = urgent.slice(0, Math.min(most, MOST_ALERTS)).map((content) => paragraph(content()));
  return urgent.length > 0 ? [alert("WARNING", ...shown, ...moreIn(urgent.length - shown.length, "summary.json"))] : [];
}

/** Returns the workflows whose health is `rotting` or `unmerged`, the two bad states that do not come from an alert. */
export function unhealthyWorkflows({ workflows }: Subject): Group[] {
  return workflows.filter(({ figures: { health } }) => health === "rotting" || health === "unmerged");
}

function unhealthy(subject: Subject): (() => Inline)[] {
  return unhealthyWorkflows(subject).map((row) => () => {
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
    linksTo(subject, changes, items, { of: name }),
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
