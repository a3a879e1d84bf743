import type { examples as english } from '../en/examples';

export const examples: typeof english = {
  shop: {
    title: 'Boutique fictive',
    about:
      'Des notes synthétiques, construites sur trois goûts : plein air ou jeux vidéo, épicé ou sucré, musique ou jardin.',
  },
  'six-products': {
    title: 'Six produits',
    about:
      'Le tableau classique de Ben, Tom, John et Fred, assez petit pour se lire case par case.',
  },
  cuisines: {
    title: 'Les 40 cuisines de FiveThirtyEight',
    about:
      'De vraies notes, tirées de l’enquête Food World Cup de FiveThirtyEight (CC BY 4.0), sans les questions sur les personnes.',
  },
};
