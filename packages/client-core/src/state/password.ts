import { PASSWORD_HEADER } from "@wellduel/protocol";
import type { Platform } from "./platform.ts";
import type { StoredRecord } from "./store.ts";

export function withPassword(
  { request }: Pick<Platform, "request">,
  password: () => string | undefined,
): Pick<Platform, "request"> {
  return {
    request(path, init) {
      const given = password();
      return request(
        path,
        given ? { ...init, headers: { ...init.headers, [PASSWORD_HEADER]: encodeURIComponent(given) } } : init,
      );
    },
  };
}

/** A private server's password, which the device keeps for that address alone. */
export class Password {
  value: string | undefined;

  constructor(
    private readonly platform: Platform,
    private readonly record: StoredRecord,
  ) {
    const saved = platform.serverUrl === null ? undefined : record.read()[platform.serverUrl];
    this.value = platform.password ?? (typeof saved === "string" ? saved : undefined);
  }

  set(typed: string): void {
    this.value = typed;
    if (this.platform.serverUrl !== null) this.record.update({ [this.platform.serverUrl]: typed });
  }
}
