import type { Format } from '../format';

export const lessons = (f: Format) => ({
  lesson: 'Lesson',
  openFile: 'Open a lesson file',
  openFileHint: 'A teacher’s own lesson, in JSON.',
  stepOf: (step: number, steps: number) => `Step ${step} of ${steps}`,
  close: 'Close the lesson',
  fold: 'Fold the lesson away',
  back: 'Back',
  next: 'Next',
  skip: 'Skip',
  finish: 'Finish',
  restart: 'Reset this step',
  predict: 'Predict',
  yourTurn: 'Your turn',
  showMe: 'Show me',
  goThere: 'Go to the control',
  right: 'Right.',
  wrong: 'Not quite.',
  done: 'Done.',
  strayed: 'This step speaks of other data than what is open now.',
  complete: 'Lesson complete',
  afterwards: 'Closing it puts the page back as you had it.',
  nextLesson: 'Next lesson',
  cannotRun: 'This lesson cannot run.',
  faults: {
    at: (step: number | null, field: string) =>
      step ? `Step ${step}${field && `, in “${field}”`}: ` : field && `In “${field}”: `,
    notJson: (name: string, detail: string) => `${name} is not valid JSON (${detail}).`,
    tooLarge: (name: string) => `${name} is over 1 MB, which is too large for a lesson.`,
    badFormat: (format: number) => `It needs "format": ${format}, the only one that Strata reads.`,
    notObject: 'an object, in { }, is expected.',
    notList: (least: number) =>
      `a list, in [ ], of at least ${f.count(least, 'item', 'items')} is expected.`,
    notText: 'a text is expected, or one for each language, as in {"en": "…", "fr": "…"}.',
    notNumber: 'a number is expected, or a live value such as "{bestK}".',
    empty: 'the condition is empty.',
    missing: (name: string) => `“${name}” is missing.`,
    unknown: (name: string, known: readonly string[]) =>
      `“${name}” is unknown. The choices are: ${known.join(', ')}.`,
    badValue: (value: string) => `it cannot be ${value}.`,
    badStyle: (style: string) =>
      `“${style}” is no number style. Write :2 for two decimals, or :% or :%1 for a percentage.`,
  },
});
