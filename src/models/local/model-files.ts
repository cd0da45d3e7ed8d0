import { InputError } from "../../errors.ts";

/** The files that a conversion reads. */
export const isSource = (file: string): boolean =>
  /^(model[-\w]*\.safetensors|config\.json|tokenizer(_config)?\.json|chat_template\.jinja)$/.test(file);

/** A GGUF model may be split. llama.cpp is given the first part, and finds the rest beside it. */
const part = /-(\d{5})-of-\d{5}\.gguf$/i;

/** The files that make up the model in `file`. */
export function partsOf(file: string, files: string[]): string[] {
  const parts = files.filter((other) => part.test(other) && other.replace(part, "") === file.replace(part, ""));
  return part.test(file) && parts.length > 0 ? parts : [file];
}

export function preferredGguf(where: string, files: string[]): string | undefined {
  const models = files.filter(
    (file) => /\.gguf$/i.test(file) && !/mmproj/.test(file) && Number(part.exec(file)?.[1] ?? 1) === 1,
  );
  const usual = [/q4_k_m/i, /q8_0/i].map((kind) => models.find((file) => kind.test(file))).find(Boolean);
  if (usual || models.length < 2) return usual ?? models[0];
  throw new InputError(`${where} has several GGUF models. Name one, such as ${where}/${models[0]}.`);
}
