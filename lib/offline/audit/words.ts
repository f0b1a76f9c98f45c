/** A long list of names, written as running text. */
export function words(list: string): ReadonlySet<string> {
	return new Set(list.split(/\s+/));
}
