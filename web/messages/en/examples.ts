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
};
