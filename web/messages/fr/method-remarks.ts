import type { methodRemarks as english } from '../en/method-remarks';

export const methodRemarks: typeof english = (f) => ({
  'nmf-negative': ({ count }) =>
    `La NMF additionne des composantes positives ou nulles : elle ne peut pas ajuster des notes négatives comme ${f.short(count, 6)}. Choisissez une autre méthode, ou décalez l’échelle pour qu’elle commence à 0.`,
});
