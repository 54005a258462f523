/**
 * What went wrong, in the terms a caller acts on. The command line turns a kind into an exit
 * code, and the server into an HTTP status.
 */
export type ErrorKind =
  /** The call itself is wrong: an unknown option, a value out of range. */
  | "usage"
  /** A file, recording or text cannot be used as it is. */
  | "bad-input"
  | "not-found"
  /** It clashes with something that is stored already. */
  | "conflict"
  | "forbidden"
  | "too-large"
  | "busy"
  /** A model, server or device cannot be had. */
  | "unavailable"
  /** The machine let the work down: a full disk, an unsupported platform, a crashed thread. */
  | "system";

export interface ErrorDetails {
  /** What the user can do about it, as a sentence. */
  remedy?: string;
  /** Whether the same call may succeed later. */
  retryable?: boolean;
  cause?: unknown;
}

/** A failure whose message is written for the user. */
export class PachatError extends Error {
  override readonly name = "PachatError";
  readonly kind: ErrorKind;
  readonly retryable: boolean;

  constructor(kind: ErrorKind, message: string, details: ErrorDetails = {}) {
    super(details.remedy ? `${message} ${details.remedy}` : message, { cause: details.cause });
    this.kind = kind;
    this.retryable = details.retryable ?? false;
  }
}

/** For a name that a caller without types may have got wrong. */
export function checkChoice(name: string, choices: readonly string[]): void {
  if (choices.includes(name)) return;
  throw new PachatError("usage", `"${name}" is not one of ${choices.join(", ")}.`);
}

const FILE_FAULTS: Record<string, [ErrorKind, (path: string) => string]> = {
  ENOENT: ["not-found", (path) => `${path} does not exist.`],
  EACCES: ["forbidden", (path) => `Permission to use ${path} was denied.`],
  EPERM: ["forbidden", (path) => `Permission to use ${path} was denied.`],
  EISDIR: ["bad-input", (path) => `${path} is a folder, not a file.`],
  ENOTDIR: ["bad-input", (path) => `Part of ${path} is a file, not a folder.`],
  ENAMETOOLONG: ["bad-input", (path) => `The name of ${path} is too long.`],
  EEXIST: ["conflict", (path) => `${path} exists already.`],
  EROFS: ["system", (path) => `Cannot write ${path}: the disk is read-only.`],
  ENOSPC: ["system", (path) => `Cannot write ${path}: the disk is full.`],
  EDQUOT: ["system", (path) => `Cannot write ${path}: the disk quota is used up.`],
};

/** Words anything that was thrown for the user. `path` names the file if the error does not. */
export function explain(error: unknown, path?: string): PachatError {
  if (error instanceof PachatError) return error;
  const fault = (
    error instanceof Error ? error : new Error(String(error))
  ) as NodeJS.ErrnoException;
  const known = FILE_FAULTS[fault.code ?? ""];
  if (!known) return new PachatError("system", fault.message, { cause: error });
  const [kind, describe] = known;
  return new PachatError(kind, describe(path ?? fault.path ?? "the file"), { cause: error });
}
