export type Operation =
  | 'keygen'
  | 'sign'
  | 'verify'
  | 'one-shot sign'
  | 'one-shot verify'
  | 'online sign'
  | 'block sign'
  | 'two-thread keygen'
  | 'read secret key'
  | 'read public key'
  | 'first verify';

export interface Subject {
  library: string;
  scheme: string;
}

export interface Work extends Subject {
  operation: Operation;
}

/** What `--only` is matched against. */
export const nameOf = ({ library, scheme, operation }: Work): string =>
  `${library} ${scheme} ${operation}`;

export interface Task extends Work {
  /**
   * Does the operation `count` times, and gives the milliseconds that this took in all. Set-up and
   * checks are not timed. It rejects if any result is wrong.
   */
  run(count: number): Promise<number>;
}

/** The tasks of a library, which may turn out to be unavailable. */
export interface Source {
  library: string;
  works: Work[];
  /** Rejects with the reason if the library cannot be had here. */
  open(): Promise<Task[]>;
}

export const worksOf = (library: string, schemes: string[], operations: Operation[]): Work[] =>
  schemes.flatMap((scheme) => operations.map((operation) => ({ library, scheme, operation })));

export const OURS = 'mqsig';

export function check(condition: boolean, complaint: string): void {
  if (!condition) throw new Error(complaint);
}

export const reasonOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** Puts off the making of a value until it is needed, so that `--only` pays for nothing else. */
export function lazy<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => (made ??= { value: make() }).value;
}
