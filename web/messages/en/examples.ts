export const examples = {
  shop: {
    title: 'Synthetic shop',
    about:
      'Made-up ratings with three planted tastes: outdoors or gaming, spicy or sweet, music or gardening.',
  },
  'six-products': {
    title: 'Six products',
    about: 'The textbook table of Ben, Tom, John and Fred, small enough to read cell by cell.',
  },
  cuisines: {
    title: 'FiveThirtyEight’s 40 cuisines',
    about:
      'Real ratings from FiveThirtyEight’s Food World Cup survey (CC BY 4.0), without its questions about the people.',
  },
  headlines: {
    title: 'Headlines in English',
    about: 'Made-up, model-written headlines on cars, medicine, football and cooking.',
  },
  'headlines-fr': { title: 'Headlines in French', about: 'The same four topics.' },
  'headlines-zh': { title: 'Headlines in Chinese', about: 'The same four topics.' },
  cat: {
    title: 'Chelsea the cat',
    about: 'Photo by Stefan van der Walt (CC0), from scikit-image.',
  },
  coffee: { title: 'A cup of coffee', about: 'Photo by Rachel Michetti (CC0), from scikit-image.' },
};
