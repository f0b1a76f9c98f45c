/** A mistake in what the user configured, as opposed to a bad item. Names the setting and the fix. */
export class SettingsError extends Error {
	override name = 'SettingsError';
}

/** The store cannot be read or written now. Whatever depends on it must take the safe output. */
export class StoreError extends Error {
	override name = 'StoreError';
}

export function messageOf(error: unknown): string {
	if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
	return error instanceof Error ? error.message : String(error);
}
