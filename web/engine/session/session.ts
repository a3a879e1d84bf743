import { proxy } from 'comlink';
import type { ByHand, ByHandRequest } from '../by-hand';
import type { Pixels } from '../image-types';
import type { Prepared } from '../reading/prepare';
import { type Core, instantiateCore, unpackModule } from './core';
import { ImageSession } from './image';
import type { Report } from './pace';
import { RatingsSession } from './ratings';
import { type FileKind, namesLikeness, preview } from './reading';
import { TableSession } from './table';
import { TextsSession } from './texts';

/** The side of the engine that holds one file's data: in a worker in browsers, in-process in Node. */
export class Session {
  private core!: Core;

  /** Gives the compiled module, for later sessions. Unpacking it here leaves the page free to draw. */
  async start(code: WebAssembly.Module | string): Promise<WebAssembly.Module> {
    const compiled = typeof code === 'string' ? await unpackModule(code) : code;
    this.core = await instantiateCore(compiled);
    return compiled;
  }

  async openRatings(file: Prepared, names: Prepared | undefined, report: Report) {
    return proxy(await RatingsSession.open(this.core, file, names, report));
  }

  async openTable(file: Prepared, report: Report) {
    return proxy(await TableSession.open(this.core, file, report));
  }

  async openTexts(texts: readonly string[], labels: readonly string[], report: Report) {
    return proxy(await TextsSession.open(this.core, texts, labels, report));
  }

  async openTextColumn(file: Prepared, report: Report) {
    return proxy(await TextsSession.openColumn(this.core, file, report));
  }

  openImage(pixels: Pixels) {
    return proxy(new ImageSession(this.core, pixels));
  }

  preview(kind: FileKind, file: Prepared) {
    return preview(this.core, kind, file);
  }

  namesLikeness(file: Prepared): Promise<number> {
    return namesLikeness(this.core, file);
  }

  byHand({ cells, k, matched, flips }: ByHandRequest): ByHand {
    return this.core.byHand(
      Float64Array.from(cells.flat()),
      cells.length,
      k,
      matched,
      flips.u,
      flips.v,
    );
  }

  memoryBytes(): number {
    return this.core.memoryBytes();
  }
}
