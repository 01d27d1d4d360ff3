import { base, en, Faker } from '@faker-js/faker';

/** Seeded, so that a site and its wordings can be made again. */
export class Chance {
  readonly fake = new Faker({ locale: [en, base] });

  constructor(seed: number) {
    this.fake.seed(seed);
  }

  odds(probability: number): boolean {
    return this.fake.number.float() < probability;
  }

  int(min: number, max: number): number {
    return this.fake.number.int({ min, max });
  }

  /** Takes an array, or alternatives separated by `|`. */
  pick<T>(items: readonly T[]): T;
  pick(items: string): string;
  pick<T>(items: readonly T[] | string): T | string {
    return this.fake.helpers.arrayElement<T | string>(typeof items === 'string' ? items.split('|') : items);
  }

  weighted<T>(choices: [weight: number, value: T][]): T {
    return this.fake.helpers.weightedArrayElement(choices.map(([weight, value]) => ({ weight, value })));
  }

  shuffle<T>(items: readonly T[]): T[] {
    return this.fake.helpers.shuffle([...items]);
  }

  times<T>(min: number, max: number, make: (index: number) => T): T[] {
    return Array.from({ length: this.int(min, max) }, (_, index) => make(index));
  }
}

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
