import type * as en from '../en';

export const chatWords: typeof en.chatWords = {
	courtesies: `
		oi oie olá opa obrigado obrigada obg obgd obgda brigado brigada brigadão obrigadão valeu vlw favor pfv pf gentileza tchau
		blz desculpa desculpe oii oiee grato grata flw`,
	acknowledgements: `
		sim não certo claro ótimo perfeito beleza legal show entendi combinado tá bom muito por até logo
		mais pela ajuda pessoal gente`,
	reactions: `
		ah ahh ahn ata hum hmm uhum aham nossa poxa puxa eita caramba caraca aff ufa oba uau vixe ixi putz ops
		beleza bacana maneiro tranquilo joia joinha maravilha maravilhoso perfeito ótimo entendi saquei
		combinado anotado`,
	openings: `
		sim não certo claro ótimo beleza tá bom então mas ah aí também agora só por aliás entendi olha nossa
		show legal perfeito`,
	framing: `
		quero queria gostaria preciso precisa saber sabe dizer diz falar fala informar explicar pergunta
		dúvida ajuda ajudar gente pessoal moça moço amigo amiga fazer faço faz fazem feito feita fica
		ficam ficou dá dar consigo consegue conseguir acontece aconteceu ocorre possível jeito tipo tipos exemplo
		nome chama chamado chamada significa exatamente mesmo existe existem oferece oferecem possui
		funciona usar usado usada informação informações leva dr dra doutor doutora`,
	talk: `
		sim certo claro ótimo perfeito legal show combinado bom boa bem top maravilha excelente errado
		verdade exato feliz triste pena infelizmente grato grata agradeço agradecer agradecido abraço
		abraços beijo bjs senhor senhora querido atenção pensar acho achar acredito creio parece espero
		esperar aguardo aguardar prefiro preferir decidir lembro lembrar entender entendi compreendi ver
		vejo veja olhar olha ouvir disse diga conversar repetir explique esclarecer descrever definir
		resumir confirmar verificar conferir checar mostrar deixa deixar tentar seguir prosseguir continuar
		começar tirar passar mandar dê faça auxiliar auxílio orientar sugerir sugestão recomendar indicar
		opinião ideia resposta responder perguntar dúvidas questão curioso interessado interesse detalhe
		específico geral problema situação caso assunto engano resolver solução opção alternativa chance
		possibilidade exceção passo próximo coisa nada tudo igual diferente novamente vez agora logo hoje
		amanhã ontem momento minuto instante talvez certeza realmente apenas pouco pouquinho rapidinho
		bastante menos assim enfim aliás tanto melhor primeiro segundo último anterior ambos qualquer acerca
		quiser puder humano atendente pessoa gerente supervisor colega equipe robô bot falo pronto sério
		demais enquanto peraí hj agr msm vdd tmj deus abençoe amém massa firmeza bola isso exatamente okay
		okk lindo sentido daqui fechou`,
	common: `
		grande pequeno longo curto alto baixo novo velho importante especial principal comum normal atual
		próprio inteiro extra adicional determinado disponível necessário obrigatório permitido diferença
		relação motivo razão causa efeito parte lugar ponto número nível forma maneira modo dia
		realizar efetuar efectuar utilizar obter receber incluir considerar consistir servir proceder
		procedimento dentro sem perto tendo noutro cedo rápido barato caro
		segunda terça quarta quinta sexta sábado domingo feriado semana hoje hj amanhã manhã tarde noite`,
	records: `
		pedido reserva agendamento consulta conta cadastro assinatura fatura boleto protocolo chamado compra
		encomenda pacote entrega rastreio rastreamento status reembolso estorno pagamento saldo solicitação total`,
	synonyms: `
		preço custo custa valor taxa tarifa mensalidade cobram
		entrega envio enviar frete mandam chegar delivery
		reembolso estorno ressarcimento
		devolução devolver
		cancelar cancelamento encerrar
		compra pedido encomenda
		pagar pagamento pago pgto pagto
		horário horas hrs abre aberto abertos fecha funcionamento atendimento
		alterar mudar trocar atualizar
		prazo demora tempo
		defeito quebrado danificado estragado
		produto item mercadoria
		endereço localização localizada
		desconto cupom promoção
		esqueci redefinir recuperar
		excluir apagar deletar remover
		parcelar parcelamento parcelas dividir
		grátis gratuito gratuita
		marcar agendar agendamento reservar
		levar trazer traga`,
	implied: [
		[
			/\b(?:segunda|seg|sabados?|dias uteis)\b.{0,40}\d(?:h|:\d\d)/,
			'horario segunda terca quarta quinta sexta sabado domingo semana',
		],
		[/\b(?:pix|boleto|cartao de (?:credito|debito))\b/, 'pagamento forma vista'],
		[/\b(?:ate|em) \d{1,2} ?(?:x|vezes)\b|\bsem juros\b/, 'parcelar'],
		[/\b(?:rua|avenida|av|alameda|praca)\b.{1,40}\d/, 'endereco'],
		[/\b(?:trocas|troca de (?:produto|tamanho)|devoluc|devolver)/, 'posvenda'],
		[/\bsenha\b/, 'login logar'],
	],
	idioms: {
		complaint: { word: 'posvenda', written: 'troca ou devolução' },
		whereabouts: { word: 'endereco', written: 'endereço' },
	},
	planWords: 'plano planos pacote',
	tiers:
		'básico essencial padrão avançado empresarial família prata ouro platina diamante anual mensal',
	standIns: { measure: 'quanto', price: 'preco', deadline: 'prazo' },
	unrelated: [
		'A lua subiu devagar sobre as colinas.',
		'Por que os gatos dormem tanto?',
		'Bata os ovos e junte a farinha.',
		'Quem pintou aquele retrato antigo?',
	],
};
