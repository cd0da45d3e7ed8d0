import type { PageData } from "./data.ts";
import { linkTo, state } from "./dom.ts";
import { filterControls, listView } from "./list.ts";
import { transcriptView } from "./transcript.ts";

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const data: PageData = JSON.parse(byId("data").textContent ?? "");
byId("filters").append(...filterControls(data));
let shown: string | undefined;

function render(): void {
  const now = state();
  const row = data.rows.find(({ id }) => id === now.get("open"));
  const focused = document.activeElement?.id ?? "";
  const inside = byId("list").contains(document.activeElement);
  byId("filters").hidden = row !== undefined;
  for (const control of byId("filters").querySelectorAll<HTMLInputElement>("select, input"))
    control.value = now.get(control.id.replace("choose-", "")) ?? "";
  byId("view").replaceChildren(...(row ? transcriptView(data, row) : listView(data)));
  // The keyboard keeps its place: on the control that was used, or on the way back.
  const moved = row?.id !== shown;
  const next = moved ? (row ? "back" : `row-${shown}`) : focused;
  if (now.size > 0) {
    if (moved || !inside) byId("list").scrollIntoView();
    document.getElementById(next)?.focus({ preventScroll: !moved });
  }
  shown = row?.id;
}

addEventListener("hashchange", render);
addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && shown) location.hash = linkTo({ open: "", beside: "" });
});
render();
