/** Raise this whenever what the built-in planner reads or writes changes: an adapter works on one version only. */
export const TRANSCRIPT_FORMAT = 1;
