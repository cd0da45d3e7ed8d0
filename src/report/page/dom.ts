type Child = Node | string | null | false | undefined;

/** Makes an element. Strings become text nodes, so nothing that a user or a model wrote is ever parsed as HTML. */
export function element(
  tag: string,
  attributes: Record<string, string | number> = {},
  ...children: Child[]
): HTMLElement {
  const drawn = ["svg", "polyline", "line", "circle", "text"].includes(tag);
  const made = drawn ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made as HTMLElement;
}

/** The page's state lives in the address, so that any view can be linked. */
export const state = (): URLSearchParams =>
  new URLSearchParams(location.hash.includes("=") ? location.hash.slice(1) : "");

export function linkTo(changes: Record<string, string>): string {
  const next = state();
  for (const [key, value] of Object.entries({ view: "list", ...changes })) {
    if (value) next.set(key, value);
    else next.delete(key);
  }
  return `#${next}`;
}

export function menu(
  label: string,
  key: string,
  options: [value: string, text: string][],
  extra: Record<string, string> = {},
): HTMLElement {
  const select = element(
    "select",
    { id: `choose-${key}` },
    ...options.map(([value, text]) => element("option", { value }, text)),
  ) as HTMLSelectElement;
  select.value = state().get(key) ?? "";
  select.addEventListener("change", () => {
    location.hash = linkTo({ [key]: select.value, ...extra });
  });
  return element("label", {}, `${label} `, select);
}
