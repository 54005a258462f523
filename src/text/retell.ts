/** Each first-person form as it is said to its speaker, and of its speaker. */
const FIRST_PERSON: Record<string, [you: string, they: string]> = {
  "i am": ["you are", "they are"],
  "i was": ["you were", "they were"],
  "i wasn't": ["you weren't", "they weren't"],
  "am i": ["are you", "are they"],
  "was i": ["were you", "were they"],
  "and am": ["and are", "and are"],
  "but am": ["but are", "but are"],
  "i'm": ["you're", "they're"],
  "i've": ["you've", "they've"],
  "i'll": ["you'll", "they'll"],
  "i'd": ["you'd", "they'd"],
  i: ["you", "they"],
  me: ["you", "them"],
  my: ["your", "their"],
  mine: ["yours", "theirs"],
  myself: ["yourself", "themselves"],
  we: ["you", "they"],
  "we're": ["you're", "they're"],
  "we've": ["you've", "they've"],
  "we'll": ["you'll", "they'll"],
  "we'd": ["you'd", "they'd"],
  us: ["you", "them"],
  our: ["your", "their"],
  ours: ["yours", "theirs"],
  ourselves: ["yourselves", "themselves"],
};

/** Quoted words are matched too, so that they are left as they are. */
const FORMS = new RegExp(
  `"[^"]*"|(?<![\\p{L}'-])(?:${Object.keys(FIRST_PERSON).join("|")})(?![\\p{L}'-])`,
  "giu",
);

/** As in "the song In My Life": a capital after this is a title's, not a sentence's. */
const TITLE_BEGUN = /(?:^| )\p{Ll}+ (?:\p{Lu}\p{L}* ){0,6}$/u;

/** "I am taking my dog" as "You are taking your dog", or as "They are taking their dog". */
export function retell(text: string, person: "you" | "they"): string {
  const straight = text.replaceAll("’", "'").replace(/[“”]/g, '"');
  return straight.replace(FORMS, (form, offset: number) => {
    const told = FIRST_PERSON[form.toLowerCase()]?.[person === "you" ? 0 : 1];
    const before = straight.slice(0, offset);
    const isNoun = form === "US" || (form === "mine" && /\b(?:a|the|coal|gold) $/.test(before));
    const isInTitle = /^(?!I\b)\p{Lu}\p{Ll}/u.test(form) && TITLE_BEGUN.test(before);
    if (!told || isNoun || isInTitle) return form;
    return /(?:^|[.!?]"? )$/.test(before) ? told[0].toUpperCase() + told.slice(1) : told;
  });
}

/** Whether the speaker speaks of themselves, outside quotation marks. */
export function isFirstPerson(text: string): boolean {
  return retell(text, "you") !== retell(text, "they");
}

/** How notes without a subject begin: "Allergic to eggs", "Loves trucks". */
const BARE_DESCRIPTION = /^(?:allergic|vegetarian|vegan|diabetic|retired|\w+[ -]years?[ -]old)\b/i;
const BARE_VERB =
  /^(?:is|has|likes|loves|hates|enjoys|prefers|plays|works|lives|studies|speaks|wants|collects|drives) /i;

/** A sentence about `name` ("Maya paints", "She is a nurse") as they would say it themselves. */
export function inFirstPerson(sentence: string, name: string): string {
  const [first, ...rest] = sentence.replaceAll("’", "'").split(" ");
  const [subject, clitic] = first.toLowerCase().split("'");
  const isNamed = subject === name.toLowerCase().split(" ")[0];
  const lowered = sentence.charAt(0).toLowerCase() + sentence.slice(1);
  if (isFirstPerson(sentence)) return sentence;
  if (["her", "his"].includes(subject) || (isNamed && clitic)) return ["My", ...rest].join(" ");
  if (BARE_DESCRIPTION.test(sentence)) return `I am ${lowered}`;
  if (BARE_VERB.test(sentence)) return inFirstPerson(`She ${lowered}`, name);
  if (!isNamed && !["she", "he"].includes(subject)) return sentence;
  const said = (clitic ? ["is", ...rest] : rest).join(" ");
  const agreed = said.replace(
    /(^(?:\w+ly |also |never |often |always )?|\b(?:and|but|who) (?=is\b|has\b))([\w']+)/g,
    (_, before: string, verb: string) => before + firstPersonVerb(verb),
  );
  return `I ${agreed.replace(/\b(?:his|her)\b(?= \w)/g, "my")}`;
}

const IRREGULAR_VERBS = new Map([
  ["is", "am"],
  ["was", "was"],
  ["has", "have"],
  ["isn't", "am not"],
  ["hasn't", "haven't"],
  ["doesn't", "don't"],
]);

function firstPersonVerb(verb: string): string {
  const regular = verb.replace(/(?<=..)ies$/, "y").replace(/(?<=ch|sh|ss|x|o)es$|(?<!s)s$/, "");
  return IRREGULAR_VERBS.get(verb) ?? regular;
}
