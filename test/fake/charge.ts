import { Kind, valueFromASTUntyped } from "graphql";

export const githubError = (type, message) => Object.assign(new Error(message), { githubType: type });

/**
 * A query's points by GitHub's formula, read the dearer way: a connection that is only counted costs as much as one
 * that is listed. Throws where GitHub would refuse its page sizes.
 */
export function charge(document, variables) {
  const fragments = new Map(
    document.definitions.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION).map((one) => [one.name.value, one]),
  );
  const totals = { requests: 0, nodes: 0 };

  const walk = ({ selectionSet }, repeats) => {
    for (const selection of selectionSet?.selections ?? []) {
      if (selection.kind === Kind.FRAGMENT_SPREAD) {
        walk(fragments.get(selection.name.value), repeats);
        continue;
      }
      const argument = selection.arguments?.find(({ name }) => name.value === "first" || name.value === "last");
      const size = argument && valueFromASTUntyped(argument.value, variables);
      const selects = (pattern) =>
        selection.kind === Kind.FIELD &&
        selection.selectionSet?.selections.some(({ name }) => pattern.test(name?.value));
      const listsNodes = selects(/^(nodes|edges)$/);
      if (listsNodes && !size)
        throw githubError("MISSING_PAGINATION_BOUNDARIES", `${selection.name.value} needs first or last.`);
      if (size > 100) throw githubError("EXCESSIVE_PAGINATION", `${size} records is over the limit of 100.`);
      if (size || selects(/Count/)) totals.requests += repeats;
      totals.nodes += repeats * (size ?? 0);
      walk(selection, repeats * (size ?? 1));
    }
  };
  walk(
    document.definitions.find(({ kind }) => kind === Kind.OPERATION_DEFINITION),
    1,
  );

  if (totals.nodes > 500_000) throw githubError("MAX_NODE_LIMIT_EXCEEDED", "The query asks for over 500,000 nodes.");
  return Math.max(1, Math.round(totals.requests / 100));
}
