const PATHS = {
  ok: 'M3.5 8.5l3 3 6-7',
  failed: 'M4.5 4.5l7 7m0-7l-7 7',
  unknown: 'M8 3.5v5.5m0 3.2v.1',
  attach: 'M13 7.5l-5 5a3.2 3.2 0 01-4.5-4.5l5.2-5.2a2.1 2.1 0 013 3L6.6 10.9a1 1 0 01-1.5-1.5L9.8 4.7',
};

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
