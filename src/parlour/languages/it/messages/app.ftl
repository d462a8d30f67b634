titles =
    .kind-of = Kind Of
    .if-you-were = If You Were
pitches =
    .kind-of = Descrivi una parola solo con le tessere. Senza parlare!
    .if-you-were = Diventa una celebrità. Rispondi a domande assurde.
language = Lingua
howToPlay = Come si gioca
home = Home
connecting = Connessione…

tagline = Giochi di parole per una stanza piena di telefoni
host = Crea
hostGame = Crea una partita a { $title }
playNow = Gioca ora
playGameNow = Gioca ora: { $title } con due bot
waysIn = Crea una partita per gli amici o gioca con due bot.
defaultName = Matricola
roomCode = Codice della stanza
gotCode = Hai un codice?
codeShape = Un codice ha almeno quattro lettere.
join = Entra
backToRoom = Torna alla tua stanza
backToBots = Torna alla partita con i bot
playingAs = Giochi come { $name }
useAsTv = Usa questo schermo come TV
tvHint = La TV mostra il tavolo, mai i segreti. Si gioca dal telefono.
tvNewRoom = Apri una nuova stanza
tvOldRoom = Oppure mostra una stanza già aperta:
show = Mostra

askName = Come ti chiami?
yourName = Il tuo nome
go = Andiamo
password = Password
joinTitle = Entra pure!
joinGame =
    { GIVEN($host) ->
        [yes] { $host } ti invita a { $title }
       *[no] Entra prima degli altri e sarai l’host di { $title }
    }
noRoomTitle = Non c’è nessuno
notIn = Non si entra
tryAgain = Riprova
seatLost = Il tuo vecchio posto non c’è più: è stato spostato o era di un’altra serata.
removedTitle = Non sei più nella stanza
knocked = Aspettiamo che l’host faccia entrare { $name }…
isLocked = La stanza è chiusa a chiave
hasPassword = La stanza ha una password
asksFirst = Chi arriva deve bussare
unlock = Riapri la stanza
unlockAsk = Far entrare chiunque abbia il codice, senza password?

lobby = Sala d’attesa
scanToJoin = Inquadra ed entra
orGoTo = o inserisci il codice su
joinAt = Entra su
spelt = Codice della stanza { JOIN($letters, separator: " ") }
codeHidden = Il codice è nascosto
hideCode = Nascondi il codice
qr = Codice QR del link
copyLink = Copia link
copied = Link copiato
notCopied = Il browser non è riuscito a copiare il link.
address = Indirizzo per gli invitati
troubleTitle = Non entra nessuno?
troubles =
    .wifi = Collega i telefoni allo stesso Wi-Fi di questo computer. Le reti per ospiti spesso isolano i dispositivi.
    .firewall = Consenti Parlour nel firewall di questo computer.
    .vpn = Spegni le VPN, qui e sui telefoni.
players =
    { $playing ->
        [one] { $playing } giocatore
       *[other] { $playing } giocatori
    }
audience = { $watching } nel pubblico
more = e altri { $others }
arrived = Ecco { NAMES($names) }
addBot = Aggiungi bot
addSeat = Aggiungi una persona
addSeatHint = Manca un telefono? Usate questo. I segreti restano coperti finché non tocca a chi può vederli.
theirName = Il suo nome
add = Aggiungi
botLevel = Bot
botLevels =
    .easy = Facili
    .normal = Normali
    .hard = Difficili
game = Gioco
watchOnly = Guardo e basta
start = Inizia
starting = Si parte…
length =
    { $minutes ->
        [one] Circa { $minutes } minuto
       *[other] Circa { $minutes } minuti
    }
limitedLength =
    Circa { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minuti
    }, con { $turnsEach ->
        [one] { $turnsEach } turno
       *[other] { $turnsEach } turni
    } a testa
longGame = Sarà lunga!
blockers =
    .too_few_players =
        { $by ->
            [one] Manca { $by } giocatore. Invita o aggiungi un bot.
           *[other] Mancano { $by } giocatori. Invita o aggiungi un bot.
        }
    .too_many_players =
        { $by ->
            [one] C’è { $by } giocatore di troppo. Qualcuno può guardare.
           *[other] Ci sono { $by } giocatori di troppo. Qualcuno può guardare.
        }
    .too_few_slips =
        { $by ->
            [one] Per usare solo il cappello manca { $by } biglietto.
           *[other] Per usare solo il cappello mancano { $by } biglietti.
        }
leftOut =
    { COUNT($names) ->
        [one] { NAMES($names) } è assente e non giocherà
       *[other] { NAMES($names) } sono assenti e non giocheranno
    }
hostStarts = { $host } dà il via alla partita
firstHosts = Chi entra per primo è l’host
learn = Impara mentre aspetti

menu = Menu
invite = Invita
people = Giocatori
pause = Pausa
resume = Riprendi
skip = Salta
skipAsk = Saltare chi stiamo aspettando?
endGame = Termina la partita
endAsk = Terminare ora la partita? Valgono i punteggi attuali.
leave = Esci dalla stanza
leaveAsk = Rinunciare al posto e ai punti di { NAMES($names) }?
ownerLeaves = La stanza e i suoi mazzi passano al prossimo giocatore. Se non c’è nessuno, la stanza chiude.
houseRules = Regole della casa
lock = Chiudi a chiave
askFirst = Chiedimi prima di far entrare qualcuno
ownersDoor = Solo { $owner } può decidere chi entra.
screensWatching = Schermi
noScreens = Nessuna TV collegata.
screen =
    { GIVEN($opener) ->
        [yes]
            { GIVEN($here) ->
                [yes] La TV che ha aperto la stanza
               *[no] La TV che ha aperto la stanza (spenta)
            }
       *[no]
            { GIVEN($here) ->
                [yes] TV { $number }
               *[no] TV { $number } (spenta)
            }
    }
