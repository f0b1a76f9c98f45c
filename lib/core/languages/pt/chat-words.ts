import type * as en from '../en';

export const chatWords: typeof en.chatWords = {
	courtesies: `
		oi oie olá opa obrigado obrigada obg obgd obgda brigado brigada valeu vlw favor pfv pf gentileza tchau
		blz desculpa desculpe`,
	acknowledgements: `
		sim não certo claro ótimo perfeito beleza legal show entendi combinado tá bom muito por até logo
		mais pela ajuda pessoal gente`,
	openings:
		'sim não certo claro ótimo beleza tá bom então mas ah aí também agora só por aliás entendi olha',
	framing: `
		quero queria gostaria preciso precisa saber sabe dizer diz falar fala informar explicar pergunta
		dúvida ajuda ajudar gente pessoal moça moço amigo amiga fazer faço faz fazem feito feita fica
		ficam dá dar consigo consegue conseguir acontece aconteceu ocorre possível jeito tipo tipos exemplo
		nome chama chamado chamada significa exatamente mesmo existe existem oferece oferecem possui
		funciona usar usado usada informação informações leva`,
	talk: `
		sim certo claro ótimo perfeito beleza legal show combinado bom boa bem joia top maravilha excelente
		nossa poxa puxa eita ah ahn hum hmm uhum aham errado verdade exato feliz triste pena infelizmente
		grato grata agradeço agradecer agradecido abraço abraços beijo bjs senhor senhora querido atenção
		pensar acho achar acredito creio parece espero esperar aguardo aguardar prefiro preferir decidir
		lembro lembrar entender entendi compreendi ver vejo veja olhar olha ouvir disse diga conversar
		repetir explique esclarecer descrever definir resumir confirmar verificar conferir checar mostrar deixa deixar
		tentar seguir prosseguir continuar começar tirar passar mandar dê faça auxiliar auxílio orientar
		sugerir sugestão recomendar indicar opinião ideia resposta responder perguntar dúvidas questão
		curioso interessado interesse detalhe específico geral problema situação caso assunto engano
		resolver solução opção alternativa chance possibilidade exceção passo próximo coisa
		nada tudo igual diferente novamente vez agora logo hoje amanhã ontem momento minuto instante
		talvez certeza realmente apenas pouco pouquinho rapidinho bastante menos assim enfim aliás tanto
		melhor primeiro segundo último anterior ambos qualquer acerca quiser puder
		humano atendente pessoa gerente supervisor colega equipe robô`,
	common: `
		grande pequeno longo curto alto baixo novo velho importante especial principal comum normal atual
		próprio inteiro extra adicional determinado disponível necessário obrigatório permitido diferença
		relação motivo razão causa efeito parte lugar ponto número nível forma maneira modo dia
		realizar efetuar efectuar utilizar obter receber incluir considerar consistir servir proceder
		procedimento dentro sem perto tendo noutro`,
	records: `
		pedido reserva agendamento consulta conta cadastro assinatura fatura boleto protocolo chamado compra
		encomenda pacote entrega rastreio rastreamento status reembolso estorno pagamento saldo solicitação total`,
	synonyms: `
		preço custo custa valor taxa tarifa mensalidade cobram
		entrega envio enviar frete mandam chegar
		reembolso estorno ressarcimento
		devolução devolver
		cancelar cancelamento encerrar
		compra pedido encomenda
		pagar pagamento pago
		horário horas abre aberto fecha funcionamento atendimento
		alterar mudar trocar atualizar
		prazo demora tempo
		defeito quebrado danificado estragado
		produto item mercadoria
		endereço localização localizada
		desconto cupom promoção
		esqueci redefinir recuperar
		excluir apagar deletar remover
		parcelar parcelamento parcelas dividir
		grátis gratuito gratuita`,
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
