turn =
    { GIVEN($turns) ->
        [yes] Turno { $turn } di { $turns }
       *[no] Turno { $turn }
    }
round = Giro { $round } di 3
target = Si vince a { $chips }
pot = Piatto
categories =
    .screen = Stelle del cinema e del teatro
    .music = Musica
    .leaders = Leader e figure storiche
    .tv = Volti della TV
    .duos = Coppie e trii famosi
    .fiction = Personaggi di fantasia
    .friend = Qualcuno che conoscete tutti
anyone = Può essere chiunque
whoIs = Chi è { $name }?
whoAreThey = { $name } contro il tavolo
youAreIt = Il mistero sei tu!
firstQuestion = Arriva la prima domanda…
choosing = Chi sarà?
briefing =
    .guesser = { $name } risponde come il personaggio di una carta segreta. Scopri chi è!
    .reverse = Tutti tranne { $name } rispondono come lo stesso personaggio segreto.
    .holder = Rispondi come il personaggio della carta. Fatti riconoscere, e in fretta!
youAre = Tu sei
specials =
    .challenge = Carta Sfida!
    .friend = Carta Faccia nota!
    .reverse = Carta Al contrario!
specialHints =
    .challenge = Stavolta niente categoria.
    .friend = Il segreto è qualcuno che tutto il tavolo conosce.
    .reverse = Gli altri condividono un segreto. Chi ha pescato fa le domande, poi ha un solo tentativo.

to = { $name }: { $line }
you =
    .name = Diventa qualcuno che qui conoscono tutti. Scrivi chi, in segreto.
    .ask = Tocca a te interrogare { $name }
    .askYourself = Sbircia la tua carta, poi comincia
    .peek = Sbircia, poi restituisci il telefono
    .handBack = Quando hai finito, restituiscilo
    .answer = Rispondi come il tuo personaggio
    .answerFast = Presto! Rispondi a più non posso
    .first = La domanda era tua, quindi cominci tu
    .guess = Sai chi è? Indovina o passa
    .onlyGuess = Hai un solo tentativo. Chi è?
    .huddle = Accordatevi su un solo tentativo
    .sealed = Fai un tentativo segreto
    .together = Un tentativo per il tavolo, o passate
    .polish = Fatto! Nell’attesa, ritocca una risposta
    .bow = Fai un inchino!
    .bet = Quanti indovineranno con questa risposta?
    .betOnOne = { $name } indovinerà con questa risposta?
    .listen = Segna i tentativi che senti
    .judge = Sei proprio tu?
    .vote = Era una risposta troppo ovvia?
    .next = Andiamo avanti?
table =
    .naming = { $who } sceglie chi essere
    .asking = { $who } pesca una domanda
    .answering = { $who } pensa a una risposta
    .first = { $who } ha fatto la domanda e prova subito
    .floor = La parola a { $who }
    .huddle = { $who } si consulta
    .sealed = Aspettiamo il tentativo segreto di { $who }
    .writing = Aspettiamo le risposte di { $who }
    .showing = Aspettiamo il tentativo segreto di { $who }
    .judging = { $who } valuta il tentativo
    .vote = Troppo ovvia? Aspettiamo il voto di { $who }
    .reveal =
        { GIVEN($who) ->
            [yes] Per andare avanti aspettiamo { $who }
           *[no] Arriva la prossima carta
        }
    .over = Era l’ultima carta

friendName = Chi vuoi essere?
trade = Cambia carta
traded = { $name } ha cambiato carta.
tradedYours = Carta nuova! { $name } l’ha cambiata: sbircia di nuovo.
draw = Pesca una domanda
drawing = Si pesca…
startClock = Fai partire il tempo
asks = { $asker } chiede a { $answerer }
yourAnswer = La tua risposta
saidIt = L’ho detta a voce
swap = Altra domanda
enough = Basta così
fairClue = Resta in tema. Niente nomi, imitazioni o gesti.
botsCannotHear = I bot non sentono: scrivila.
partialName = Contiene parte del nome. Il tavolo può chiamare fallo.
sayAnyway = Dilla lo stesso

yourGuess = Il tuo tentativo
guess = Invia
pass = Passo
allPass = Passiamo tutti
giveUp = Arrenditi
giveUpAsk = La carta si scopre e tutti pagano come per un errore.
orAloud = Scrivilo o dillo a voce.
ambiguous = Più carte hanno quel nome. Quale intendi? Chiedere è gratis.
wins = Se indovini: +{ $prize }
costs =
    { $stake ->
        [0] Sbagliare è gratis
       *[other] Sbagliare costa { $stake }
    }
sealedHint = Nessuno lo vede finché non hanno scelto tutti.
sealedAs = Il tuo tentativo segreto:
proposes = { $name } propone
toPass = di passare
second = Ci sto
agreeWith = Dai ragione a { $name }
needsSecond = Serve il sì di qualcuno in squadra
huddle = Consulto privato
huddleWith = Consulto privato con { $who }
whisper = Sussurra ai tuoi

verdicts =
    .wrong = Sbagliato
    .pass = Passo
    .right = Giusto
verdictFor = { $verdict }: { $name }
noMoreGuesses = Stop ai tentativi
overrule =
    { GIVEN($guess) ->
        [yes] Accetta «{ $guess }» di { $name }
       *[no] { $name } aveva ragione
    }
