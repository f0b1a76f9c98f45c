/** How a customer's sentences are built. All are tested on folded text, unless they say otherwise. */
export const chatPatterns = {
	/** On the text as written. */
	greeting:
		/good (?:morning|afternoon|evening|night|day)|how are you(?: guys| all)?(?: doing)?(?: today)?|have a (?:good|great|nice|lovely|wonderful) (?:day|one|evening|weekend)|take care\b(?! of)|happy (?:holidays|new year)|merry christmas/,
	/** On the text as written. It asks for a kind of answer, and no passage repeats it. */
	measure: /how (?:long|soon|often|far|old|fast)/,
	/** Work on a text that the person supplies. "Summarize your refund policy" is not that. */
	textTask:
		/^(?:(?:please|can you|could you),? ){0,2}(?:summari[sz]e|translate|rewrite|rephrase|proofread|shorten) (?:this|that|it|the following|the above|(?:this|the) (?:text|message|email))(?: for me)?(?: (?:to|into|in) (?:english|portuguese|spanish))?(?:,? please)?(?:[.!?]{0,3}$|:[^?]*$)/,
	introduction:
		/^(?:my name(?: is|s)|(?:you can |people )?call me) \w+(?: \w+){0,3}$|^(?:i am|im|this is) \w+(?: here)?$/,
	/** A question, with or without its mark. */
	question:
		/^(?:(?:in|at|to|for|from|on|and) )?(?:whats?|which|who|whose|when|wheres?|why|hows?)\b|^(?:does|is|are|any)\b|\b(?:do|does|did|can|could|will|would|should|may|am|is|are|r) (?:i|we|you|u|they|there)\b/,
	/** One that opens so asks for more than a yes or a no. */
	openQuestion: /\b(?:whats?|which|who|whom|whose|when|wheres?|why|hows?)\b/,
	wishToKnow:
		/\b(?:(?:want|wanted|wanna|need|like|have|love)(?: to)? (?:know|ask|find out)|(?:you|u) know|(?:let me know|find out) (?:wh|how|if|about)\w*|i meant?|(?:i am|im|i was) (?:asking|referring)|tell me|explain|describe|recommend|help me understand|wonder(?:ing)?|curious|(?:questions?|info|information|details) (?:about|on|regarding))\b/,
	wish: /\b(?:want|wanna|need|(?:would|id) (?:\w+ )?(?:like|prefer|love|rather)|looking (?:to|for)|trying to|hoping)\b/,
	/** Asks the agent to do something. */
	request:
		/\b(?:(?:can|could|would|will) (?:you|u|we)|(?:you|we) (?:\w+ )?(?:can|could)|any way|lets)\b|^(?:and )?(?:cancel|send|give|book|change|update|add|remove|use|make|go|proceed|transfer|connect|check|return|exchange|refund|schedule)\b/,
	/** The writer tells of themselves. */
	account: /^(?:i|im|ive|ill|id|we|my|our)\b/,
	/** Anywhere in a sentence that asks nothing, it shows a remark and no search by keywords. */
	remark: /\b(?:thanks?|thx|ty|sorry|wow|omg|i|ill|ive|im|let me|will|(?:ur|youre|thats) \w+)\b/,
	/** It asks what is free, in stock or done by now, which no document knows. */
	asksLive:
		/\b(?:yet$|in stock|availability|(?:slots?|openings?|spots?|tables?|rooms?) (?:left|free|available)|(?:have|got) (?:this|that|it|these|the .{1,40}) in)\b/,
	own: /\b(?:my|our|mine)\b/,
	/** One word. Before "order", it makes that the customer's own. */
	definite: /^(?:the|this|that)$/,
	/** A sentence with its verb, as against a few keywords. */
	statement:
		/\b(?:i|im|ive|me|my|we|our|you|your|its?|thats?|this|they|is|are|was|were|has|have|will|would|should|yesterday|today|tomorrow)\b/,
	trouble:
		/\b(?:not|never|cant|cannot|wont|\w+nt (?:work|arrive|receive|get)\w*|broken?|damaged|wrong|missing|late|twice|error|lost|stuck|failed|forgot)\b/,
	/** What was bought does not suit, or came in a bad state. */
	complaint:
		/\b(?:(?:doesnt|didnt|dont|does not|did not|do not) fit(?: me)?|(?:is|are|was|were|its) (?:way |a bit )?too (?:tight|loose|small|big|large|short)|(?:came|arrived) (?:broken|damaged|torn|stained|cracked|faulty)|(?:got|received|sent(?: me)?) the wrong (?:item|product|size|colou?r)|changed my mind about (?:the|my|this) (?:purchase|order))\b/,
	whereabouts:
		/^where (?:(?:are|r) (?:you|u)(?: guys)?|is (?:the|your) (?:shop|store))(?: based| located)?$/,
	/** What follows it narrows a question: "do you deliver to Leeds?" */
	narrowing: /\b(?:in|to|for)\b/,
	/** It adds a subject to the last question, or corrects it. */
	goesOn: /^(?:and|what about|how about|i meant?|(?:i am|im|i was) (?:asking|referring))\b/,
	/** It leans on what was said before. */
	refersBack: /\b(?:it|its|this|that|these|those|they|them|their|he|she|him|his|her|one)\b/,
	/** The agent asks for something without a question mark. */
	prompt:
		/\b(?:please (?:provide|confirm|send|share|tell|give|choose|select|specify)|let me know (?:wh|your|the|how)\w*|(?:i|ill|i will) need (?:your|the|to know))\b/,
	/** The agent's question leaves the subject to the customer. */
	offer:
		/\b(?:(?:how|what) (?:else )?(?:can|may) i (?:help|assist|do)|anything else|(?:other|more|any|further) questions?|your question|like to know|can i help)\b/,
	listJoint: /\b(?:and|or)\b/,
	/** On the text as written: "order 1042" is too short to be an identifier by its looks alone. */
	numberedThing: /order|invoice|ticket|booking/,
	asksWho: /\b(?:who|whom)\b/,
	asksWhen: /\b(?:when|what time|what date)\b/,
	asksWhere: /\bwhere\b/,
	asksHow: /\bhow (?:do|does|can|could|should|to)\b|\b(?:steps|procedures?)\b/,
	asksMeaning: /^what (?:is|are) an? |\bwhat does .{1,40} mean\b/,
	asksPrice:
		/\b(?:how much(?=\W*$)|how much (?:is|are|for|do|does|will|would)|prices?(?! match)|pricing|costs?|what(?:'?s| is| are) the (?:\w{1,20} )?fees?)\b/,
	statesPrice:
		/\b(?:(?:is|are|for|it's) free|free (?:of charge|shipping|delivery|returns?)|no (?:extra )?(?:charge|cost|fee))\b|\b(?:price|costs?)\b[ :="]{1,4}\d/,
	asksDeadline:
		/\b(?:how (?:long|soon|many (?:days|weeks|hours))|deadlines?|(?:by|until) when|when (?:will|does|do) [^.?]{1,40}(?:arrive|expire))\b/,
	statesDeadline:
		/\b(?:immediately|instantly|at once|any ?time|same day|next (?:business )?day|lifetime|(?:one|an?) (?:business )?(?:hour|day|week|month|year))\b|\d\) (?:days|months)/,
};
