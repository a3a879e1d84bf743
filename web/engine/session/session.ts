import { type Core, instantiateCore } from './core';

/** The side of the engine that holds one file's data: in a worker in browsers, in-process in Node. */
export class Session {
  private core!: Core;

  async start(compiled: WebAssembly.Module): Promise<void> {
    this.core = await instantiateCore(compiled);
  }

  memoryBytes(): number {
    return this.core.memoryBytes();
  }
}
