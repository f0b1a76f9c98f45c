export const grammar = {
	/** Articles, pronouns, prepositions, auxiliaries and question words, with their chat spellings. */
	stopWords: `
		a an the this that these those there here some any each every all both either other another such
		i me my mine myself we us our ours you your yours he him his she her hers it its itself they them
		their theirs someone anyone something anything u r ur im ive
		what which who whom whose when where why how whats hows wheres wat
		am is are was were be been being do does did done doing have has had having
		can could may might must shall should will would cannot
		s t d m ll re ve don doesn didn isn aren wasn weren haven hasn couldn wouldn won dont doesnt cant
		of in on at to for from by with about as into onto over under up out off through during between
		after before against among upon within per via than and or but if so because while whether then also too very just
		not no nor only still already yet ever even much many more most`,
	/** Each group is a word's plain form, then the forms that no stemmer leads back to it. */
	irregularForms: `
		become became, begin began begun, break broke broken, bring brought, build built, buy bought,
		catch caught, choose chose chosen, come came, deal dealt, die died dies dying, draw drew drawn,
		drive drove driven, eat ate eaten, fall fell fallen, feel felt, fight fought, find found,
		fly flew flown, forget forgot forgotten, freeze froze frozen, give gave given, grow grew grown,
		hear heard, hide hid hidden, hold held, keep kept, lead led, leave left, lend lent, lose lost,
		meet met, pay paid, rise rose risen, run ran, say said, see saw seen, seek sought, sell sold,
		send sent, show shown, sing sang sung, speak spoke spoken, spend spent, stand stood,
		steal stole stolen, stick stuck, teach taught, tear tore torn, think thought, throw threw thrown,
		understand understood, wear wore worn, withdraw withdrew withdrawn, write wrote written,
		child children, foot feet, life lives, man men, person people, tooth teeth, woman women,
		2 two, 3 three, 4 four, 5 five, 6 six, 7 seven, 8 eight, 9 nine, 10 ten, 11 eleven, 12 twelve`,
	/** People leave accents out, and the stemmers know some endings only with them. */
	accentedEndings: [] as [RegExp, string][],
};
