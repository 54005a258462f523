import { capitalised, uncapitalised } from "../text/wording.ts";

/** What may show whether a reply's first word is a name. */
interface Context {
  request: string;
  names: readonly string[];
}

/** Puts the listener's name in front of a reply, unless the reply begins with it. */
export async function* addressed(
  pieces: AsyncIterable<string>,
  name: string,
  context: Context,
): AsyncGenerator<string> {
  let start: string | undefined = "";
  for await (const piece of pieces) {
    if (start === undefined) yield piece;
    else start += piece;
    if (start !== undefined && /\S\s/.test(start)) {
      yield withName(start, name, context);
      start = undefined;
    }
  }
  if (start) yield withName(start, name, context);
}

/** Undoes `addressed`. */
export function withoutName(reply: string, name: string): string {
  const isAddressed = [",", "."].some((mark) => reply.startsWith(`${name}${mark} `));
  return isAddressed ? capitalised(reply.slice(name.length + 2)) : reply;
}

/** "Wash it" and "Paris is" look alike, so before a word that may be either the name stands alone. */
function withName(start: string, name: string, { request, names }: Context): string {
  if (start.includes(name)) return start;
  const lowered = uncapitalised(start);
  const [word] = /^\p{Lu}\p{Ll}+/u.exec(lowered) ?? [];
  if (!word) return `${name}, ${lowered}`;
  // A sentence's first word has a capital whatever it is, so it shows nothing.
  const spellings = [
    ...(request.match(/(?<=[\p{L},] )\p{L}+/gu) ?? []),
    ...names.flatMap((one) => one.split(" ")),
  ];
  if (spellings.includes(word)) return `${name}, ${start}`;
  const plain = word.toLowerCase();
  if (spellings.includes(plain)) return `${name}, ${plain}${start.slice(word.length)}`;
  return `${name}. ${start}`;
}
