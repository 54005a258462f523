import { ASSISTANT, type CitedFact, type DialogueTurn } from "../../core/dialogue.ts";
import { retell } from "../../text/retell.ts";
import { splitWords } from "../../text/words.ts";
import type { Script } from "../records.ts";
import { completed, type Writer } from "./blanks.ts";
import { writeDirectly } from "./direct.ts";
import type { Fills, Line, Outline } from "./outline.ts";
import { reworded } from "./reword.ts";
import { writeInSequence } from "./sequential.ts";

/** Stage 2: the model fills in an outline, and with `reword` then says it all in its own way. */
export async function writeScript(
  writer: Writer,
  outline: Outline,
  reword: boolean,
): Promise<Script> {
  const fills = await (outline.strategy === "direct" ? writeDirectly : writeInSequence)(
    writer,
    outline,
  );
  if (!fills) {
    const drafts = outline.lines.map((line) => line.draft);
    return { ...scriptOf(outline, drafts, []), rejected: "The model did not fill in the outline." };
  }
  const texts = outline.lines.map((line, index) =>
    completed(line.draft, fills.get(index) ?? repeated(line, fills)),
  );
  const ownWords = reword ? await reworded(writer, outline, texts) : undefined;
  return scriptOf(outline, ownWords ?? texts, ownWords ?? [...fills.values()]);
}

/** Code repeats what was said earlier, as a small model changes it in the telling. */
function repeated({ restsOn }: Line, fills: Fills): string | undefined {
  return restsOn && retell(fills.get(restsOn.index) ?? "", "you");
}

function scriptOf(outline: Outline, texts: string[], byModel: string[]): Script {
  const { lines, strategy, profilesInView, ...dialogue } = outline;
  const factOf = (place: Omit<CitedFact, "text">): CitedFact => {
    const { profile = [] } = outline.users.find((user) => user.name === place.owner) ?? {};
    return { ...place, text: (place.source === "turn" ? texts : profile)[place.index] };
  };
  const turns = lines.map(
    ({ speaker, addressee, confided, skill, restsOn }, index): DialogueTurn => {
      const facts = speaker === ASSISTANT ? [restsOn ?? []].flat().map(factOf) : undefined;
      return { speaker, text: texts[index], addressee, confided, skill, facts };
    },
  );
  const modelWords = byModel.flatMap(splitWords).length;
  return { ...dialogue, turns, writing: { strategy, profilesInView, modelWords } };
}
