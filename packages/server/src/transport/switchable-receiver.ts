import type { Receiver } from "./transport.ts";

/** Passes a socket's frames to a target that can be replaced. With none, they are dropped. */
export class SwitchableReceiver implements Receiver {
  protected target: Receiver | null = null;

  get isOpen(): boolean {
    return this.target?.isOpen ?? false;
  }

  receive(text: string | Buffer | null, bytes?: number): void {
    if (this.isOpen) this.target?.receive(text, bytes);
  }

  receivePong(payload: string): void {
    this.target?.receivePong(payload);
  }

  admitFrame(): boolean {
    return this.target?.admitFrame() ?? false;
  }

  end(): void {
    this.target?.end();
  }
}
