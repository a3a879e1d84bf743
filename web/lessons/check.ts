// Checks a lesson's JSON before it runs, and says where a fault is.
import { StrataError } from '../engine';
import { EXAMPLES, type ExampleName, exampleNames } from '../examples';
import { LANGUAGES } from '../messages';
import type { LessonWords } from '../messages/lessons';
import { type Remark, type RemarkTable, wordRemark } from '../messages/remark';
import { MODES, type ModeName, SETTINGS } from '../state/settings';
import { FORMAT, type Lesson } from './format';
import { isSetting, LESSON_SETTINGS, type Live, START, splitPath } from './live';
import { placeholdersOf, referenceIn, STYLE } from './text';

type Path = (string | number)[];
type Check = (value: unknown, path: Path) => void;
type Wording = (faults: LessonWords['faults'], say: (remark: Remark) => string) => string;

export class LessonFault extends Error {
  constructor(
    private readonly path: Path,
    private readonly wording: Wording,
  ) {
    super('faulty lesson');
  }

  /** Steps and choices count from 1, as the learner sees them. */
  worded({ faults }: LessonWords, remarks: RemarkTable): string {
    const [first, index, ...rest] = this.path;
    const step = first === 'steps' && typeof index === 'number' ? index + 1 : null;
    const field = (step ? rest : this.path).map((key) => (typeof key === 'number' ? key + 1 : key));
    const fault = this.wording(faults, (remark) => wordRemark(remarks, remark));
    return faults.at(step, field.join('.')) + fault;
  }
}

function refuse(path: Path, wording: Wording): never {
  throw new LessonFault(path, wording);
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function entries(value: unknown, path: Path): [string, unknown][] {
  if (!isRecord(value)) refuse(path, (t) => t.notObject);
  return Object.entries(value);
}

const oneOf =
  (names: readonly string[]): Check =>
  (value, path) => {
    if (!names.includes(value as string)) refuse(path, (t) => t.unknown(quoted(value), names));
  };

const quoted = (value: unknown) =>
  (typeof value === 'string' ? value : JSON.stringify(value)).slice(0, 60);

const fields =
  (checks: Record<string, Check>, required: string[] = []): Check =>
  (value, path) => {
    const given = new Map(entries(value, path));
    for (const name of given.keys()) oneOf(Object.keys(checks))(name, path);
    for (const name of required) if (!given.has(name)) refuse(path, (t) => t.missing(name));
    for (const [name, item] of given) checks[name]?.(item, [...path, name]);
  };

const list =
  (check: Check, least: number): Check =>
  (value, path) => {
    if (!Array.isArray(value) || value.length < least) refuse(path, (t) => t.notList(least));
    for (const [index, item] of value.entries()) check(item, [...path, index]);
  };

const texts =
  (check: (text: string, path: Path) => void): Check =>
  (value, path) => {
    const one: Check = (text, at) =>
      typeof text === 'string' && text.trim() ? check(text, at) : refuse(at, (t) => t.notText);
    if (!isRecord(value) || Object.keys(value).length === 0) return one(value, path);
    fields(Object.fromEntries(Object.keys(LANGUAGES).map((lang) => [lang, one])))(value, path);
  };

const plainText = texts(() => {});

function stepCheck(live: Live, mode: ModeName): Check {
  const liveName = (name: string, path: Path) =>
    oneOf(Object.keys(live.values))(splitPath(name.replace(`${START}.`, ''))[0], path);

  const text = texts((source, path) => {
    for (const { path: name, style } of placeholdersOf(source)) {
      liveName(name, path);
      if (!STYLE.test(style)) refuse(path, (t) => t.badStyle(style));
    }
  });

  /** Whether `value` stands for a live value, which is then checked. */
  const refers = (value: unknown, path: Path) => {
    const name = referenceIn(value);
    if (name !== undefined) liveName(name, path);
    return name !== undefined;
  };

  const setting = (name: string, value: unknown, path: Path) => {
    try {
      if (isSetting(name) && value !== null) SETTINGS[name].parse(name, String(value));
    } catch (error) {
      if (!(error instanceof StrataError)) throw error;
      refuse(path, (_, say) => say(error.remark));
    }
  };

  const changes: Check = (value, path) => {
    for (const [name, given] of entries(value, path)) {
      const at = [...path, name];
      oneOf([...LESSON_SETTINGS, ...Object.keys(live.switches ?? {})])(name, path);
      if (given === null || refers(given, at)) continue;
      if (!(live.switches?.[name]?.accepts(given) ?? !isRecord(given)))
        refuse(at, (t) => t.badValue(quoted(given)));
      if (!live.switches?.[name]) setting(name, given, at);
    }
  };

  const condition: Check = (value, path) => {
    const bound: Check = (given, at) => {
      if (typeof given !== 'number' && !refers(given, at)) refuse(at, (t) => t.notNumber);
    };
    if (entries(value, path).length === 0) refuse(path, (t) => t.empty);
    for (const [name, test] of entries(value, path)) {
      const equal: Check = (given, at) => {
        if (given !== null && typeof given === 'object')
          refuse(at, (t) => t.badValue(quoted(given)));
        if (refers(given, at) || given === null || !isSetting(name)) return;
        setting(name, given, at);
        // "3" would never equal 3, and the task could not be done.
        const parsed = SETTINGS[name].parse(name, String(given));
        if (typeof parsed === 'number' && parsed !== given) refuse(at, (t) => t.notNumber);
        if (typeof parsed === 'string' && parsed !== given) refuse(at, (t) => t.notExactly(parsed));
      };
      const at = [...path, name];
      liveName(name, path);
      if (!isRecord(test)) equal(test, at);
      else if (Object.keys(test).length === 0) refuse(at, (t) => t.empty);
      else fields({ min: bound, max: bound, not: equal })(test, at);
    }
  };

  const right: Check = (value, path) => typeof value === 'boolean' || condition(value, path);
  const choice = fields({ text, right, feedback: text }, ['text']);
  return fields(
    {
      title: text,
      text,
      formula: plainText,
      example: oneOf(exampleNames(mode)),
      set: changes,
      highlight: oneOf(live.controls),
      predict: fields({ question: text, choices: list(choice, 2) }, ['question', 'choices']),
      do: fields({ task: text, until: condition, solution: changes, done: text }, [
        'task',
        'until',
      ]),
    },
    ['text'],
  );
}

/** The steps of a lesson that has not been checked. */
export const stepsIn = (json: unknown) =>
  isRecord(json) && Array.isArray(json.steps) ? json.steps.filter(isRecord) : [];

/** The mode that a lesson names, or that its first example is in. Any JSON will do. */
export function modeOf(json: unknown): ModeName | undefined {
  if (!isRecord(json)) return undefined;
  const example = stepsIn(json).find((step) => step.example)?.example as ExampleName;
  return MODES.find((mode) => mode === json.mode) ?? EXAMPLES[example]?.mode;
}

/** Throws a `LessonFault` for the first fault. */
export function checkLesson(json: unknown, live: Live, mode: ModeName): Lesson {
  // First, since a later format may differ in any other way.
  if (isRecord(json) && json.format !== FORMAT) refuse([], (t) => t.badFormat(FORMAT));
  const steps = list(stepCheck(live, mode), 1);
  const checks = { format() {}, title: plainText, about: plainText, mode: oneOf(MODES), steps };
  fields(checks, ['title', 'steps'])(json, []);
  return json as Lesson;
}
