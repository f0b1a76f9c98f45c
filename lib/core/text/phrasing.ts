// Pieces of sentences that read the same in every language.
export function quoted(values: readonly string[]): string {
	return values.map((value) => `"${value}"`).join(', ');
}

export function megabytes(bytes: number): string {
	return `${bytes / 1024 / 1024} MB`;
}

export function clock(isoTime: string): string {
	return `${isoTime.slice(0, 10)} ${isoTime.slice(11, 16)} UTC`;
}
