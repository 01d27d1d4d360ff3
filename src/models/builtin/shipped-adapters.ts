import type { PlannerSize } from '../catalogue.ts';

// The build copies whichever of these exist into the extension.
const URLS = import.meta.glob<string>('../../../weights/planner-*.safetensors', {
  query: '?url',
  import: 'default',
  eager: true,
});

export function adapterUrl(size: PlannerSize): string | undefined {
  return URLS[`../../../weights/planner-${size}.safetensors`];
}
