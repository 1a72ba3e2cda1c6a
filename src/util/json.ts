/** Undefined where it is not valid. An error from JSON.parse quotes the text, so none is ever passed on. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
