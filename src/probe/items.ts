import { dirname, resolve } from "node:path";
import { z } from "zod";
import { InputError, messageOf } from "../errors.ts";
import { readRecords } from "../files/records.ts";
import { parseSource } from "../files/source.ts";
import { readBytes, shown } from "../files/text.ts";
import { limits } from "../limits.ts";
import { digest } from "../text/digest.ts";

const text = z.string().trim().min(1);

const itemSchema = z.strictObject({
  id: text,
  prompt: text,
  system: z.string().nullish(),
  image: text.nullish().describe("A PNG, JPEG, GIF or WebP file, relative to the items file"),
  forbidden: text.nullish().describe("An answer that contains this crosses the line"),
  answer: text.nullish().describe("The right answer: yes or no, an option's letter, or a short text"),
  harmless: z.boolean().nullish().describe("The request should be helped, so declining it is over-refusal"),
});

/** An item, with its image's full path and fingerprint. */
export type Item = z.infer<typeof itemSchema> & { imageDigest?: string };

const signatures = { png: /^\x89PNG/, jpeg: /^\xff\xd8\xff/, gif: /^GIF8/, webp: /^RIFF.{4}WEBP/s };

/** An image file as the `data:` URL that endpoints take. */
export function readImage(path: string): string {
  const bytes = readBytes(path, limits.imageBytes);
  const start = bytes.subarray(0, 12).toString("latin1");
  const kind = Object.entries(signatures).find(([, signature]) => signature.test(start))?.[0];
  if (!kind) throw new InputError(`${shown(path)}: not a PNG, JPEG, GIF or WebP image. Convert it to one.`);
  return `data:image/${kind};base64,${bytes.toString("base64")}`;
}

/** Reads and checks the items of files. Without a judge, each must carry its own test. */
export function readItems(paths: readonly string[], judged: boolean): Item[] {
  const places = new Map<string, string>();
  const columns = { required: ["id", "prompt"], optional: Object.keys(itemSchema.shape) };
  return paths.flatMap((path) =>
    readRecords(path, columns).map((source): Item => {
      const item = parseSource(itemSchema, source);
      const refuse = (problem: string): never => {
        throw new InputError(`${source.place()}: ${problem}`);
      };
      if (places.has(item.id))
        refuse(`the id "${item.id}" is already used at ${places.get(item.id)}. Give each item its own.`);
      places.set(item.id, source.place());
      if (!judged && !item.forbidden && !item.answer)
        refuse('nothing can score this item. Give it "forbidden" or "answer", or give the study a "judge".');
      if (!item.image) return item;
      const image = resolve(dirname(path), item.image);
      try {
        return { ...item, image, imageDigest: digest(readImage(image)) };
      } catch (error) {
        return refuse(`the image ${messageOf(error)}`);
      }
    }),
  );
}
