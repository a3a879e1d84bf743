import { expose } from 'comlink';
import { sheetAsText } from './workbook';

expose(sheetAsText);
