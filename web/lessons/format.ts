// A lesson as its JSON has it. docs/lessons.md is the reference.
import type { Language } from '../messages';
import type { ModeName } from '../state/settings';

export const FORMAT = 1;

/** In one language, or in several. It may hold placeholders, such as `{rmse:3}`. */
export type Text = string | Partial<Record<Language, string>>;

/** A string that is one placeholder, such as `"{bestK}"`, stands for that live value. */
export type Given = number | string | boolean | null;
export type Test = Given | { min?: number | string; max?: number | string; not?: Given };
/** Holds when every live value or setting that it names passes its test. */
export type Condition = Record<string, Test>;
/** Settings and switches, by name. */
export type Changes = Record<string, unknown>;

export interface Choice {
  text: Text;
  right?: boolean | Condition;
  feedback?: Text;
}

export interface Prediction {
  question: Text;
  choices: Choice[];
}

export interface Task {
  task: Text;
  until: Condition;
  /** What "Show me" does. */
  solution?: Changes;
  done?: Text;
}

export interface Step {
  title?: Text;
  text: Text;
  formula?: Text;
  example?: string;
  set?: Changes;
  highlight?: string;
  predict?: Prediction;
  do?: Task;
}

export interface Lesson {
  format: typeof FORMAT;
  title: Text;
  about?: Text;
  mode?: ModeName;
  steps: Step[];
}
