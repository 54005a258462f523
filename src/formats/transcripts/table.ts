import { CsvError, type Options, parse } from "csv-parse/sync";
import { malformed, type Place } from "../malformed.ts";
import { linesOf, type Source } from "./source.ts";

const DELIMITERS = ["\t", "|", ";", ","];
/** A header may stand under a title and some empty rows. */
const MAX_HEADER_LINE = 20;

export interface Row<Column extends string> extends Place {
  /** Trimmed, and empty for a column that the table lacks. */
  cells: Record<Column, string>;
}

export interface TableLayout<Column extends string> {
  /** What each column may be called, in lower case and with letters and digits only. */
  names: Record<Column, RegExp>;
  /** The header is the first line that names this column. */
  key: NoInfer<Column>;
  /** Whether a table with this header puts cells in quotation marks. */
  quotes(header: string): boolean;
}

/** The rows under a header, whatever its delimiter, letter case and order of columns. */
export function readTable<Column extends string>(
  source: Source,
  { names, key, quotes }: TableLayout<Column>,
): Row<Column>[] {
  if (!source.text.trim()) return [];
  const lines = linesOf(source);
  const isKey = (heading: string): boolean => names[key].test(heading);
  const delimiterOf = (text: string): string | undefined =>
    DELIMITERS.find((each) => text.includes(each) && text.split(each).map(headingOf).some(isKey));

  const header = lines.slice(0, MAX_HEADER_LINE).find(({ text }) => delimiterOf(text));
  const delimiter = header && delimiterOf(header.text);
  if (!header || !delimiter) {
    throw malformed(lines[0], `found no header with a "${key}" column among others`);
  }
  const body = source.text.split("\n").slice(header.line - 1);
  const [first, ...records] = recordsOf(body.join("\n"), header, {
    delimiter,
    quote: quotes(header.text) ? '"' : false,
  });
  const headings = first.fields.map(headingOf);
  const columns = Object.entries<RegExp>(names).map(([column, name]) => {
    const index = headings.findIndex((heading) => name.test(heading));
    return [column, index] as const;
  });
  const keyIndex = headings.findIndex(isKey);

  return records.flatMap(({ fields, ...place }) => {
    const filled = fields.findLastIndex(Boolean) + 1;
    if (filled === 0) return [];
    if (filled > headings.length || fields.length < keyIndex) {
      throw malformed(
        place,
        `the header has ${headings.length} cells, and this row ${fields.length}`,
      );
    }
    if (fields.some((field) => field.includes("\n") && field.includes("\t"))) {
      throw malformed(place, "a quotation mark at the start of a cell is not closed in its row");
    }
    const cells = Object.fromEntries(columns.map(([name, index]) => [name, fields[index] ?? ""]));
    return [{ ...place, cells: cells as Record<Column, string> }];
  });
}

function headingOf(cell: string): string {
  return cell.toLowerCase().replace(/[^a-z0-9]/g, "");
}

function recordsOf(
  text: string,
  { file, line: top }: Required<Place>,
  options: Options,
): (Place & { fields: string[] })[] {
  let line = top;
  const records: (Place & { fields: string[] })[] = [];
  const collect = (fields: string[], { lines }: { lines: number }): null => {
    records.push({ file, line, fields: fields.map((field) => field.trim()) });
    line = top + lines;
    return null;
  };
  try {
    parse(text, { ...options, relax_quotes: true, relax_column_count: true, on_record: collect });
  } catch (error) {
    if (error instanceof CsvError) {
      throw malformed({ file, line }, "a quotation mark is not closed");
    }
    throw error;
  }
  return records;
}
