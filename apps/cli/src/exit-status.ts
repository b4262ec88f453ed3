export const EXIT = { done: 0, fault: 1, badInput: 2, someFailed: 3 } as const;
