/** The pages of both wikis: a community garden's handbook, by title. */
export const ARTICLES: Record<string, string> = {
  'Compost Guide': 'Turn the heap every fortnight. Mix green waste with cardboard and keep it damp.',
  'Watering Rota': 'Mondays and Thursdays in summer. The standpipe key hangs in the shed.',
  'Seed Library': 'Borrow a packet in spring and return fresh seed in autumn. Heirloom beans are popular.',
  'Tool Shed': 'Clean spades before hanging them up. The wheelbarrow has a slow puncture.',
  'Beekeeping Basics': 'Two hives stand behind the orchard. Wear a veil and never open them in the rain.',
  'Orchard Care': 'Prune apples in winter and plums in summer. The quince needs no pruning.',
  'Pest Control': 'Pick slugs off at dusk. Ladybirds deal with aphids if you let them.',
  'Greenhouse Rules': 'Open the vents above 25 degrees. Label every tray with your plot number.',
  'Harvest Festival': 'Held on the last Saturday of September, with a prize for the heaviest pumpkin.',
  'Membership Fees': 'A full plot costs 40 a year and a half plot 25. Pay the treasurer by March.',
  'Pond Life': 'Newts arrive in April. Do not top the pond up from the tap.',
  'Winter Jobs': 'Mulch the beds, mend the fences and oil the gate hinges.',
};
