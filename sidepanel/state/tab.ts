import { signal } from '@preact/signals';

export const TABS = ['Run', 'Memory', 'Settings'] as const;

export const tab = signal<(typeof TABS)[number]>('Run');
