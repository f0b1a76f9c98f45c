// The words around figures. All but `numbers` are sources of patterns.
export const figureWords = {
	numbers: `1 one, 2 two, 3 three, 4 four, 5 five, 6 six, 7 seven, 8 eight, 9 nine, 10 ten, 11 eleven,
		12 twelve, 13 thirteen, 14 fourteen, 15 fifteen, 16 sixteen, 17 seventeen, 18 eighteen, 19 nineteen,
		20 twenty, 30 thirty, 40 forty, 50 fifty, 60 sixty, 70 seventy, 80 eighty, 90 ninety, 100 hundred,
		1000 thousand`,
	units: {
		percent: 'per ?cent',
		minute: 'min(?:ute)?s?',
		hour: 'h|hr?s?|hours?',
		day: '(?:business |working |calendar )?days?',
		week: 'weeks?',
		month: 'months?',
		year: 'years?',
	},
	cents: 'cents?',
	/** They make a sum of money of a number, in a sentence or as the name of its field. */
	money:
		'pric(?:es?|ed|ing)|costs?|(?:sub)?totals?|amounts?|fees?|fares?|balances?|charged?s?|refund(?:s|ed)?|paid|pay(?:ments?)?|credits?|discounts?|tax(?:es)?|shipping|freight|deposits?|budget|salary|rent|due|value|rates?|limit|debt|premium',
	/** A field of this name holds no money, whatever it stands in. */
	counts:
		'id|number|no|code|sku|zip|phone|qty|quantity|count|stock|seats?|items|units|bags|baggages|pages?|age|weight|points|score|installments',
	share: 'percent(?:age)?|pct|rate|discount|interest|off|tax|vat',
	first: 'first',
	atHour: 'at|by|until',
	oClock: "o['’]clock",
	halfPast: 'thirty',
	morning: 'in the morning',
	afternoon: 'in the afternoon|in the evening',
	night: 'at night|tonight',
	noon: 'noon|midday',
	midnight: 'midnight',
	/** From Sunday on, without accents. */
	weekdays: ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'],
	/** From yesterday on, without accents. */
	nearDays: ['yesterday', 'today', 'tomorrow', 'day after tomorrow'],
	/** Month names that are everyday words too, in some language: "5 out of 10", "these 3 may differ". */
	monthsOrWords: 'may|mar|march',
	/** After a number, each with the space before it. */
	scales: { thousand: 'k| thousand', million: ' millions?', billion: 'bn| billions?' },
	/** In a range: "3 to 5", and "between 3 and 5". */
	to: 'to|or',
	between: 'between',
	and: 'and',
	/** Between a word for money and its sum: "the fee is only 50". */
	beforePrice: 'is|of|at|only',
	/** After a number, these are not the thing that it counts. */
	afterPrice: 'and|or|per|for|each|with',
};
