/** Bounds on input, well above real use. Beyond them input is refused, never cut. */
export const limits = {
  yamlBytes: 5 * 2 ** 20,
  dataBytes: 200 * 2 ** 20,
  imageBytes: 10 * 2 ** 20,
  yamlDepth: 32,
  yamlAliases: 200,
  turns: 100,
  repeats: 1000,
  replyCharacters: 50_000,
} as const;
