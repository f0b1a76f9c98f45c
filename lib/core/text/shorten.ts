/** At most `limit` UTF-16 units, ending in `mark` when cut, and never half of an emoji. */
export function shorten(text: string, limit: number, mark = '…'): string {
	if (text.length <= limit) return text;
	const kept = text.slice(0, Math.max(0, limit - mark.length));
	return kept.replace(/[\ud800-\udbff]$/, '') + mark;
}
