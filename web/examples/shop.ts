// A synthetic shop. A rating is 3 + b + 0.38 p·q + e, rounded and clipped to 1…5, where p and q are
// standard normal in three dimensions, b has deviation 0.3 and e has deviation 0.5.
import { Draws } from './draws';

const CUSTOMERS = 600;
/** With this seed the first three layers happen to lie along the three tastes, so the map reads easily. */
const SEED = 958_199;

/** Each taste runs between two shelves. */
const TASTES = [
  [
    'Tent,Hiking boots,Compass,Sleeping bag,Camp stove,Trail map,Backpack,Climbing rope,Head torch,Kayak paddle,Walking poles,Hammock,Binoculars,Rain jacket,Water flask,Fishing rod,Snowshoes,Camp chair,Trail shoes,Ice axe',
    'Gamepad,Game console,VR headset,Joystick,Gaming mouse,Gaming chair,Arcade stick,Racing wheel,Graphics card,Retro console,Gaming laptop,Game headset,RGB keyboard,Mouse mat,Game voucher,Pocket console,Game monitor,Capture card,Flight stick,Dance mat',
  ],
  [
    'Chili oil,Hot sauce,Wasabi,Harissa,Kimchi,Jalapenos,Curry paste,Sambal,Cayenne,Hot mustard,Chili flakes,Spicy ramen,Hot salsa,Vindaloo kit,Chipotle,Horseradish,Ghost pepper,Piri piri,Jerk spice,Spicy chorizo',
    'Fudge,Toffee,Marshmallows,Nougat,Lollipops,Macarons,Caramels,Honey cake,Milk chocolate,Jelly beans,Meringues,Marzipan,Brownies,Candy floss,Maple syrup,Doughnuts,Pralines,Cupcakes,Shortbread,Turkish delight',
  ],
  [
    'Guitar,Violin,Piano stool,Drum kit,Flute,Ukulele,Trumpet,Metronome,Sheet music,Harmonica,Saxophone,Cello,Banjo,Clarinet,Music stand,Accordion,Tambourine,Tuning fork,Bongos,Mandolin',
    'Trowel,Watering can,Rose bush,Tulip bulbs,Garden hose,Rake,Compost,Flower pots,Wheelbarrow,Hedge shears,Tomato seeds,Greenhouse,Lawn mower,Spade,Bird feeder,Garden gloves,Seed trays,Trellis,Herb planter,Apple sapling',
  ],
];

/** Gives each product a name from the shelf that it leans to most, of those with a name left. */
function nameProducts(profiles: number[][], shelves: string[][][]): string[] {
  const leanings = profiles.flatMap((profile, product) =>
    profile.flatMap((value, taste) => [
      { product, shelf: shelves[taste]?.[0], strength: value },
      { product, shelf: shelves[taste]?.[1], strength: -value },
    ]),
  );
  const names: string[] = [];
  for (const { product, shelf } of leanings.sort((one, other) => other.strength - one.strength)) {
    if (!names[product] && shelf?.length) names[product] = shelf.shift() as string;
  }
  return names;
}

export function shopCsv(): string {
  const draws = new Draws(SEED);
  const profile = () => TASTES.map(() => draws.normal());
  const shelves = TASTES.map((ends) => ends.map((shelf) => shelf.split(',')));
  const products = shelves.flat(2).map(profile);
  const names = nameProducts(products, shelves);

  const lines = ['id_client,id_produit,note'];
  for (let customer = 1; customer <= CUSTOMERS; customer++) {
    const taste = profile();
    const usual = 3 + 0.3 * draws.normal();
    const rated = new Set<number>();
    for (const count = 8 + draws.below(22); rated.size < count; )
      rated.add(draws.below(products.length));
    for (const product of rated) {
      const match = taste.reduce(
        (sum, value, axis) => sum + value * (products[product]?.[axis] ?? 0),
        0,
      );
      const rating = Math.round(usual + 0.38 * match + 0.5 * draws.normal());
      lines.push(`${customer},${names[product]},${Math.max(1, Math.min(5, rating))}`);
    }
  }
  return `${lines.join('\n')}\n`;
}
