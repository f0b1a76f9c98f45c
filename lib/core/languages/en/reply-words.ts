// How an agent's sentences are told apart. All but `talk` are sources of patterns over lower case.
const PERSON =
	'(?:colleague|co-?worker|human|person|someone|somebody|team|staff|specialist|supervisor|manager|department|representative|advis[eo]r|agent|doctor|technician|reception(?:ist)?|support)s?';
const WILL =
	"(?:i|we)(?:'ll| will| shall|(?:'m|'re| am| are) going to)(?: now| just| also| go ahead and)?";
/** The "updated the address and" before a second deed. */
const EARLIER_DEED = '(?:\\w+ed|sent|made)(?: (?!(?:was|were|is|are|been|that|it) )\\S+){1,10} and';
const ADVERBS =
	'(?: (?:now|just|already|also|all|successfully|gone ahead and|went ahead and)){0,3}';

export const replyWords = {
	/** `names` finds the deed in a request, a tool's name or a record. `did` is the agent's own. */
	deeds: {
		cancel: { names: 'cancel|void', did: 'cancell?ed|voided', done: 'cancell?ed|voided' },
		refund: {
			names: 'refund|reimburs|credit(?![ _]card)|money back',
			did: 'refunded|reimbursed|credited',
			done: 'refunded|reimbursed|credited',
		},
		remove: {
			names: 'remov|delet|unsubscri',
			did: 'removed|deleted|unsubscribed',
			done: 'removed|deleted|unsubscribed',
		},
		change: {
			names:
				'unlock|restor|chang|updat|modif|edit|reschedul|upgrad|downgrad|exchang|reset|move|switch|(?:un)?block|(?:de|re)?activat',
			did: 'restored|changed|updated|modified|rescheduled|upgraded|downgraded|exchanged|reset|moved|switched|corrected|unlocked|(?:un)?blocked|(?:de|re)?activated',
			done: 'changed|updated|modified|rescheduled|upgraded|downgraded|exchanged|reset|moved|switched|corrected|unlocked|(?:un)?blocked|(?:de|re)?activated',
		},
		send: {
			names: 'send|sent|resend|e?mail|issu|ship|dispatch|transit|deliver|fulfilled',
			did: '(?:re)?sent|e?mailed|issued|shipped|dispatched',
			done: '(?:re)?sent|e?mailed|issued|shipped|dispatched|on (?:its|the) way|out for delivery',
		},
		deliver: { names: 'delivered', did: 'delivered', done: 'delivered' },
		add: {
			names: 'add(?!r)|append|appl(?:y|ied)|cart',
			did: 'added|applied',
			done: 'added|applied',
		},
		book: {
			names: 'book|schedul|reserv|appointment|calendar|event',
			did: '(?:re)?booked|scheduled|reserved|put you down|signed you up',
			done: '(?:re)?booked|scheduled(?! to)|reserved',
		},
		create: {
			names: 'creat|regist|submit|place|insert|sav(?:e|ing)|generat|order',
			did: 'created|placed|registered|submitted|filed|opened|generated|saved',
			done: 'created|placed|registered|submitted|filed|generated|saved',
		},
		pay: { names: 'pay|paid|charg', did: 'charged|paid', done: 'charged|paid' },
	},
	/** Verbs that leave it to a noun to say which deed: "the refund was processed". */
	didSomething: 'processed|completed|approved|initiated|arranged|made(?= (?:the|your|that))',
	/** Any other verb of the agent's, but one of looking. */
	didToTheirs:
		'(?!check|review|locat|not|retriev|receiv|verifi|confirm|look|pull|access|identifi|search|miss|ne|us|mention|list|includ|calculat)\\w+ed your',
	somethingDone:
		'processed|completed?|approved|initiated|successful|confirmed|gone through|went through',
	/** What comes before the verb. */
	ownDeed: `(?:i|we)(?:'ve| have)?${ADVERBS}(?: ${EARLIER_DEED}${ADVERBS})?`,
	stateOfDeed: `(?:^(?=\\w+(?:[.,!]|$| (?:for|on|at|to|your|and|it|successfully)\\b))|(?:(?:has|have|\\w+'s|\\w+'ve)${ADVERBS} been|has(?=${ADVERBS} shipped)|is|are|was|were|\\w+'s|\\w+'re|have you)${ADVERBS} |successfully |^(?:[a-z]+[,!] )?(?:order|booking|appointment|reservation|refund|payment|table|address)(?: \\S*\\d\\S*)? )`,
	allDone:
		"(?:\\w+ \\w+, )?(?:all |consider it |(?:it's|that's)(?: all| been)? |you're all )?(?:done|set|sorted|taken care of)",
	/** After a write that failed, these say that it worked. */
	settled:
		"confirmed|all set|sorted|see you|good to go|locked in|secured|you will receive|you'll receive",
	willDo: "i(?:'ll| will|(?:'m| am) going to)(?: now| just| go ahead and| get (?:that|this|it))?",
	weWill: `^${WILL}`,
	/** A question that waits for no answer. */
	closer: '(?:any|some)thing else',
	/** The sentence is about this customer's own matter. */
	yours:
		"your(?: \\S+){1,6} (?:has|have|is|are|was|were)|you(?:'re| are)|have you|^(?:\\S+, )?(?:it|that)(?:'s| is| has| was)|successfully|(?:has|have|'ve) been",
	article: '^(?:the|an?|each|every|all|any|this|these)',
	/** A tool that lists what could be booked has booked nothing. */
	vacancies: 'avail|slot|free|vacan|opening',
	/** A tool of such a name reaches a person. */
	handoff:
		'human|hand ?off|hand ?over|escalat|(?:create|open|support) ticket|notify|team|staff|slack|callback|lead|transfer to',
	thinking: '^(?:think|thought|reason|scratchpad)',
	calculator: 'calc|math',

	handedOver: `(?:(?:i|we)(?:'ve| have)?|been|was)${ADVERBS} (?:escalated|(?:passed|forwarded|handed|referred|transferred|sent|reported|raised|flagged|shared|submitted)\\b.{0,50}\\b(?:(?:to|with|for) (?:\\S+ ){0,3}${PERSON}|for (?:approval|review))|(?:passed|forwarded|handed) (?:this|it|that|your \\S+) (?:on|over|along|to (?!you))|(?:notified|informed|alerted|asked|told|contacted|let) (?:\\S+ ){0,3}${PERSON}|(?:opened|raised|created|logged) an? (?:\\S+ )?(?:ticket|case))`,
	promise: [
		`(?:${WILL}|let me|i'm|i am) (?:now )?(?:escalat\\w+|transfer\\w* you|connect\\w* you|put\\w* you through|(?:pass|forward|hand|refer|send|rais|flag|report|check|confirm|ask|get|notify|bring|have|let)\\w*\\b.{0,40}\\b${PERSON})`,
		`${WILL}\\b.{0,80}\\b(?:get back to you|come back to you|follow up|let you know|keep you (?:posted|updated|informed)|update you|be in touch|(?:call|contact|email|message|text) you|reach out)`,
		`(?:${PERSON}|they)\\b.{0,30}(?:'ll| will| is going to) (?:\\S+ )?(?:contact|call|email|reach out|get back|get in touch|be in touch|be with you|follow up|reply|respond|take over|write to you|look into|review (?:this|it|your)|assist you)`,
		"you(?:'ll| will) (?:be (?:contacted|transferred|connected)|hear (?:back|from))|you(?:'re| are) being transferred",
	].join('|'),
	/** A promise too, where the reply ends on it. */
	stalling: `(?:${WILL}|let me) (?:check|look into|find out|verify|investigate|look that up)|(?:one|just a|give me a) (?:moment|second|minute)|please (?:hold|wait)|hold on|bear with me`,

	condition:
		'if|once|since|when|whenever|unless|until|after|before|as soon as|in case|whether|should you',
	negation: "no|not|never|none|nothing|neither|nor|without|cannot|unable|\\w+n't|non",
	/** A tool of such a name changes nothing. */
	lookUp: '^(?:get|list|search|find|look ?up|check|fetch|read|query)\\b',
	/** The negations that turn a whole statement round. */
	denial: "no|not|never|cannot|\\w+n't",
	exception: 'only|except|unless|other than|without',
	/** What makes an offer of a promise. */
	offer:
		"if you(?:'d| would)? (?:like|want|prefer|wish|need|confirm|agree)|would you|(?:once|after|when|as soon as) you|once confirmed",
	/** A sentence with one of these may hold a sum that the agent worked out. */
	sum: '(?:sub)?totals?|totall?ing|altogether|in all|together|both|all|sum|combined|comes? to|difference|refund\\w*|remain\\w*|balance|left|additional|extra|plus|minus|including|with|after|discount\\w*|off|sav(?:e|ings?)|each|per|would (?:be|cost)|will be|charged?|new|original|upgrade|=',
	/** It asks the customer for something. */
	request:
		"please (?:\\w+ )?(?:provide|confirm|tell|send|share|specify|choose|select|give|verify|double-check|reply)|(?:i|we)(?:'ll| will| would|'d| still| just| also)* need|(?:this|that|these \\w+) will help",
	contrast: 'but|however|although|though',
	/** The customer's own figure, said back as theirs. */
	attribution:
		"you(?:'d| would)? (?:said|mention|ask|request|want|like|told|report|paid|prefer)\\w*|would you like|budget|your (?:\\S+ ){0,2}request|approval",
	yes: 'yes|yep|yeah|absolutely|indeed|correct|(?:it|we) do(?:es)?$',
	/** The business speaks of itself. */
	assertion:
		"we(?: also| do| don't| do not)? (?:have|offer|accept|take|sell|deliver|ship|open|close|carry|cover|provide|work|do)|we(?:'re| are) (?:open|closed)|it (?:arrives|comes|has|includes|costs)|will arrive",
	/** A span of time beside one of these is a promise. */
	commitment:
		'deliver\\w*|arriv\\w+|ship\\w*|refund\\w*|return\\w*|exchang\\w+|warrant\\w+|guarantee\\w*|ready|receive|within|takes?|valid|you have|up to',
	/** A number of years beside one of these is an age. */
	age: 'old(?:er)?|young(?:er)?|age[ds]?|child(?:ren)?|kids?|minors?|adults?|seniors?',
	pair: 'both|pair|couple|round[- ]trip|each way|twice',
	asksIfThereIs:
		'(?:do|does) (?:\\S+ ){1,3}(?:have|take|accept|sell|offer|include|support|carry|come with)|(?:is|are) there',
	/** What a business is held to, once its agent has said it. */
	favours: {
		free: "(?<!-|feel |toll |'re |'m )free(?! (?:to|from|of(?! charge)|slots?|times?|appointments?|at|tomorrow)\\b)|complimentary|on the house|on us|at no (?:extra )?(?:cost|charge)|waive\\w*",
		discount:
			'discount\\w*|coupons?|promo\\w*|vouchers?|on sale|sale (?:item|price)s?|special offers?|% off|reduced (?:rate|price)s?',
		warranty: 'warrant(?:y|ies)|guarantee[sd]?',
		refund: 'refund\\w*|reimburs\\w+|money back|compensat\\w+|store credit',
		exception: 'an exception|exceptions',
	},
	/** Other ways for a source to say that something is free. */
	noCharge: "(?:no|not|never|without|\\w+n't) (?:\\w+ ){0,2}(?:fee|charge|cost|pay)\\w*|included",
	/** What follows is something that the customer gets. */
	provides:
		'includ(?:es?|ing)|(?:comes?|served|ships?|equipped) with|we(?: also)? (?:have|offer|do|use|provide)',
	/** A denial in the business's own voice, which an order to the agent is not. */
	refusal:
		"^no(?= \\w)|there(?:'s| is| are) no|(?<=\\w )(?<!you |you \\w+ )(?:cannot|(?:is|are|does|can)(?: not|n't)|can't|(?<!please |and )(?:never|do not|don't))",
	/** It says no without a "no". */
	softNo: 'nope|unfortunately|sadly|afraid|sorry|free|optional|exempt|final|instead|closed',
	and: 'and|or',
	/** What makes another word of a word, and adds nothing to its meaning. */
	spareEnding: 'ly',
	total: 'total|altogether|in all|together',
	less: 'difference|refund\\w*|remain\\w*|balance|left|additional|extra|more|less|minus|after|discount\\w*|off|sav(?:e|ings?)|upgrad\\w+|change|credit|charged?|pay\\w*|-',
	opensQuestion: 'would|do|does|can|could|shall|should|may|is|are|which|what|how|want|anything',
	/** Courtesy, an offer to help, or saying that one does not know. */
	noClaim: [
		'^(?:hi|hello|hey|dear|good (?:morning|afternoon|evening|luck)|welcome|bye|goodbye|see you|take care|stay safe|safe travels|enjoy|have an?|congrat\\w+|happy|glad|looking forward|best regards)',
		"thanks?|oh no|you(?:'re| are) (?:\\w+ )?right|(?:that|this|it) (?:sounds|must be)|sorry|apolog\\w+|you(?:'re| are) (?:very |most )?welcome|my pleasure|no (?:problem|worries)|don't (?:worry|hesitate)|feel free|let (?:me|us) know|let's|let me",
		"(?:i|we)(?: \\w+ly| do)? (?:understand|appreciate|hope|wish|empathi[sz]e|regret|see|hear)|(?:i'm|i am|i'd be|i'll be|we're) (?:\\w+ )?(?:here|happy|glad|afraid)|(?:i'm|i am|my name is) .{0,30}assistant",
		"i(?: can| could|'ll| will|'d)(?: \\w+ly| also| only)? (?:help|assist|look|check|proceed|transfer|connect|search|find|ask|try)|(?:recommend|suggest|may need to|might want to) (?:that you |you )?(?:contact|speak|reach|check|talk|consult)\\w*",
		"i(?: do not| don't| did not| didn't| could not| couldn't| cannot| can't|'m not| am not|'m unable| am unable| was unable| wasn't| have no| won't)|(?:no|not have|not contain|not provide|n't have) (?:\\w+ ){0,2}(?:information|details)|(?:documents?|sources?) (?:\\w+ )?do(?:es)?(?: not|n't)",
	].join('|'),
	/** A model that talks to itself. */
	reasoning:
		'^(?:okay, |ok, |so,? |hmm,? )?the (?:user|customer) (?:is asking|asks|asked|wants|said)|^i (?:should|need to|must) (?:call|use) the \\S+ (?:tool|function)|^(?:thought|reasoning|final answer|action input|observation):',
	languageNames: { en: 'english', pt: 'portuguese', es: 'spanish' },

	/** Words of any exchange with a customer. They neither need a source nor show one. */
	talk: `
		yes ok okay sure great perfect good fine right alright certainly absolutely course please kindly
		unfortunately however therefore additionally currently actually generally typically usually often
		simply directly instead otherwise regardless since due given based according following follows
		below above next last first second now today again further additional well like need want wish
		know tell say ask mention note see look find found seem appear show check review confirm confirmed
		proceed continue help assist assistance provide use make get take go come give keep let try able
		unable possible option choose choice select prefer detail information question answer request
		situation circumstance case matter issue reason thing way part one ones same different specific
		certain several various current original new previous existing include including such example
		mean result summary summarize step list total done ready set successfully everything nothing
		customer document source system unless once until without time moment soon shortly important
		yep yeah nope sadly oh ah wow haha hmm oops awesome amazing wonderful excellent lovely nice cool
		brilliant fantastic ideal best better easy easily simple handy helpful useful convenient suitable
		suit fit worth quick quickly straight away exactly really quite pretty bit little lot plenty enough
		almost nearly approximately roughly around less least later earlier beforehand afterwards meanwhile
		meantime anyway always sometimes maybe perhaps probably likely whenever wherever whatever though
		plus else overview breakdown rundown tip reminder idea news remember forget mind feel think believe
		guess suggest recommend advise decide consider explain describe understand happen apply depend stay
		remain become put bet head move turn click tap press hit enter navigate button section tab screen
		format avoid ensure love care
		panic stress worry relax trick hard difficult tricky strange odd normal natural true real actual exact
		whole entire main general overall basic basically specifically especially particular together both
		down away along ahead gone place point side end start begin bunch couple kind sort type world
		everyone everybody anywhere somewhere people folks life fun enjoy hope trust learn read watch talk`,
};
