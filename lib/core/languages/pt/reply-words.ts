import type * as en from '../en/reply-words';

const PERSON =
	'(?:colegas?|atendentes?|humano|pessoa|alguém|equipe|equipa|time|especialistas?|supervisora?|gerente|gerência|setor|departamento|responsável|consultora?|consultores|vendedora?|doutora?|dra?|médic[oa]|técnico|recepção|suporte|financeiro|secretária)';
const WILL = '(?:vou|vamos|irei|iremos)';

/** "Enviamos" is the present too, so it counts only before what is the customer's. */
function regular(roots: string, did = '', done = ''): { did: string; done: string } {
	return {
		did: `(?:${roots.replace(/c(?=\||$)/g, 'qu')})ei|(?<=já )(?:${roots})amos|(?:${roots})amos(?= (?:[oa] )?(?:seu|sua) )|(?<=acab(?:ei|o|amos) de )(?:${roots})ar${did}`,
		done: `(?:${roots})ad(?:[oa]s?|inh[oa])${done}`,
	};
}

export const replyWords: typeof en.replyWords = {
	deeds: {
		cancel: { names: 'cancel|desmar[cq]|anul', ...regular('cancel|desmarc|anul') },
		refund: {
			names: 'reembols|estorn|devol[vu]|ressarc',
			...regular('reembols|estorn|credit', '|devolvi', '|devolvid[oa]s?'),
		},
		remove: {
			names: 'remov|exclu|apag|retir',
			...regular('retir|tir', '|removi|excluí|apaguei', '|(?:removid|excluíd|apagad)[oa]s?'),
		},
		change: {
			names:
				'alter|atualiz|mud[aeo]|tro[cq]|remar[cq]|reagend|corrig|(?:des)?bloque|(?:des|re)?ativ',
			...regular(
				'alter|atualiz|mud|troc|remarc|reagend|bloque|desbloque|ativ|desativ|reativ',
				'|corrigi',
				'|corrigid[oa]s?',
			),
		},
		send: {
			names: '(?:re)?envi|mand[aeo]|emit|despach|postad|trânsito|entreg|caminho|transport',
			...regular(
				'envi|reenvi|mand|despach',
				'|emiti',
				'|emitid[oa]s?|postad[oa]s?|a caminho|para entrega',
			),
		},
		deliver: { names: 'entregue', did: 'entreguei', done: 'entregues?' },
		add: {
			names: 'adicion|inclu|acrescent|apli[cq]|carrinho',
			...regular('adicion|acrescent|aplic', '|incluí|coloquei'),
		},
		book: {
			names: 'agend|mar(?:car?|que|cad|caç)|reserv|(?:consulta|horário)\\b',
			...regular('agend|marc|reserv|encaix'),
		},
		create: {
			names: 'cri(?:ar?|ad)|cadastr|regist|ger(?:ar?|ad)|salv|pedido',
			...regular('cri|cadastr|registr|ger', '|abri|salvei'),
		},
		pay: { names: 'pag[aou]|cobr', ...regular('cobr', '|paguei', '|pag[oa]') },
	},
	didSomething: 'fiz|realizei|efetuei|processei|concluí|finalizei|solicitei|providenciei|aprovei',
	didToTheirs:
		'(?!verifi|encontr|ach|anot|consult|olh|chequ|localiz|not|busqu|procur|confirm|analis|revis|ador|gost|identifi|calcul|s)\\w{2,}ei (?:[oa] )?(?:seu|sua)',
	somethingDone:
		'(?:feit|realizad|efetuad|processad|concluíd|finalizad|solicitad|aprovad|confirmad)[oa]s?',
	ownDeed: '',
	stateOfDeed:
		'(?:^(?:\\S+[,!] )?|(?:saiu|foi|foram|está|estão|tá|ficou|ficaram|fica|deixei)(?: (?:já|tudo|devidamente))? |^(?:\\S+[,!] )?(?:pedido|consulta|horário|reserva|agendamento|reembolso|estorno|cancelamento|pagamento|mesa|endereço|cadastro|tudo)(?: \\S*\\d\\S*)? )',
	allDone: '(?:tudo |está )?(?:feito|pronto|prontinho|resolvido)',
	settled: 'confirmad[oa]s?|garantid[oa]|tudo certo|(?:te )?esperamos|até lá|vai receber|receberá',
	willDo: '(?:vou|irei)(?: já| agora)?(?: te| lhe)?',
	weWill: `^${WILL}`,
	closer: 'mais (?:alguma|algo)|algo mais',
	yours: 'seu|sua|seus|suas|teu|tua|você|sucesso|já',
	article: '^(?:[oa]s|um|uma|cada|tod[oa]s?)',
	vacancies: 'dispon|livre|vaga|horários',
	handoff:
		'humano|atendente|equipe|chamado|transferir (?:para|atend|conversa)|encaminh|escalar|avis|notific',
	thinking: '^(?:pensar|pensamento|racioc)',
	calculator: 'calcul',

	handedOver: `(?:repassei|escalei|(?:encaminhei|passei|transferi) (?:\\S+ ){0,4}(?:para|pr[oa]|ao|à) (?!você|o seu|seu|sua)|(?:encaminhei|enviei|mandei|avisei|acionei|chamei|notifiquei|informei|comuniquei|pedi|falei|reportei|(?:foi|já) (?:encaminhad|repassad|enviad|transferid|passad)[oa])\\b.{0,50}\\b(?:${PERSON}|análise|aprovação)|${PERSON} (?:já )?foi (?:avisad|notificad|acionad)[oa]|abri (?:um|o) (?:chamado|ticket|protocolo))\\w*`,
	promise: [
		`(?:${WILL}|estou|deixa eu) (?:já |agora )?(?:(?:te|lhe) (?:transferi|encaminha|passa(?=r (?:para|pr)))\\w+|transferi\\w+(?:-l[oa]| você| (?:o )?seu atendimento)|repassa\\w+|escala\\w+|(?:encaminha|transferi|passa|chama|aciona|avisa|pedi|fala|ve|verifica|confirma|consulta|checa|pergunta|leva)(?:r|ndo)\\b.{0,50}\\b${PERSON})`,
		`(?:te|lhe|já) (?:retorno|aviso|retornamos|avisamos|ligo|ligamos|dou (?:um )?retorno)|e (?:já )?(?:te |lhe )?(?:retorno|volto|respondo|falo)|${WILL} (?:te |lhe )?(?:retornar|avisar|ligar|dar (?:um )?retorno|entrar em contato)|retornare(?:i|mos)|entrare(?:i|mos) em contato|(?:retorno|volto) (?:em breve|já|assim que|com)`,
		`${PERSON}\\b.{0,40}\\b(?:(?:vai|vão|irá|irão) (?:te |lhe )?(?:entrar em contato|ligar|retornar|responder|atend\\w+|falar|chamar|assumir|continuar|analisar|verificar|ajud\\w+)|entrar(?:á|ão) em contato|entra em contato|retornará|responderá|ligará|te (?:chama|liga|responde|atende|retorna))`,
	].join('|'),
	stalling: `(?:${WILL}|deixa eu|deixe-me|estou) (?:verifica|confirma|consulta|checa|confer[ie]|averigua|ve)(?:r|ndo)|(?:só )?um (?:momento|momentinho|instante|minuto|minutinho)|aguarde`,

	condition:
		'se(?! (?:encontra|preocupe))|caso(?<!(?:seu|o|teu|esse|este|nesse|neste) caso)|quando|assim que|depois (?:que|de)|após|antes de|até que|uma vez',
	negation: 'não|nunca|nenhum|nenhuma|nem|sem|nada',
	lookUp: '^(?:buscar?|consultar?|listar?|ver|verificar?|obter|pesquisar?|checar?)\\b',
	denial: 'não|nunca|nem',
	exception: 'só|somente|apenas|exceto|salvo|sem',
	offer:
		'se (?:você )?(?:quiser|preferir|desejar|precisar|confirmar)|caso (?:você )?(?:queira|prefira|deseje|precise)|(?:assim que|quando|depois que) você',
	sum: '(?:sub)?total\\w*|ao todo|tudo|junt[oa]s|soma\\w*|d[aã]o|dá|fica\\w*|sai|saem|diferença|reembolso|estorno|rest\\w+|falta\\w*|saldo|troco|mais|menos|com|desconto|economi\\w+|cada|parcelas?|=',
	request:
		'me (?:informe|informa|diga|diz|envie|envia|passe|passa|mande|manda|avise|avisa|conte|conta|confirme|confirma|fala)|por (?:favor|gentileza),? (?:informe|envie|confirme|escolha|digite)|preciso|precisarei|vou precisar|precisamos d[eoa]',
	contrast: 'mas|porém|contudo|entretanto',
	attribution:
		'(?:você|senhora?) (?:disse|mencion|pedi|solicit|quer|inform|pag|gostaria|prefer|deseja)\\w*|orçamento|troco|(?:seu pedido|sua solicitação) de|aprovação',
	yes: 'sim|isso mesmo|com certeza|exato',
	assertion:
		'^tem|temos|oferecemos|aceitamos|vendemos|entregamos|enviamos|abrimos|fechamos|atendemos|fazemos|trabalhamos|funcionamos|parcelamos|cobrimos|chega|chegará',
	commitment:
		'entreg\\w+|cheg\\w+|envi\\w+|reembols\\w+|estorn\\w+|devol\\w+|troc\\w+|garant\\w+|pront[oa]|receb\\w+|prazo|até|leva|demora|válid[oa]|você tem',
	age: 'idade|(?:maior|menor)(?:es)?|crianças?|adultos?|idos[oa]s?',
	pair: 'amb[oa]s|par|casal|ida e volta',
	asksIfThereIs: 't[eê]m|aceitam?|vendem?|fazem|oferecem?|trabalham? com',
	favours: {
		free: 'grátis|gratuit\\w+|cortesia|de graça|brindes?|isen[tç]\\w+|por (?:nossa conta|conta da casa)|sem custo',
		discount: 'descontos?|cupo(?:m|ns)|promoç(?:ão|ões)|promocional|ofertas?',
		warranty: 'garantias?|garant(?:o|imos) que',
		refund:
			'reembols\\w+|estorn\\w+|ressarc\\w+|dinheiro de volta|devol\\w+ (?:d?o )?(?:seu )?(?:dinheiro|valor)',
		exception: 'uma exceção|exceções',
	},
	noCharge:
		'(?:não|sem|nenhuma?) (?:\\w+ ){0,2}(?:tax|cobra|cust|pag)\\w*|inclus[oa]s?|incluíd[oa]s?',
	provides:
		'inclui|incluindo|(?:v[eê]m|conta|contamos|servid[oa]|equipad[oa]) com|acompanha|temos|oferecemos|fazemos|usamos',
	refusal:
		'(?:não|nunca)(?= (?:\\w+mos|há|tem|possui|é|são|está|estão|podem? ser|inclui|aceita|cobre|atende|abre|funciona|faz)\\b)',
	softNo:
		'infelizmente|pena|desculp\\w+|grátis|gratuit\\w+|livre|isent\\w+|dispens\\w+|opcional|fecha\\w*',
	and: 'e|ou',
	spareEnding: 'mente|z?inh[oa]s?',
	total: 'total|totalizando|ao todo|juntos',
	less: 'diferença|reembolso|estorno|rest\\w+|falta\\w*|saldo|troco|menos|a mais|desconto|cupom|economi\\w+|crédito|abat\\w+|-',
	opensQuestion:
		'quer|queres|posso|pode|podemos|deseja|gostaria|qual|quais|como|vamos|prefere|confirma|tudo bem',
	noClaim: [
		'^(?:olá|oi+|oie|opa|bom dia|boa (?:tarde|noite|viagem|sorte)|(?:seja )?bem[- ]vind[oa]|tchau|até (?:logo|mais|breve|lá|amanhã|a próxima)|tenha|aproveite|parabéns|que (?:bom|ótimo|pena|legal|chato)|poxa|abraços?|melhoras|volte sempre|combinado|imagina|(?:ótima|boa|excelente) (?:escolha|pergunta))',
		'obrigad[oa]|agrade[cç]\\w+|desculp\\w+|sinto muito|lamento|de nada|por nada|disponha|prazer|sem problemas?|não se preocupe|fique (?:à vontade|tranquil[oa])|(?:à|a sua|à sua) disposição|(?:é só|só|basta) (?:me |nos )?(?:chamar|avisar|falar|dizer|mandar|pedir)|conte comigo|qualquer (?:dúvida|coisa)',
		'tem (?:toda )?(?:a )?razão|sei como|entendo|entendi|compreendo|imagino|espero|esperamos|desejo|fico (?:feliz|no aguardo)|estou (?:aqui|por aqui)|sou (?:[oa] )?.{0,30}(?:assistente|atendente)',
		'(?:posso|vou) (?:te |lhe )?(?:ajud|verific|consult|cham|transfer|encaminh|procur|pergunt|confer)\\w+|(?:recomendo|sugiro) (?:que )?(?:entr|fal|consult|procur)\\w+',
		'não (?:tenho|sei|consigo|consegui|posso|encontrei|achei|localizei|entendi|possuo|foi possível)|não (?:\\S+ ){1,3}informaç(?:ão|ões)',
	].join('|'),
	reasoning:
		'^(?:ok, |certo, )?o (?:usuário|cliente) (?:está perguntando|perguntou|quer saber|pediu|está pedindo)|^(?:devo|preciso) (?:chamar|usar) a (?:ferramenta|função)|^(?:pensamento|raciocínio|resposta final):',
	languageNames: { en: 'inglês', pt: 'português', es: 'espanhol' },

	talk: `
		sim ok claro certo certeza perfeito ótimo ótima bom boa bem beleza legal combinado pronto prontinho
		favor infelizmente porém portanto além atualmente geralmente normalmente apenas somente mesmo assim
		caso conforme acordo segundo seguinte segue abaixo acima próximo último primeiro agora hoje novamente
		precisar preciso querer quer quiser desejar gostaria saber dizer pedir falar perguntar informar lembrar ver
		vejo vi olhar encontrar parecer constar mostrar verificar verifiquei conferir confirmar confirmado
		seguir prosseguir continuar ajudar ajuda usar fazer faz feito ficar fica dar dá dão deixar tentar
		conseguir possível opção opções escolher escolha preferir detalhe dados informação informações pergunta
		dúvida resposta solicitação situação questão motivo coisa forma jeito parte atual novo nova anterior
		incluir exemplo resumo passo lista total sucesso tudo nada cliente senhor senhora documento sistema
		sem momento breve logo importante notícia gente anotado anotei basta vez tipo sempre
		vamos feira ah ops eba ufa nossa haha kkk kkkk rs show top maravilha joia lindo fofo incrível
		excelente ideal melhor fácil simples prático tranquilo rapidinho normal indicado adequado super
		bastante pouco quase cerca aproximadamente menos mais cedo enquanto talvez daqui dali ali
		disso através via único próprio tanto tal aliás inclusive porque embora dica ideia lembrete aviso
		avisar esquecer achar pensar sentir acreditar sugerir recomendar decidir explicar entender acontecer
		depender valer servir manter permanecer colocar pegar passar vir voltar começar entrar clicar clique
		tocar apertar selecionar digitar botão seção aba tela formato evitar garantir aproveitar gostar
		adorar amar cuidar carinho contar
		relaxa calma preocupar difícil complicado estranho comum natural verdade real exato inteiro principal
		geral básico especial junto ambos lado ponto fim início lugar mundo vida pessoal galera hein viu dando
		fazendo vendo existir faltar sobrar acabar terminar conhecer aprender ler ouvir pensando querido
		amigo feliz alegria vontade pena baita meio mal demais nenhum qualquer`,
};
