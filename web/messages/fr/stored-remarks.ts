import type { storedRemarks as english } from '../en/stored-remarks';

export const storedRemarks: typeof english = {
  'newer-format': ({ values: [found, known] }) =>
    `Ceci vient d’un Strata plus récent (format ${found} ; celui-ci lit le format ${known}). Ouvrez-le avec une version plus récente.`,
  'damaged-page': () => 'Les données de cette page sont abîmées. Exportez la page à nouveau.',
};
