import { DOLLARS_PER_CREDIT } from "../../model/amount.js";
import { LIMITS } from "../../model/limits.js";
import { type Marker, markerSchema } from "../../model/marker.js";
import { defined, present, sum } from "../../util/collections.js";
import type { Text } from "../text.js";
import { builtInName } from "./names.js";

/** GitHub Agentic Workflows (gh-aw) leave a hidden comment, and a quoted footer with the cost. */

const COMMENT = /<!-- gh-aw-agentic-workflow: ([^\n]{1,1000}?) -->/g;
/** The workflow's name is not escaped and may hold commas, so fields are split at known keys only. */
const NEXT_FIELD = /, (?=(?:gh-aw-tracker-id|engine|version|model|id|workflow_id|run): )/;
const CREDITS = /(?<![\d.,])(\d[\d,]{0,12}(?:\.\d{1,6})?)([KM]?) AIC\b/g;
const MULTIPLES: Record<string, number> = { "": 1, K: 1e3, M: 1e6 };

/** The first run opened the pull request. Later runs only followed up on it, so they count as reviewers. */
export function readAgenticWorkflows(body: Text): Marker[] {
  if (!body.raw.includes("<!-- gh-aw-agentic-workflow: ")) return [];
  const comments = [...body.said.matchAll(COMMENT)].slice(0, LIMITS.markersOnPullRequest);
  const footers = body.quoted.split("\n").filter((line) => line.includes(" AIC"));
  return present(
    comments.map(([, content = ""], index) => {
      const [name, ...pairs] = content.split(NEXT_FIELD);
      const fields: Record<string, string | undefined> = Object.fromEntries(
        pairs.map((pair) => pair.split(/: (.*)/, 2)),
      );
      const byLink = footers.find((line) => line.includes(`(${fields.run})`));
      const footer = byLink ?? (footers.length === comments.length ? footers[index] : undefined);
      const marker = markerSchema.safeParse({
        agent: fields.engine ? (builtInName(fields.engine) ?? fields.engine) : "gh-aw",
        harness: "gh-aw",
        role: index === 0 ? "author" : "reviewer",
        model: fields.model,
        workflow: fields.workflow_id ?? name?.slice(0, LIMITS.nameLength),
        run: fields.id ?? fields.run?.split("/").pop(),
        costUsd: footer === undefined ? undefined : creditsInDollars(footer),
      }).data;
      return marker && defined(marker);
    }),
  );
}

function creditsInDollars(footer: string): number | undefined {
  const credits = [...footer.matchAll(CREDITS)];
  if (credits.length === 0) return undefined;
  const dollars = sum(
    credits,
    ([, digits = "", unit = ""]) => Number(digits.replaceAll(",", "")) * ((MULTIPLES[unit] ?? 0) * DOLLARS_PER_CREDIT),
  );
  return Number(dollars.toFixed(8));
}
