/** Text that stays text in HTML and SVG, in an element or in a quoted attribute. */
export function escapeMarkup(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}/gu, "\ufffd").replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}
