// The words in which people write plain values. Each entry has commas between.
export const valueWords = {
	yes: 'yes, true',
	no: 'no, false',
	/** What else marks a yes or a no in a sheet. */
	on: 'y, on, enabled, active',
	off: 'n, off, disabled, inactive',
	/** From January on, without accents. The first three letters will do too. */
	months: [
		'january',
		'february',
		'march',
		'april',
		'may',
		'june',
		'july',
		'august',
		'september, sept',
		'october',
		'november',
		'december',
	],
	durations: {
		minutes: 'min, minute, minutes',
		hours: 'h, hour, hours',
		days: 'd, day, days',
		weeks: 'week, weeks',
	},
};
