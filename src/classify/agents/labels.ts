import { nameSchema, TAGS } from "../../model/marker.js";
import { modelName } from "../../model/model-name.js";
import { defined, present } from "../../util/collections.js";
import { builtInName } from "./names.js";
import type { MarkerFields } from "./typed-lines.js";

/** The values of labels such as `agent:fixer` or `Agent: fixer`. */
function valuesOf(labels: string[], key: string): string[] {
  return present(
    labels.map((label) => {
      const [name, value] = label.split(/:(.*)/s);
      return name?.trim().toLowerCase() === key && nameSchema.safeParse(value).data;
    }),
  );
}

export function hasOutcomeLabel(labels: string[], outcome: "allow" | "rejected"): boolean {
  return valuesOf(labels, "outcome").includes(outcome);
}

/** One entry for each `agent:` label. With none, one entry without an agent, which can add to another source. */
export function readLabels(labels: string[]): MarkerFields[] {
  const [model] = valuesOf(labels, "model");
  const outcomes = valuesOf(labels, "outcome");
  const shared: MarkerFields = defined({
    model: model && modelName(model),
    workflow: valuesOf(labels, "workflow")[0],
    tag: TAGS.findLast((tag) => outcomes.includes(tag)),
  });
  const agents = valuesOf(labels, "agent").map((name) => (name.includes(" ") && builtInName(name)) || name);
  return agents.length > 0 ? agents.map((agent) => ({ ...shared, agent })) : [shared];
}
