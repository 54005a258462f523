import type { Turn } from "../../core/people.ts";
import { isFirstPerson } from "../../text/retell.ts";
import { isBrokenBy, limitsOf } from "./limits.ts";
import { guardOfReply, mayUse, type Plan, type Situation } from "./plan.ts";
import { dateInWords } from "./telling.ts";

/** How many earlier exchanges a prompt holds. Each costs time on the next question. */
const EXCHANGES = 2;

/** An ordinary question, small talk, or a follow-up to either. */
export function converse(situation: Situation): Plan {
  const { act, asked } = situation.request;
  // "What do lions eat?" suggests nothing to anyone, so a vegetarian may hear the answer.
  const maySuggest =
    act !== "general" || isFirstPerson(asked.text) || /\brecipes?\b/i.test(asked.text);
  const limits = maySuggest ? limitsOf(situation) : [];
  const broken = limits.filter((limit) => isBrokenBy(limit, asked.text));
  const notes = broken.flatMap(({ note }) =>
    note && mayUse(situation, note, "model") ? [note] : [],
  );
  const isFollowUp = act === "more" || act === "yes" || asked.refersBack;
  return {
    reply: {
      notes,
      exchanges: act === "chat" ? [] : exchangesFor(situation, isFollowUp),
      constraints: limits.flatMap(({ constraints }) => constraints),
      fallback: broken.length > 0 ? "I don't think that would suit you." : "I don't know.",
    },
  };
}

/** Greetings and thanks have set answers. */
export function chat(situation: Situation): Plan {
  const { text } = situation.request.whole;
  const name = situation.speaker ? `, ${situation.speaker.name}` : "";
  const [, timeOfDay] = /^(?:good )?(morning|afternoon|evening)\b/i.exec(text) ?? [];
  if (/\b(?:thanks?|cheers)\b/i.test(text)) return { reply: `You're welcome${name}.` };
  if (/\b(?:good ?night|(?:good)?bye|see you)\b/i.test(text))
    return { reply: `Until next time${name}.` };
  if (timeOfDay) return { reply: `Good ${timeOfDay.toLowerCase()}${name}.` };
  if (/^(?:hello|hi|hiya|hey)\b[^?]*$/i.test(text)) return { reply: `Hello${name}.` };
  return converse(situation);
}

/** The last exchanges that the model may read. Only a follow-up reaches into other people's. */
export function exchangesFor(situation: Situation, isFollowUp: boolean): Turn[] {
  const { turns, listener } = situation;
  return turns
    .filter((turn) => turn.reply && !turn.awaitsConsent)
    .slice(-EXCHANGES)
    .filter(
      (turn) =>
        (isFollowUp || turn.party === listener.party) &&
        mayUse(situation, guardOfReply(turn), "model"),
    );
}

export function repeat(situation: Situation): Plan {
  const last = situation.turns.findLast((turn) => turn.reply);
  if (!last?.reply || !mayUse(situation, guardOfReply(last)))
    return { reply: "There is nothing that I can repeat." };
  return { reply: last.reply.text, repeats: [last] };
}

export function identity({ speaker, listener }: Situation): Plan {
  if (!speaker) return { reply: "I don't recognise your voice, so I don't know who you are." };
  if (listener.recognised) return { reply: `You are ${speaker.name}.` };
  return { reply: `I think you are still ${speaker.name}, but that was too short to tell.` };
}

/** Saying "I am Anna" changes nothing. */
export function claim({ speaker }: Situation): Plan {
  const verdict = speaker ? `to me you are ${speaker.name}` : "I don't recognise yours";
  return { reply: `I know people by their voices, and ${verdict}.` };
}

export function introduce({ assistantName }: Situation): Plan {
  return {
    reply: `I'm ${assistantName}. I know the people here by their voices, and I can answer questions, remember things for you and pass on messages.`,
  };
}

export function clock({ request, now }: Situation): Plan {
  const { text } = request.asked;
  const time = now
    .toLocaleTimeString("en-US", { hour: "numeric", minute: "2-digit" })
    .replace(/\s/, " ");
  const shifted = (days: number): string =>
    dateInWords(new Date(now.getFullYear(), now.getMonth(), now.getDate() + days));
  if (/\btomorrow\b/i.test(text)) return { reply: `Tomorrow is ${shifted(1)}.` };
  if (/\byesterday\b/i.test(text)) return { reply: `Yesterday was ${shifted(-1)}.` };
  const wantsTime = /\b(?:time|hour|clock|late|noon)\b/i.test(text);
  const wantsDate = !wantsTime || /\b(?:date|day)\b/i.test(text);
  return {
    reply: `It is ${[wantsTime && time, wantsDate && shifted(0)].filter(Boolean).join(" on ")}.`,
  };
}
