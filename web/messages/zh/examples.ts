import type { examples as english } from '../en/examples';

export const examples: typeof english = {
  shop: { title: '合成商店', about: '合成的评分，内含三种口味：户外或电玩、辣或甜、音乐或园艺。' },
  'six-products': {
    title: '六件商品',
    about: '教科书中 Ben、Tom、John 和 Fred 的评分表，小到可以逐格阅读。',
  },
  cuisines: {
    title: 'FiveThirtyEight 的 40 种菜系',
    about:
      '来自 FiveThirtyEight“Food World Cup”调查的真实评分（CC BY 4.0），不含受访者的个人信息。',
  },
};
