import type { Format } from '../format';

/** The shell, and the panels that every mode shares. */
export const page = (f: Format) => {
  const layers = (count: number) => f.count(count, 'layer', 'layers');
  return {
    modes: {
      ratings: 'Recommend',
      table: 'Table',
      counts: 'Counts',
      text: 'Text',
      image: 'Image',
      'two-tables': 'Two tables',
    },
    kindOfData: 'Kind of data',
    language: 'Language',
    theme: 'Colours',
    themes: { auto: 'Auto', light: 'Light', dark: 'Dark' },
    openFile: 'Open a file',
    staysHere: 'Your file stays on this computer.',
    dropHere: 'Drop the file to open it. It stays on this computer.',
    examples: 'Examples',
    lessons: 'Lessons',
    download: 'Download',
    share: 'Share or export',
    shareBriefly: 'Share',
    settings: 'Settings',
    close: 'Close',
    cancel: 'Cancel',
    useAsNames: 'It names the products',
    dismiss: 'Dismiss',
    noMatch: 'No match',
    waiting: 'Loading…',
    reading: (name?: string) => (name ? `Opening ${name}` : 'Loading'),
    couldNotOpen: (name: string) => `Could not open ${name}.`,
    findingLayers: 'Finding the layers',
    belongsElsewhere: (name: string) => `${name} looks like another kind of data.`,
    openIn: (mode: string) => `Open in ${mode}`,
    noThanks: 'No, thanks',
    stillOpen: 'What you had open is still here.',

    slider: 'Layers kept (k)',
    spectrum: 'Spectrum',
    layersOf: (k: number, most: number) => `${k} of ${layers(most)}`,
    ofTotal: (most: number) => `of ${most}`,
    layer: (number: number) => `layer ${number}`,
    weightOfLayer: 'weight of each layer (σ)',
    squaresKept: 'Share of Σσ²',
    weightsKept: 'Share of Σσ',
    unconverged: 'The solver did not converge, so the last layers are approximate.',
    numbers: 'Table',

    reconstruction: 'Reconstruction',
    rebuiltFrom: (k: number) => `Rebuilt from ${layers(k)}`,
    whatIsLeft: 'What is left',
    residualScale: 'the value less its reconstruction',
    layerAlone: 'Layer k alone',
    profileOf: (side: string) => `Profile of the ${side}`,
    timesWeight: (weight: number, layer: number) =>
      `× weight ${f.short(weight, 4)} = layer ${layer}`,
    heatKey: (across: string, down: string, scale: string) =>
      `→ ${across}, ↓ ${down}. Colour: ${scale}; a blank cell is empty. Point at a cell to read it.`,
    heatHelp: (title: string, across: string, down: string) =>
      `${title}: ${across} across, ${down} down. Arrow keys read the cells; plus and minus zoom.`,
    places: (first: number, last: number) => (first === last ? `#${first}` : `#${first}–${last}`),
    firstCells: (shown: number, all: number) =>
      `The first ${f.number(shown)} of ${f.number(all)} blocks in view. Zoom in to see single cells.`,

    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    zoomAll: 'Reset the view',
    across: 'Horizontal axis',
    up: 'Vertical axis',
    point: 'Point',
    firstPoints: (count: number) =>
      `The marked points, then the first ${count} of each kind. The exports have them all.`,
    mapHelp: (title: string) => `${title}: plus and minus zoom, and arrow keys move the view.`,
  };
};
