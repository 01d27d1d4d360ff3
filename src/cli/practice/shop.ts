export const GUIDES = [
  { title: 'Tying a bowline', text: 'A bowline makes a fixed loop that unties easily, even after a heavy load.' },
  { title: 'Setting an anchor', text: 'Let out five times the depth in chain or line, then reverse gently to dig in.' },
  { title: 'Reading a tide table', text: 'Heights are given above chart datum. Add them to the depth on the chart.' },
  { title: 'Reefing the mainsail', text: 'Reef when you first think of it. Ease the sheet before the halyard.' },
];

export const PREFERENCES = ['Weekly newsletter', 'Tide alerts', 'Order updates'];

/** What a visitor can change. It lasts as long as the server. */
export interface Shop {
  orders: { item: string; price: string; archived: boolean }[];
  preferences: string[];
  messages: { subject: string; message: string }[];
}

export function newShop(): Shop {
  const prices = { 'Brass compass': '$48', 'Mooring line': '$22', 'Storm lantern': '$35', 'Canvas bucket': '$14' };
  return {
    orders: Object.entries(prices).map(([item, price]) => ({ item, price, archived: false })),
    preferences: ['Order updates'],
    messages: [],
  };
}
