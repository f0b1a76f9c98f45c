// The words in which people write plain values. A list has commas between.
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
	/** These four are sources of patterns, without accents: "monday, 5 of march of 2027 at 9:00". */
	weekday: '(?:mon|tues|wednes|thurs|fri|satur|sun)day',
	ofMonth: 'of',
	ofYear: 'of',
	atTime: 'at',
};
