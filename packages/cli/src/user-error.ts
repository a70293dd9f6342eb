/** An error that the user can fix. It is printed as one line, with no stack. */
export class UserError extends Error {
  override name = "UserError";
}

/** Compares names, since the bundle that is loaded on demand has its own copy of the class. */
export function isUserError(error: unknown): error is UserError {
  return error instanceof Error && error.name === "UserError";
}

/** Anything but a `UserError` is a bug, and is rethrown. */
export function exitWith(error: unknown): never {
  if (!isUserError(error)) throw error;
  console.error(error.message);
  process.exit(1);
}

/** The `code` of a system error, such as `EADDRINUSE`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
