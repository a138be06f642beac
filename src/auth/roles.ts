export const ROLES = ['admin', 'loader', 'reviewer', 'analyst'] as const;

export type Role = (typeof ROLES)[number];
