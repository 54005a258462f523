import fs from "node:fs";
import { dirname } from "node:path";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import type { ZodType } from "zod";
import { explain } from "../core/errors.ts";
import { checked, malformed, type Place, quoted } from "./malformed.ts";
import { explainReading } from "./text-file.ts";

/** Far above a day-long recording with word times, and still quick to refuse. */
const MAX_LINE_MEGABYTES = 64;
const NEWLINE = 0x0a;

interface StreamedLine extends Place {
  text: string;
  /** Whether a line end follows it. */
  closed: boolean;
}

/** The rows of a JSON Lines file, gzipped if it ends in `.gz`. Empty lines are passed over. */
export async function* readJsonLines<T>(path: string, schema: ZodType<T>): AsyncGenerator<T> {
  for await (const line of streamLines(path)) yield checked(parseLine(line), schema, line);
}

/** The same rows unchecked, each with its place, for files whose rows are of several kinds. */
export async function* readPlacedRows(path: string): AsyncGenerator<[unknown, Place]> {
  for await (const line of streamLines(path)) yield [parseLine(line), line];
}

/**
 * The rows that `appendJsonLine` has written so far: none if there is no file yet, and without a
 * last row that was torn when its writer died.
 */
export async function* readAppendedLines<T>(path: string, schema: ZodType<T>): AsyncGenerator<T> {
  if (!fs.existsSync(path)) return;
  for await (const line of streamLines(path)) {
    if (line.closed || isJson(line.text)) yield checked(parseLine(line), schema, line);
  }
}

/**
 * Adds a row, making the file and its folder and dropping a torn last row. It is synchronous so
 * that rows which one process appends at the same time cannot interleave.
 */
export function appendJsonLine(path: string, row: unknown): void {
  try {
    fs.mkdirSync(dirname(path), { recursive: true });
    if (!endsInNewline(path)) mendLastLine(path);
    fs.appendFileSync(path, jsonLine(row));
  } catch (error) {
    throw explain(error, path);
  }
}

export function jsonLine(row: unknown): string {
  return `${JSON.stringify(row)}\n`;
}

async function* streamLines(file: string): AsyncGenerator<StreamedLine> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const stored = fs.createReadStream(file);
  // The pipeline's errors surface in the loop below, so its callback has nothing to do.
  const bytes = /\.gz$/i.test(file) ? pipeline(stored, createGunzip(), () => {}) : stored;
  let line = 1;
  let text = "";
  try {
    for await (const chunk of bytes) {
      const [rest, ...later] = decoder.decode(chunk, { stream: true }).split(/\r(?!\n|$)|\n/);
      text += rest;
      for (const next of later) {
        if (text.trim()) yield { file, line, text, closed: true };
        line++;
        text = next;
      }
      if (text.length > MAX_LINE_MEGABYTES * 2 ** 20) {
        throw malformed({ file, line }, `the line is longer than ${MAX_LINE_MEGABYTES} MB`);
      }
    }
  } catch (error) {
    throw explainReading(error, file);
  }
  if (text.trim()) yield { file, line, text, closed: false };
}

function parseLine(line: StreamedLine): unknown {
  try {
    return JSON.parse(line.text);
  } catch {
    throw malformed(line, `${quoted(line.text)} is not JSON`, "Each line holds one whole object.");
  }
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** True of an empty or new file too. */
function endsInNewline(path: string): boolean {
  const file = fs.openSync(path, "a+");
  try {
    const last = Uint8Array.of(NEWLINE);
    fs.readSync(file, last, 0, 1, Math.max(0, fs.fstatSync(file).size - 1));
    return last[0] === NEWLINE;
  } finally {
    fs.closeSync(file);
  }
}

function mendLastLine(path: string): void {
  const bytes = fs.readFileSync(path);
  const start = bytes.lastIndexOf(NEWLINE) + 1;
  if (isJson(new TextDecoder().decode(bytes.subarray(start)))) fs.appendFileSync(path, "\n");
  else fs.truncateSync(path, start);
}
