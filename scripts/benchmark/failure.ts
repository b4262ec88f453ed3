/** A run whose figures would mean nothing. Shown without a stack. */
export class BenchError extends Error {}
