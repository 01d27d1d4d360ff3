import { accessibleName } from '../../content/read/accessible-name.ts';
import { roleOf } from '../../content/read/role.ts';

// This runs in the page's own world, which has no extension API and so sees no closed shadow roots.
Object.assign(globalThis, { chrome: { dom: { openOrClosedShadowRoot: () => null } } });

export const nameOf = (element: Element): string => accessibleName(element, roleOf(element));
