export const runtimes = {
	failed: (cause: string): string => `Holdpoint could not check this call: ${cause}`,
	amountAsText: (written: string, amount: number): string =>
		`The amount ${written} was read as ${amount}, but the tool gets the text and may read it otherwise.`,
	notApproved: (reason: string): string => `${reason} Nobody approved this call.`,
};
