import type { Span } from "../../core/audio.ts";
import { malformed, type Place, quoted } from "../malformed.ts";

/** Room for a Unix time in seconds, or a month in milliseconds. */
export const MAX_SECONDS = 1e10;

const NUMBER = /^\+?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;
const CLOCK = /^(?:(\d+):)?(\d+):(\d\d?(?:[.,]\d+)?)$/;

/** Seconds from `12.5`, `12,5`, `0:12.5` or `00:00:12,500`, and NaN from anything else. */
export function secondsIn(text: string): number {
  const clock = CLOCK.exec(text);
  const decimal = (digits: string): number => Number(digits.replace(",", "."));
  if (!clock) return NUMBER.test(text) ? decimal(text) : Number.NaN;
  return tidy(3600 * Number(clock[1] ?? 0) + 60 * Number(clock[2]) + decimal(clock[3]));
}

export function parseTime(text: string, place: Place): number {
  const seconds = secondsIn(text);
  if (seconds <= MAX_SECONDS) return seconds;
  if (!text)
    throw malformed(place, "a time is missing", "Give both a start and an end, or neither.");
  throw malformed(place, `${quoted(text)} is not a time`);
}

export function parseSpan(startText: string, endText: string, place: Place): Span {
  const start = parseTime(startText, place);
  const end = parseTime(endText, place);
  if (end < start) {
    throw malformed(place, `the end (${endText}) is before the start (${startText})`);
  }
  return { start, end };
}

/** Rounds away the noise that adding binary fractions leaves. */
export function tidy(seconds: number): number {
  return Math.round(seconds * 1e6) / 1e6;
}

/** `01:02:03.400`, as subtitles write it. They have no times before 0, which SegLST may. */
export function preciseClock(seconds: number, decimalMark: "." | ","): string {
  const milliseconds = Math.max(0, Math.round(seconds * 1000));
  const whole = Math.floor(milliseconds / 1000);
  const parts = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60];
  const fraction = String(milliseconds % 1000).padStart(3, "0");
  return parts.map((part) => String(part).padStart(2, "0")).join(":") + decimalMark + fraction;
}

/** `01:02:03` */
export function fullClock(seconds: number): string {
  return preciseClock(Math.floor(seconds), ".").slice(0, -".000".length);
}

/** `2:03` or `1:02:03`, as people read it. */
export function clock(seconds: number): string {
  return fullClock(seconds).replace(/^(00:)?0?/, "");
}
