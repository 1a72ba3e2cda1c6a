import fc from "fast-check";
import { expect, test } from "vitest";
import { modelSchema } from "../src/model/marker.js";
import { modelName } from "../src/model/model-name.js";

test.each([
  ["us.anthropic.claude-sonnet-4-5-20250929-v1:0", "claude-sonnet-4.5"],
  ["claude-3-5-sonnet-20241022-latest", "claude-sonnet-3.5"],
  ["Fable 5.2 (1M context)", "claude-fable-5.2"],
  ["N/A", undefined],
  ["x".repeat(200), "x".repeat(200)],
  [`opus-4${"x".repeat(194)}`, undefined],
  ["İ".repeat(150), undefined],
])("a model has one spelling, or none (%#)", (text, name) => {
  expect(modelName(text)).toBe(name);
});

test("a model's name is read back as it was stored", () => {
  const pieces = ["opus-4", "claude-", "-5", ".0", "-latest", "-20250101", "-v1", " 1m", "openai.", "(", ")", "[", "]"];
  const unit = fc.constantFrom(...pieces, "/", " ", "\n", "İ", "x".repeat(97));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 12 }), (text) => {
      const name = modelName(text);
      expect(modelSchema.optional().parse(name)).toBe(name);
    }),
    { numRuns: 3000 },
  );
});
