// What the page needs of a mode, such as ratings or images.
import type { LongCall } from '../engine';
import type { App } from './app';
import type { ModeName, Settings } from './settings';

/** The files behind what is open. They are kept, to read them another way or after a crash. */
export interface Source {
  mode: ModeName;
  files: File[];
  /** `user` data never goes into a link. */
  origin: 'example' | 'src' | 'user';
  example?: string | undefined;
  /** An example's language, where its mode has one example for each. */
  lang?: Settings['lang'];
  /** The settings that it opens with, under those that were chosen. */
  defaults?: Settings | undefined;
  /** How to read the files, where the user has said. */
  reading?: object | undefined;
}

/** What `strata-change` carries. */
export interface Drawn {
  k: number;
  summary: object;
  evaluation: object | null;
}

/** One source, open in its mode. It calls `app.changed()` whenever it has something new to draw. */
export interface Workspace {
  /** Follows the settings: fits again, or asks for another view, if they call for it. */
  apply(settings: Settings): void;
  /** What is drawn, once it answers the latest settings. A new object for each new answer. */
  readonly drawn: Drawn | null;
  /** Choices made for earlier data that do not suit this data, each unset. */
  readonly unsuited?: Settings;
  close(): void;
}

export interface Mode<Open extends Workspace = Workspace> {
  /** Resolves once there is something to draw. */
  open(source: Source, app: App, settings: Settings, call: LongCall): Promise<Open>;
}
