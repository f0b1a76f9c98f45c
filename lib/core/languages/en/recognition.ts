/** What tells a text in this language from one in the others. A word may stand in several lists. */
export const recognition = {
	/** Letters and endings of words that are in no list. */
	spelling: /^(?:th|wh)..|..(?:tions?|ght|ould|ness|ously|ally|ied|[^a]ed)$/u,
	words: `
		a about account address after afternoon again agent all already also am an and another answer
		any anyone anything are arrive as ask at available back be because been before bill book broken
		but buy by bye call can cancel cannot cant card change charge check cheers close come cost could
		customer day days delivery did didnt do does doesnt doing done dont down evening every find fine
		for forgot from get give go going good goodbye got great had has hasnt have havent he hello help
		her here hey hi him his hours how human i id if ill im in into invoice is isnt it its ive just
		know last late let like long looking lost make many may me money month more morning much must my
		name need never new next night no nope not nothing now number of on one only open or order other
		our out package password pay payment people person please pls price problem question really
		refund return right said say see sell send sent she ship shipping should so some somebody someone
		something sorry speak still sure take talk tell than thank thanks that the their them then there
		these they this thx to today tomorrow too try two up us very wait waiting want was we week well
		were what when where which who why will with without wont work working works would wrong yeah yep
		yes yesterday yet you your`,
	/** Punctuation that no other of the languages has. */
	marks: '',
};
