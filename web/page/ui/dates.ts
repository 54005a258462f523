const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function dateOf(time: string | number): string {
  return dates.format(new Date(time));
}
