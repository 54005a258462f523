import { americanSpelling } from "./spelling.ts";

/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  æ: "ae",
  œ: "oe",
  ø: "o",
  ß: "ss",
  đ: "d",
  ð: "d",
  þ: "th",
  ł: "l",
};

/** Short forms, titles and fillers, as Whisper's normaliser treats them. */
const EXPANSIONS = new Map(
  Object.entries({
    "ain't": "aint",
    "can't": "can not",
    "i'ma": "i am going to",
    "let's": "let us",
    "ma'am": "madam",
    "won't": "will not",
    "y'all": "you all",
    coulda: "could have",
    dunno: "do not know",
    gonna: "going to",
    gotta: "got to",
    imma: "i am going to",
    kinda: "kind of",
    shoulda: "should have",
    sorta: "sort of",
    wanna: "want to",
    woulda: "would have",
    assoc: "associate",
    asst: "assistant",
    capt: "captain",
    col: "colonel",
    dr: "doctor",
    esq: "esquire",
    gen: "general",
    gov: "governor",
    hon: "honorable",
    jr: "junior",
    lt: "lieutenant",
    mr: "mister",
    mrs: "missus",
    pres: "president",
    prof: "professor",
    rep: "representative",
    rev: "reverend",
    sen: "senator",
    sr: "senior",
    st: "saint",
    hmm: "",
    mhm: "",
    mm: "",
    mmm: "",
    uh: "",
    um: "",
    "&": "and",
    "%": "percent",
  }),
);

/** `'s` and `'d` stay as they are until the next word is known. */
const CLITICS: Record<string, string> = {
  "n't": "not",
  "'t": "not",
  "'re": "are",
  "'ll": "will",
  "'ve": "have",
  "'m": "am",
  "'s": "'s",
  "'d": "'d",
};
const CLITIC = /(n't|'(?:t|re|ll|ve|m|s|d))$/;

const SCALE_LETTERS: Record<string, string> = {
  k: "thousand",
  m: "million",
  b: "billion",
  t: "trillion",
};
/** "$5m" and "£1.2bn". Without a currency, "5m" may be metres. */
const SHORT_AMOUNT = /([$£€¥][\d.]+)([kmbt])[nm]?\b/g;
const THOUSANDS_COMMA = /(?<=\d),(?=(?:\d\d,){0,4}\d{3}(?!\d))/g;
const INITIALS = /(?<![\p{L}\d])\p{L}(?:\.\p{L})+(?!\p{L})/gu;
const MINUS = /^([("$£€¥]*)[-−](?=[$£€¥]?\.?\d)/;
/** Most words, which need none of the other patterns. */
const ORDINARY_WORD = /^([A-Za-z]+)[.,?!]?$/;
const TOKEN =
  /(?:\d+(?:\.\d+)?|(?<![\p{L}\d.])\.\d+)(?:(?:st|nd|rd|th|'?s)(?!\p{L}))?|[\p{L}\p{M}]+(?:'\p{L}+){0,3}|\p{N}+|[$£€¥¢%&]/gu;

/** One written word as plain words: "Didn't," gives "did" and "not", and "Q3" gives "q" and "3". */
export function spelledOut(written: string): string[] {
  const letters = ORDINARY_WORD.exec(written)?.[1];
  if (letters) return expand(letters.toLowerCase());
  const plain = written
    .replace(/[’‘ʼ`´]/g, "'")
    .replace(/[¼-¾⅐-⅞]/g, " $&")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f\p{Cf}]/gu, "")
    .replace(/[æœøßđðþł]/g, (letter) => PLAIN_LETTERS[letter])
    .replace(THOUSANDS_COMMA, "")
    .replace(INITIALS, (initials) => initials.replaceAll(".", ""))
    .replace(SHORT_AMOUNT, (_, amount, letter) => `${amount} ${SCALE_LETTERS[letter]}`)
    .replace(MINUS, "minus $1");
  return (plain.match(TOKEN) ?? []).flatMap(expand);
}

function expand(token: string): string[] {
  const expansion = EXPANSIONS.get(token);
  if (expansion !== undefined) return expansion ? expansion.split(" ") : [];
  if (/^[\d.]/.test(token)) return [token.replace("'", "")];
  if (!token.includes("'")) return token ? [americanSpelling(token)] : [];
  const clitic = CLITIC.exec(token);
  if (!clitic) return token.split("'").flatMap(expand);
  return [...expand(token.slice(0, clitic.index)), CLITICS[clitic[0]]];
}
