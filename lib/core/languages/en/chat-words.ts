/** What words do in a customer's message, beyond grammar. */
export const chatWords = {
	/** Greetings and courtesies. They never name a subject, in whichever language they come. */
	courtesies: `
		hi hello hey hiya please pls plz thanks thank thx thanx ty tysm ok okay bye goodbye cheers sorry`,
	/** A message made of these and of courtesies asks nothing. */
	acknowledgements: `
		yes yeah yep no nope sure great good nice cool perfect fine alright awesome understood got it
		you so very much a lot there all again see later for the your help`,
	/** Interjections and the like, in whichever language. A short sentence that opens with one is a remark. */
	reactions: `
		oh ah aw aww wow omg hmm ugh ouch oops whoops yay phew damn darn gosh gotcha nvm nevermind yup nah
		sweet neat brilliant lovely fantastic superb splendid awesome amazing wonderful excellent perfect cool
		alright okey bummer shame noted indeed cheers fair`,
	/** What a sentence may open with before it begins. */
	openings:
		'yes yeah no nah sure great cool well so also but oh actually then now alright just btw anyway hmm',
	/** Words that frame a question ("I'd like to know…", "what kind of…") and that no answer repeats. */
	framing: `
		want wanted wanna like need needed know tell wondering wonder ask asking referring question help explain guys
		get gets got take takes make makes made go goes happen happens happened possible able way
		kind kinds type types sort example name named called mean means exactly really actually
		offer offers provide work works use used info information dr mr mrs`,
	/** Talk about the talk itself, about being helped, and about how one feels. Any inflection counts. */
	talk: `
		yes yeah yep nope sure great good nice perfect fine excellent well right correct wrong true okay
		glad happy sad sorry afraid unfortunately worry appreciate grateful thankful welcome kindly dear sir
		madam folks everyone patience effort think thought believe guess suppose feel seem sound hope wish
		prefer mind consider decide remember forget understand see hear say said mention meant speak talk
		chat discuss repeat rephrase clarify elaborate describe define summarize confirm verify check double
		look find figure show give let try wait hold proceed continue ahead start begin finish stop keep
		leave come put sort handle deal assist assistance advise advice suggest suggestion recommend
		recommendation insight opinion idea answer reply doubt curious interested detail specific concrete
		brief problem issue trouble matter situation circumstance concern mistake solve resolve solution fix
		option alternative choice chance possibility exception workaround step next thing stuff nothing
		everything else anybody somebody one ones same different similar further instead either again once
		anymore now later soon today tomorrow yesterday currently moment minute second sec maybe perhaps
		probably possibly definitely certainly absolutely totally truly simply basically honestly quite
		pretty rather bit little lot least enough anyway though although however since better best first
		last previous earlier both whatever somewhere anywhere besides regarding human agent person
		representative supervisor manager colleague bot robot escalate brb idk btw tbh np asap sense
		seriously q cya mate buddy bro dude`,
	/** Too common to say much of the subject: they weigh less. */
	common: `
		big small large long short high low new old young early late fast slow easy hard simple cheap expensive
		bigger smaller larger longer shorter higher lower newer older earlier faster sooner easier cheaper
		biggest smallest highest lowest latest earliest fastest cheapest less few several maximum minimum
		important special main major minor famous common usual normal regular general basic typical direct
		real current recent past future upcoming original initial final own whole full partial complete exact
		extra additional certain particular positive negative available necessary required allowed eligible
		difference relationship purpose reason cause effect result benefit value part place point case team
		number amount level size time day week month year people set setup create add apply receive include
		involve become follow provide expect explore choose select switch move turn bring remain stay
		quick quickly directly slightly love enjoy without within around near
		monday tuesday wednesday thursday friday saturday sunday weekend week today tomorrow tonight
		morning afternoon evening noon`,
	/** What a business keeps about a customer, and tools look up. */
	records: `
		order booking reservation appointment account profile subscription invoice bill ticket purchase
		package parcel delivery shipment tracking status refund payment balance request claim total`,
	/** Words that customers and help pages use for one thing. Each line is one group. */
	synonyms: `
		price cost fee charge pricing
		ship shipping shipment deliver delivery postage arrive
		refund reimburse reimbursement
		cancel cancellation unsubscribe terminate
		buy bought purchase order
		pay paid payment
		hours open opening close
		change modify update edit
		warranty guarantee
		broken defective faulty damaged
		item product
		store shop
		address located location
		discount coupon voucher promo
		forgot forget forgotten reset recover
		delete remove erase
		phone telephone
		accept take
		book schedule reserve appointment
		yearly annual annually
		download export
		add invite
		team teammate member user`,
	/** A sentence of the documents that matches, once folded, answers for these words without using them. */
	implied: [
		[
			/\b(?:mon|satur|week)(?:day)?s?\b.{0,40}\d ?(?:[ap]m\b|:\d\d)/,
			'hours monday tuesday wednesday thursday friday saturday sunday weekend',
		],
		[/\b(?:credit card|debit card|paypal|bank transfer)/, 'payment method cc'],
		[/\bmastercard\b/, 'credit card'],
		[/\bsaves? \d{1,2} ?%|\d ?% off\b/, 'discount'],
		[/\b\d{1,5} (?:\w+ ){1,3}(?:street|avenue|road|blvd)\b/, 'address'],
		[/\b(?:returns|(?:can|may|to) (?:be )?(?:return|exchange))/, 'aftersale'],
		[/\b(?:password|sign.?in|log.?in)\b/, 'login log sign'],
		[/\b(?:two.(?:factor|step)|multi.?factor)\b/, '2fa mfa'],
	] as [RegExp, string][],
	/** What the patterns of these names ask for: a word that is implied above, and how to say it. */
	idioms: {
		complaint: { word: 'aftersale', written: 'returns or exchanges' },
		whereabouts: { word: 'address', written: 'address' },
	},
	planWords: 'plan plans tier',
	/** What plans are commonly called. Any other name is known by its capital letter. */
	tiers: `
		free basic starter standard plus pro premium business enterprise ultimate lite family student
		bronze silver gold platinum diamond annual monthly`,
	/** They stand in for "how long" and "price", so that "Gold: $99" answers "price of Gold". */
	standIns: { measure: 'how', price: 'price', deadline: 'time' },
	/** On no business's subject. They show what a model makes of unrelated texts. */
	unrelated: [
		'The moon rose slowly over the quiet hills.',
		'Why do cats sleep so much?',
		'Whisk the eggs and fold in the flour.',
		'Who painted that old portrait?',
	] as [statement: string, question: string, ...more: string[]],
};
