import { sayNumber, sayOrdinal, sayPair, sayYear } from "./numbers.ts";
import type { Rule } from "./rule.ts";

const MONTHS = `January February March April May June July August September October November
  December`.split(/\s+/);
const MONTH = `(${MONTHS.join("|")}|(?:Sept|${MONTHS.map((name) => name.slice(0, 3)).join("|")}))`;
const DAY = String.raw`(3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?`;
const HOUR = String.raw`(?<![\d:.])\b(2[0-3]|[01]?\d)`;
/** The last full stop of "p.m." is left where it also ends the sentence. */
const HALF_OF_DAY = String.raw` ?([AaPp])\.?[Mm]\b(?:\.(?=[,;:?!]| [^A-Z]))?`;

function monthNamed(written: string): string {
  return MONTHS.find((name) => name.startsWith(written)) ?? written;
}

function sayDate(year: string, month: string, day: string): string {
  return `${MONTHS[Number(month) - 1]} ${sayOrdinal(day)}, ${sayYear(year)}`;
}

function sayTime(hour: string, minutes: string, halfOfDay = ""): string {
  const hours = sayNumber(String(Number(hour)));
  const onTheHour = Number(minutes) === 0;
  const time = onTheHour ? hours : `${hours} ${sayPair(minutes)}`;
  if (halfOfDay) return `${time} ${halfOfDay.toUpperCase()}-M`;
  if (!onTheHour) return time;
  if (Number(hour) === 0) return "midnight";
  return Number(hour) > 12 ? `${time} hundred` : `${time} o'clock`;
}

export const CALENDAR_RULES: readonly Rule[] = [
  [new RegExp(String.raw`\b(\d{4})-(0[1-9]|1[0-2])-${DAY}\b`, "g"), sayDate],
  // Which of 3/4/2027 is the month depends on the country, so it is read in the order written.
  [
    /\b(\d\d?)\/(\d\d?)\/(\d{4})\b/g,
    (first, second, year) => `${Number(first)}, ${Number(second)}, ${sayYear(year)}`,
  ],
  [/(?<=\d ?(?:[ap]m)?) ?[-–] ?(?=\d\d?(?::\d\d| ?[ap]\.?m\b))/gi, () => " to "],
  [new RegExp(String.raw`${HOUR}(?:[:.]([0-5]\d))?${HALF_OF_DAY}`, "g"), sayTime],
  [new RegExp(String.raw`${HOUR}:([0-5]\d)\b(?!:\d)(?: o'clock)?`, "g"), sayTime],
  [
    new RegExp(String.raw`(?:\b([Tt]he) )?(?<![.,])\b${DAY} (?:of )?${MONTH}\b`, "g"),
    (the, day, month) => `${the || "the"} ${sayOrdinal(day)} of ${monthNamed(month)}`,
  ],
  [
    new RegExp(String.raw`\b${MONTH}\.? ${DAY}\b(?![.,:]\d)`, "g"),
    (month, day) => `${monthNamed(month)} ${sayOrdinal(day)}`,
  ],
];
