/** One line of text. SQLite cuts text at a NUL, and a terminal obeys other control characters. */
export function tidyText(text: string): string {
  return text
    .normalize()
    .replace(/[\p{Cc}\s]+/gu, " ")
    .trim();
}
