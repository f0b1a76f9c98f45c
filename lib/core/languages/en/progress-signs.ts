/** Signs of whether a turn got anywhere. They are tried on lower-case words without accents or apostrophes. */
export const progressSigns = {
	/** The customer says that the last answer did not help. */
	complaint: [
		/\b(?:didnt|did not|doesnt|does not|isnt|is not|hasnt|has not|wont|not) (?:really )?(?:work|working|worked|help|helping|helped|helpful|solve|fix|answer|answering|make sense)\b(?! for (?:me|us|my))/,
		/\bstill (?:not|doesnt|does not|isnt|cant|cannot|wont|nothing|broken|stuck|fails|failing|no luck|getting|the same)\b/,
		/\b(?:same (?:error|problem|issue)|no luck|nothing (?:happened|happens|changed|works)|useless|in circles)\b/,
		/\b(?:not|isnt) what i (?:asked|meant|said|want|wanted|need)\b/,
		/\bi (?:have |ve )?(?:already|just) (?:said|told|tried|did that|asked|gave|explained)\b|\btried that\b/,
		/\b(?:you|youre|i) (?:still )?(?:dont|do not|didnt|are not|arent|not) (?:understand|understanding|listening|get it)\b/,
	],
	/** The agent says that it has no answer. */
	noAnswer: [
		/\bi (?:still )?(?:dont|do not|didnt|did not|couldnt|could not) (?:quite |really )?(?:know|understand|catch|get that|follow)\b/,
		/\b(?:im|i am) not sure\b|\b(?:could|can|please) (?:you )?(?:please )?(?:rephrase|repeat)\b/,
		/\b(?:dont|do not) have (?:that|this|any|enough|the) (?:information|info|answer)\b|\bhave no information\b/,
		/\b(?:couldnt|could not|cant|cannot|unable to|not able to|wasnt able to) (?:find|locate|help|assist|answer)\b/,
	],
	/** A message of nothing but these needs no progress. */
	courtesies: `hi hello hey good morning afternoon evening thanks thank you thx so very much a lot
		great perfect cheers bye goodbye`,
	/** How a yes, or a receipt for what the customer said, begins. */
	assent:
		/^(?:yes|yeah|yep|no|sure|ok|okay|got it|noted|added|done|great|perfect|correct|i confirm)\b/,
	anythingElse: /\b(?:anything|something|what) else\b/,
};
