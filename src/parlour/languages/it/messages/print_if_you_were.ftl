title = If You Were
motto = Diventa una celebrità. Rispondi nei suoi panni.
players = Da 3 a 20 giocatori
inTeams = fino a 40 a squadre
target = si vince a 25 gettoni
personCount =
    { $people ->
        [one] *{ NUMBER($people, useGrouping: 0) }* carta personaggio
       *[other] *{ NUMBER($people, useGrouping: 0) }* carte personaggio
    }
questionCount =
    { $questions ->
        [one] *{ NUMBER($questions, useGrouping: 0) }* domanda
       *[other] *{ NUMBER($questions, useGrouping: 0) }* domande
    }
chipCount = *{ $number }* gettoni
theRules = le regole, con sette varianti
bring = Procurati una ciotola per i gettoni.
exampleQuestion = Se fossi un dolce, quale saresti?
examplePerson = Isaac Newton
topSecret = Top secret
exampleAnswer = «Una torta di mele.»
personality = Personaggio
question = Domanda
personalities = Personaggi
questions = Domande
chips = Gettoni
rules =
    = Come si gioca

    Uno di voi è, in segreto, un personaggio famoso. Gli altri gli chiedono che auto, che colore o che
    torta sarebbe, e dalle risposte capiscono chi è. Prima ci riescono, più si guadagna.

    == Preparazione
    Mescolate personaggi e domande in due mazzi coperti. Ognuno prende *5 gettoni*;
    gli altri formano il piatto. Scegliete chi comincia.

    == Il turno
    + Pesca un personaggio e tienilo nascosto. Di’ al tavolo la sua categoria.
    + Chi è alla tua sinistra pesca una domanda e la legge. Rispondi come il tuo personaggio.
    + Chi ha chiesto può tentare per primo, o passare. Poi tocca agli altri, a chi fa prima, con
      un tentativo a testa per questa risposta.
    + Se nessuno indovina, chiede il prossimo a sinistra. Una domanda a testa fa un *giro*,
      e un turno ne ha al massimo tre.
    + Quando qualcuno indovina, o finisce il terzo giro, scopri la carta e fate i conti. Il prossimo
      personaggio è chi siede alla tua sinistra.

    == Gettoni
theGuesser = Chi indovina
thePersonality = Il personaggio
rightInRound = Indovinato al giro { $number }
takes = prende { $number }
pays = paga { $number }
take = prendi { $number }
pay = paghi { $number }
wrongGuess = Un errore
nobody = Nessuno indovina
winning =
    I gettoni vengono dal piatto e lì ritornano. Paghi solo quello che hai: senza gettoni, tenti gratis.

    == Chi vince
    Vince chi arriva per primo a *25 gettoni*; se ci arrivano in due, chi ne ha di più. Se il piatto non
    basta, dividete il resto un gettone alla volta, partendo da chi ha indovinato, e vince chi ne ha di più.
    In caso di parità si vince insieme.
specials = = Carte speciali e gioco leale
you = Tu
eachOther = Ognuno degli altri
right = Giusto
wrong = Sbagliato
challengeCard = Sfida
    .rule = Giocala come ogni altro personaggio, ma senza dire la categoria.
friendCard = Faccia nota
    .rule = Diventa qualcuno che tutto il tavolo conosce. Decidi chi prima della prima domanda.
reverseCard = Al contrario
    .rule =
        Stavolta indovini tu. Gli altri guardano la prossima carta con il nome di un personaggio,
        ti dicono la categoria (se non è una Sfida) e possono consultarsi senza farsi sentire. Fai a
        ciascuno una domanda diversa, poi un solo tentativo. Il gioco passa alla tua sinistra.
fairPlay =
    == Cambi
    Non conosci il tuo personaggio? Una volta per turno, prima di rispondere, cambia la carta.
    Una volta per personaggio puoi anche chiedere un’altra domanda.

    == Risposte leali
    Una risposta può essere fantasiosa quanto vuoi, purché c’entri con la domanda. Niente nomi,
    imitazioni o gesti. A carta scoperta, chiunque può dire che una risposta era troppo ovvia; se
    il resto del tavolo è d’accordo, chi l’ha data paga *3 gettoni*.
variants = = Altri modi di giocare
teams = A squadre
    .rule =
        Da 6 a 40. Fate due squadre con 5 gettoni l’una e togliete le carte Al contrario. Le squadre si
        alternano, cambiando ogni volta chi risponde e chi chiede. Chiede uno dei tuoi; dopo la risposta la
        tua squadra si consulta senza di te e tenta o passa, poi tocca all’altra. Le domande sono tre.
        Indovinare alla prima, seconda o terza vale 3, 2 o 1 gettone; sbagliare costa 1, passare è gratis.
        Se nessuno indovina, la tua squadra paga 2. Vince la prima che arriva a 25.
lightning = Lampo
    .rule =
        Togliete le carte Al contrario. Il personaggio risponde a più domande che può in 60 secondi.
        Poi gli altri scrivono un nome, o passano. Chi indovina prende 3, chi sbaglia paga 1.
        Il personaggio prende 3 se qualcuno ha indovinato, altrimenti paga 2.
challenge = Sfida
    .rule = Togliete le carte Faccia nota e non dite mai la categoria.
mixAndMatch = Chi è chi
    .rule =
        Fino a 12, senza gettoni. Ognuno prende un personaggio con un nome e una domanda, e dà una
        risposta. Scrivete un nome per ciascuno degli altri. Ogni nome giusto vale un punto e vince chi ne
        fa di più. Contate anche quanti di voi sono stati smascherati.
reverse = Al contrario
    .rule = Giocate ogni turno come se fosse uscita una carta Al contrario; il ruolo di chi indovina passa a sinistra.
withoutChips = = Senza gettoni
withoutChipsIntro =
    Segnate i punti su un foglio e togliete le carte Faccia nota e Al contrario. Non conosci il tuo
    personaggio? Finché non hai risposto, cambia carta quante volte vuoi.
party = Festa
    .rule =
        Da 3 a 20, con carta e penna. Ognuno prende un personaggio e tre domande, e ha due minuti per
        scrivere tre risposte. Poi, a turno, dice la sua categoria e legge una risposta alla volta. Dopo
        ognuna, chi non ha ancora indovinato scrive un nome e lo mostra solo a chi legge, che dice chi ha
        fatto centro. Indovinare alla prima, seconda o terza risposta vale *3, 2 o 1*, e chi legge prende
        il premio più alto vinto dagli altri. Leggete le tre risposte e i nomi sbagliati, poi scoprite la
        carta. Ognuno può dare una risata a ogni risposta non sua, e quella con più risate della partita
        vale *3*. Continuate per un quarto d’ora, finché tutti hanno letto lo stesso numero di volte.
        Vince chi ha più punti.
together = Insieme
    .rule =
        Da 2 in su, con un punteggio unico. Giocate dieci carte, passando il ruolo a sinistra. Il personaggio
        risponde al massimo a tre domande, e dopo ognuna gli altri fanno un solo tentativo comune, o passano.
        Indovinare alla prima, seconda o terza risposta vale *3, 2 o 1*, e sbagliare non costa nulla. Avete una
        stella per aver giocato, e un’altra a 6, 12, 18 e 24 punti.