undoWrong = Annulla l’errore di { $name }
didGetIt = { $name } ha indovinato?
showsCard = Tutti vedranno la carta.
confirm = Sì, scopri la carta
didMiss = { $name } ha sbagliato?
confirmMiss = Sì, chiudi il turno
lateShout = Un tentativo sul gong
whoseLateShout = Chi ha fatto in tempo?

story = Le risposte finora
noAnswers = Nessuna risposta
aloud = detta a voce
answered = { $name } risponde: { $answer }
guessedWrong = { $name } ha sbagliato: { $guess }

was = { $name } era
tableWas = Il tavolo era
gotIt = Centro per { $who }!
nobody = Nessuno ha indovinato!
void = Questo turno non conta
stalemate = I bot non conoscono nessuna delle carte uscite, quindi nessuno poteva arrivare a { $chips }.
next = Avanti
tableResult = Il tavolo ne ha indovinate { $guessed } su { $of }

callFoul = Chiama fallo
whichFoul = Quale risposta era troppo ovvia?
foulRule = Se a carta scoperta tutti gli altri sono d’accordo, chi l’ha data paga 3 gettoni.
caller = Chi lo chiama?
foulCalled = { $name } chiama fallo su «{ $answer }».
foulPending = Si vota a carta scoperta.
foulUpheld = Il tavolo è d’accordo: fallo!
foulDismissed = Nessun fallo.
blatant = Fallo!
allBlatant = Per tutti è fallo!
fair = Ci può stare

handTo = Solo per { $who }
lookAway = Gli altri guardino altrove!
uncover = Non guarda nessun altro
takeDevice = Prendi il dispositivo
seeCard = { $name }: guarda la tua carta
correct = { $name }: correggi un tentativo
handBack = Restituiscilo

cardNumber = Carta { $card } di { $cards }
answerNumber = Risposta { $answer } di { $answers }
tablePoints =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
partOfName = Contiene parte del nome.
drumRoll = Era…
askedAndAnswered = { $question } { $answer }

writeNow = Scrivete!
writingTime = Tutti a scrivere!
writingRules = Ognuno di voi è un personaggio famoso. Rispondete a tre domande nei suoi panni, poi indovinate chi sono gli altri.
writeBriefing = Senza fare nomi, fatti riconoscere e strappa una risata.
answerAs = Rispondi come { $person } ({ $answer } di { $answers })
neverHeard = Non so chi sia
change = Cambia la risposta
changeThis = Cambia «{ $answer }»
changedAnswer = La nuova risposta
writers = Chi ha finito
hasWritten =
    { $answers ->
        [one] { $answers } risposta scritta
       *[other] { $answers } risposte scritte
    }

yourCardIsUp = Tocca alla tua carta!
notThem = Non è { $guess }. Riprova!
sealedUntilReveal = Segreto fino alla fine.
bets =
    .none = Nessuno
    .some = Qualcuno
    .all = Tutti
betsOnOne =
    .none = No
    .all = Sì
youBet = Il tuo pronostico: { $bet }
betsWon =
    { $won ->
        [0] Niente punti, solo gloria.
        [one] L’avevi detto!
       *[other] Due pronostici azzeccati!
    }
laughNow = Ultima occasione per ridere!
laughAt = Una risata per la risposta { $answer }
laughs =
    { $laughs ->
        [one] { $laughs } risata
       *[other] { $laughs } risate
    }
answerToCome = La risposta { $answer } vale { $prize }
moreGuesses = e ancora { $more }

funniest = Più risate: { $name } nei panni di { $person }, +{ $prize }
awards =
    .funniest = Battuta della serata
    .guesser = Sesto senso
    .giver = Miglior interprete
    .bettor = Sfera di cristallo
    .dreamer = Fantasia sfrenata
    .enigma = Asso del travestimento
awardedFor =
    .funniest =
        { $count ->
            [one] { $count } risata per una sola risposta
           *[other] { $count } risate per una sola risposta
        }
    .guesser =
        { $count ->
            [one] { $count } carta indovinata
           *[other] { $count } carte indovinate
        }
    .giver =
        { $count ->
            [one] Personaggio riconosciuto una volta
           *[other] Personaggio riconosciuto { $count } volte
        }
    .bettor =
        { $count ->
            [one] { $count } pronostico azzeccato
           *[other] { $count } pronostici azzeccati
        }
    .dreamer =
        { $count ->
            [one] { $count } tentativo audace
           *[other] { $count } tentativi audaci
        }
    .enigma =
        { $count ->
            [one] Ha ingannato tutti una volta
           *[other] Ha ingannato tutti { $count } volte
        }

timers = Tempo
timerNames =
    .normal = Normale
    .long = Lungo
    .off = Libero
friends = Carte Faccia nota: diventa qualcuno che conoscete tutti
forAClass = Per una classe
exact = Ortografia esatta: un nome scritto male è sbagliato
wouldDrag = I bot non conoscono gran parte dei tuoi personaggi: forse nessuno arriverà a { $chips } gettoni.
limit = Fermati dopo circa { $minutes } minuti
join = Entra in { $team }

credit =
    { GIVEN($guessers) ->
        [yes] { $by }, carta indovinata da { $guessers }
       *[no] { $by }
    }
