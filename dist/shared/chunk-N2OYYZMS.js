import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  oneLine
} from "./chunk-3LZFPCVK.js";

// src/render/document.ts
function strong(content) {
  return { type: "strong", content };
}
function aside(content) {
  return { type: "aside", content };
}
function code(value) {
  return { type: "code", value };
}
function link(content, url) {
  return url ? { type: "link", url, content } : content;
}
function reference({ label, url }) {
  return url ? { type: "link", url, content: label, isReference: true } : label;
}
function behind(content, list) {
  return { type: "behind", content, list };
}
function paragraph(...content) {
  return { type: "paragraph", content };
}
function smallPrint(...content) {
  return { type: "smallPrint", content };
}
function heading(depth, content) {
  return { type: "heading", depth, content };
}
function bullets(items) {
  return { type: "bullets", items };
}
function html(value) {
  return { type: "markup", value };
}
function alert(kind, ...blocks) {
  return { type: "alert", kind, blocks };
}
function table(header, rows, textColumns = 1) {
  return { type: "table", header, rows, textColumns };
}
function section(title, blocks) {
  return blocks.length > 0 ? [{ type: "section", title, blocks }] : [];
}
function folded(title, blocks) {
  return blocks.length > 0 ? [{ type: "fold", title, blocks }] : [];
}
function piecesOf(content) {
  const flat = (part) => Array.isArray(part) ? part.flatMap(flat) : [part];
  const pieces = [];
  for (const part of flat(content)) {
    const last = pieces.at(-1);
    if (typeof part === "string" && typeof last === "string") pieces[pieces.length - 1] = last + part;
    else pieces.push(part);
  }
  return pieces;
}
function plainText(content) {
  return piecesOf(content).map(
    (piece) => typeof piece === "string" ? piece : piece.type === "code" ? piece.value : plainText(piece.content)
  ).join("");
}
function joined(parts, separator) {
  return parts.map((part, index) => index > 0 ? [separator, part] : part);
}
function spaced(text) {
  return oneLine(`.${text}.`).slice(1, -1);
}

export {
  strong,
  aside,
  code,
  link,
  reference,
  behind,
  paragraph,
  smallPrint,
  heading,
  bullets,
  html,
  alert,
  table,
  section,
  folded,
  piecesOf,
  plainText,
  joined,
  spaced
};
