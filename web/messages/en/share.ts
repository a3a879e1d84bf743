import type { Format } from '../format';

export const share = (f: Format) => ({
  copy: 'Copy',
  copied: 'Copied.',
  copyByHand: 'The text is selected: copy it with Ctrl+C or ⌘C.',
  preparing: (name: string) => `Preparing ${name}`,
  saved: (name: string) => `${name} is ready.`,
  failed: (reason: string) => `The export failed (${reason}).`,
  tooLarge: (megabytes: number) =>
    `A page can hold up to ${f.number(megabytes)} MB of data. Share the file itself instead.`,
  fitting: 'Exports are ready once the fit has ended.',

  link: 'Link',
  local:
    'This address works only on this computer, so a link will not work for others. Send them the offline page instead.',
  noSite: 'This copy of Strata has no address to link to. Send the offline page instead.',
  lacksData:
    'A link cannot include your file: it opens an example with these settings. The offline page includes it.',
  lacksLesson: 'A link cannot include your own lesson. The offline page includes it.',
  embed: 'Embed code',
  scriptCode: 'For a page that allows scripts',
  iframeCode: 'For a platform that strips scripts',

  pages: 'A copy with the data inside',
  holdsRatings:
    'These two files contain every rating, with the ids of customers and products. Other columns of your file stay out.',
  holdsFiles: 'These two files contain the whole of the open file.',
  anonymous: 'Replace the customers’ ids',
  offline: 'Offline page',
  offlineAbout: 'One HTML file with the data, the settings and the lesson. It needs no network.',
  scorm: 'SCORM package',
  scormAbout: 'The same as a SCORM 1.2 zip, which reports completion to a course platform.',

  tables: 'Tables and files',
  recommendations: 'Recommendations',
  recommendationsAbout: 'Ten for every customer, at this k.',
  refitted: 'Recommendations, refitted on all ratings',
  refittedAbout: 'The same method and k, with nothing hidden.',
  predictions: 'Predictions',
  predictionsAbout: 'Each rating of the file beside its prediction.',
  emptyCells: 'Predictions for the empty cells',
  customerFactors: 'Customer factors',
  productFactors: 'Product factors',
  statistics: 'Statistics',
  statisticsAbout: 'Settings, errors, quartiles and the quality of the lists.',
  spectrum: 'Singular values and errors at each k',
  charts: 'Charts',

  code: 'Show the code',
  codeAbout: (file: string) =>
    `The course recipe with these settings. Run it beside ${file}, and it prints the numbers on screen.`,
  otherMethod: (file: string) =>
    `The course recipe (SVD), to run beside ${file}. Another method is on screen, so its numbers differ.`,
  tidy: 'Read the ratings as Strata tidied them',
  comments: {
    read: 'Read the ratings, one a row, in file order.',
    differs:
      'The file reads differently here. In Strata, tick: Read the ratings as Strata tidied them.',
    split: 'Hide some ratings.',
    asR: 'The same ones as set.seed() and sample() hide in R.',
    asPandas: 'The same ones as sample() hides in pandas.',
    centre: 'Subtract each customer’s mean, leave the empty cells at 0, and factorise.',
    uncentred: 'Leave the empty cells at 0, and factorise.',
    judge: 'Predict the hidden ratings from the first k layers.',
    quarters: 'Sort them into quarters, lowest first. Ties share their ratings.',
    recommend: 'The best scores among the products that one customer has not rated.',
  },
});
