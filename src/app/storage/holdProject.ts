let letGo: (() => void) | undefined;
let held: string | undefined;

/** Marks a project as open in this tab, in place of the last. It gives false where another tab has it open. */
export function holdProject(id: string | undefined): Promise<boolean> {
  if (id === held) return Promise.resolve(true);
  letGo?.();
  held = id;
  // Plain HTTP hosts have no locks. Saving notices another tab's changes all the same.
  if (id === undefined || !navigator.locks) return Promise.resolve(true);

  const released = new Promise<void>((resolve) => {
    letGo = resolve;
  });
  return new Promise((answer) => {
    navigator.locks
      // The lock of a page that was just reloaded can outlive it by a moment.
      .request(`upriver ${id}`, { signal: AbortSignal.timeout(2000) }, () => {
        answer(true);
        return released;
      })
      .catch((error: Error) => answer(error.name !== 'TimeoutError'));
  });
}
