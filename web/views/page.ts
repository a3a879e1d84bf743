// What views are given, and what a mode gives the shell.
import type { Theme } from '../charts/palette';
import type { Note, Reading } from '../engine';
import type { Offer } from '../export/offer';
import type { App } from '../state/app';
import type { Mode, Workspace } from '../state/workspace';

export interface Page extends App<ModeView> {
  theme: Theme;
}

/** Each part is a Lit template. */
export interface ModeView<Open extends Workspace = Workspace> extends Mode<Open> {
  /** For the file picker, as in its `accept` attribute. */
  accept: string;
  /** The size of the data, in a line. */
  summary(page: Page, workspace: Open): string;
  /** How each file that is a table was read. `source.reading` changes it. */
  read?(workspace: Open): { reading: Reading; notes: Note[] }[];
  /** The right end of the toolbar. */
  controls(page: Page, workspace: Open): unknown;
  /** The slider, and all that it moves. */
  panels(page: Page, workspace: Open): unknown;
  /** The tables and files of "Share or export". Links, pages and charts need nothing from a mode. */
  exports?(page: Page, workspace: Open): Offer[] | Promise<Offer[]>;
}
