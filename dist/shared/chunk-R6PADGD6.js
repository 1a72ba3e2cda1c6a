import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);

// src/render/links.ts
function referenceTo({ repository, url }, { pullRequest, commit }, qualified = false) {
  const prefix = qualified ? repository : "";
  if (pullRequest) return { label: `${prefix}#${pullRequest}`, url: url && `${url}/pull/${pullRequest}` };
  if (commit) return { label: `${prefix && `${prefix}@`}${commit.slice(0, 7)}`, url: url && `${url}/commit/${commit}` };
  return { label: "a correction" };
}
function spelledOut({ label, url }) {
  return url ?? label;
}

export {
  referenceTo,
  spelledOut
};