onlookers =
    { $onlookers ->
        [one] { $onlookers } guarda solo con il codice
       *[other] { $onlookers } guardano solo con il codice
    }
sendAway = Scollega
sendOneAway = Scollega: { $name }
sendAllAway = Scollega tutti
sendAwayAsk = Non mostrerà più la stanza, e chi arriva avrà bisogno del tuo sì.
family = Filtro famiglia
leadersOnly = Mostra solo chi è in testa
leadersOnlyHint = Per una classe: non si vede chi è in fondo.
newPassword = Nuova password
setPassword = Imposta password
dropPassword = Togli password
passwordSet = Ora per entrare serve la password
passwordDropped = La stanza non ha più una password
pickAvatar = Scegli il tuo look
avatar = Look { $number }
moveSeat = Sposta il mio posto
moveHint = Inquadralo con l’altro dispositivo. Vale una volta sola, e chi lo apre prende questo posto.
standIn = Fai giocare un bot
standInFor = Fai giocare un bot per { $name }
handOver = Nomina host
handOverAsk = { $name } riceve la stanza, i suoi mazzi e i poteri di host.
release = Libera il posto
releaseAsk = Chi entrerà come { $name } prenderà questo posto e i suoi punti.
released = Posto libero: lo prende chi entra con questo nome.
cancelRelease = Non liberarlo più
remove = Rimuovi
removeAsk =
    { GIVEN($bot) ->
        [yes] Rimuovere { $name } dalla stanza?
       *[no] Rimuovere { $name } dalla stanza? Chi arriva avrà poi bisogno del tuo sì.
    }
adjust = Correggi il punteggio
plusOne = Aggiungi un punto
minusOne = Togli un punto

offline = Connessione persa. Riprovo…
youHost = Sei tu l’host finché { $owner } è assente
knocking =
    { $more ->
        [0] { $name } chiede di entrare
       *[other] { $name } chiede di entrare (ancora { $more } in attesa)
    }
letIn = Fai entrare
turnAway = No
paused = La partita è in pausa
waitingOn = Aspettiamo { NAMES($names) }
skipped =
    { COUNT($names) ->
        [one] { NAMES($names) } salta
       *[other] { NAMES($names) } saltano
    }
waitingOnYou = Il tavolo aspetta te!
botPlays = Un bot gioca per { $name }
takeBack = Riprendo il mio posto
seatSoon = Sei nel pubblico finché non c’è un posto per te
watching = Sei nel pubblico
playNext = Gioco anch’io
bestFans = I migliori del pubblico
fanGuess = Il tuo tentativo
fanGuesses = Prova anche tu! Nessuno vede cosa scrivi.
fanWaits = Preparati a indovinare.
fanSealed = Fatto. Lo saprai quando si scopre la carta.
fanWon = Indovinato! +{ $points }
fanMissed = Stavolta no.
fanVerdicts =
    .wrong = Non è «{ $guess }».
    .close = «{ $guess }»: ci sei quasi!
    .ambiguous = Quale «{ $guess }»? Scrivi il nome completo.
fanScore =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
moreWatching = Ancora { $others } nel pubblico
findFan = Cerca un nome

wins =
    { COUNT($names) ->
        [one] Vince { NAMES($names) }!
       *[other] Vincono { NAMES($names) }!
    }
table = Il tavolo
gameOver = Fine della partita
unplayed = Nessuno ha fatto punti, quindi questa non conta.
left = non c’è più
lastResults = Risultati dell’ultima partita
resultsOf = Ultima partita: { $title }
podium = Podio
place = { $place }º
points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
standings = Classifica
results = Risultati
tabs =
    .recap = Il meglio
    .last = Ultimo turno
    .chart = Punti
    .ledger = Registro
    .night = Stasera
chart =
    { $turns ->
        [one] I punteggi in { $turns } turno. Nel registro c’è ogni punto.
       *[other] I punteggi in { $turns } turni. Nel registro c’è ogni punto.
    }
turn = Turno { $turn }
opening = Inizio
noPoints = Ancora nessun punto.
reasons =
    .gave = ha dato buoni indizi
    .guessed = ha indovinato
    .bonus = ha finito tutta la carta
    .adjusted = ha avuto una correzione
    .wrong = ha sbagliato
    .unguessed = ha spiazzato tutti
    .foul = ha dato un indizio troppo ovvio
    .laughs = ha dato la risposta più divertente
    .reverse_guessed = ha risolto la carta Al contrario
    .reverse_gave = ha aiutato con la carta Al contrario
    .reverse_wrong = ha sbagliato la carta Al contrario
    .reverse_missed = ha dato indizi a vuoto per la carta Al contrario
night =
    .name = Nome
    .games = Partite
    .wins = Vinte
    .points = Punti
noNight = Ancora nessuna partita valida.
noHighlights = Stavolta niente per l’album dei ricordi.
savePicture = Salva come immagine
rematch = Rivincita
toLobby = Torna in sala d’attesa
hostRematches = { $host } decide come continuare
