const SPANS = ['conversation', 'customer', 'day'] as const;
export type Span = (typeof SPANS)[number];

/** Any other `per` of a budget names a field. */
export function isSpan(per: string): per is Span {
	return SPANS.some((span) => span === per);
}
