titles =
    .kind-of = Kind Of
    .if-you-were = If You Were
pitches =
    .kind-of = Erklär Wörter nur mit Plättchen. Psst!
    .if-you-were = Sei ein Promi. Beantworte alberne Fragen.
language = Sprache
howToPlay = So geht’s
home = Startseite
connecting = Verbinde …

tagline = Wortspiele für alle mit Handy
host = Einladen
hostGame = Einladen zu { $title }
playNow = Spielen
playGameNow = Spielen: { $title } mit zwei Bots
waysIn = Lade deine Leute ein oder spiel gleich mit zwei Bots.
defaultName = Neuling
roomCode = Raumcode
gotCode = Code dabei?
codeShape = Ein Raumcode hat mindestens vier Buchstaben.
join = Beitreten
backToRoom = Zurück in deinen Raum
backToBots = Zurück zum Spiel mit Bots
playingAs = Du spielst als { $name }
useAsTv = Dieses Gerät als TV nutzen
tvHint = Auf dem TV ist der Tisch zu sehen, aber nie ein Geheimnis. Gespielt wird am Handy.
tvNewRoom = Neuen Raum öffnen
tvOldRoom = Oder einen offenen Raum zeigen:
show = Zeigen

askName = Wie heißt du?
yourName = Dein Name
go = Los geht’s
password = Passwort
joinTitle = Komm rein!
joinGame =
    { GIVEN($host) ->
        [yes] { $host } lädt zu { $title } ein
       *[no] Wer zuerst reinkommt, ist Host bei { $title }
    }
noRoomTitle = Niemand da
notIn = Kein Zutritt
tryAgain = Noch mal
seatLost = Dein alter Platz ist weg: Er ist jetzt auf einem anderen Gerät oder stammt von einem früheren Abend.
removedTitle = Du wurdest entfernt
knocked = { $name } wartet auf Einlass …
isLocked = Der Raum ist gesperrt
hasPassword = Der Raum hat ein Passwort
asksFirst = Neue müssen anklopfen
unlock = Raum entsperren
unlockAsk = Alle mit dem Code reinlassen, ohne Passwort?

lobby = Lobby
scanToJoin = Scan dich rein
orGoTo = oder gib den Code ein auf
joinAt = Mitspielen auf
spelt = Raumcode { JOIN($letters, separator: " ") }
codeHidden = Der Code ist verdeckt
hideCode = Raumcode verdecken
qr = QR-Code des Links
copyLink = Link kopieren
copied = Link kopiert
notCopied = Dieser Browser wollte den Link nicht kopieren.
address = Adresse für Gäste
troubleTitle = Kommt niemand rein?
troubles =
    .wifi = Die Handys müssen im selben WLAN sein wie dieser Computer. Ein Gäste-WLAN trennt Geräte oft.
    .firewall = Lass Parlour durch die Firewall dieses Computers.
    .vpn = Schalte VPNs aus, hier und auf den Handys.
players =
    { $playing ->
        [one] { $playing } spielt mit
       *[other] { $playing } spielen mit
    }
audience = { $watching } im Publikum
more = +{ $others } weitere
arrived = Neu dabei: { NAMES($names) }
addBot = Bot dazu
addSeat = Person dazu
addSeatHint = Kein Handy? Teilt euch dieses. Geheimes bleibt verdeckt, bis die richtige Person hinsieht.
theirName = Name
add = Dazu
botLevel = Bots
botLevels =
    .easy = Leicht
    .normal = Normal
    .hard = Schwer
game = Spiel
watchOnly = Zuschauen
start = Start
starting = Startet …
length =
    { $minutes ->
        [one] Etwa { $minutes } Minute
       *[other] Etwa { $minutes } Minuten
    }
limitedLength =
    Etwa { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }, je { $turnsEach ->
        [one] { $turnsEach } Zug
       *[other] { $turnsEach } Züge
    }
longGame = Das wird lang!
blockers =
    .too_few_players =
        { $by ->
            [one] Es fehlt noch { $by } Person. Lade jemanden ein oder nimm einen Bot.
           *[other] Es fehlen noch { $by } Leute. Lade welche ein oder nimm Bots.
        }
    .too_many_players =
        { $by ->
            [one] Dafür ist { $by } Person zu viel. Zuschauen geht auch.
           *[other] Dafür sind { $by } Leute zu viel. Zuschauen geht auch.
        }
    .too_few_slips = Für „Nur Hut“ fehlen noch Zettel: { $by }.
leftOut =
    { COUNT($names) ->
        [one] { NAMES($names) } ist weg und spielt nicht mit
       *[other] { NAMES($names) } sind weg und spielen nicht mit
    }
hostStarts = { $host } startet das Spiel
firstHosts = Wer zuerst kommt, ist Host
learn = Schon mal üben

menu = Menü
invite = Einladen
people = Leute
pause = Pause
resume = Weiter
skip = Überspringen
skipAsk = Alle überspringen, auf die das Spiel wartet?
endGame = Spiel beenden
endAsk = Das Spiel jetzt beenden? Es zählt der aktuelle Stand.
leave = Raum verlassen
leaveAsk = Platz und Punkte von { NAMES($names) } aufgeben?
ownerLeaves = Der Raum geht samt Decks an die nächste Person. Ist niemand da, schließt er.
houseRules = Hausregeln
lock = Raum sperren
askFirst = Neue müssen bei mir anklopfen
ownersDoor = Nur { $owner } bestimmt, wer reindarf.
screensWatching = Bildschirme
noScreens = Kein TV ist verbunden.
screen =
    { GIVEN($opener) ->
        [yes]
            { GIVEN($here) ->
                [yes] TV, der den Raum geöffnet hat
               *[no] TV, der den Raum geöffnet hat (aus)
            }
       *[no]
            { GIVEN($here) ->
                [yes] TV { $number }
               *[no] TV { $number } (aus)
            }
    }
onlookers = Nur per Code dabei: { $onlookers }
sendAway = Trennen
sendOneAway = Trennen: { $name }
sendAllAway = Alle trennen
sendAwayAsk = Der Raum wird dort nicht mehr gezeigt, und Neue brauchen dann dein Ja.
family = Familienfilter
leadersOnly = Nur die Spitze zeigen
leadersOnlyHint = Für Schulklassen: Niemand steht auf dem letzten Platz.
newPassword = Neues Passwort
setPassword = Festlegen
dropPassword = Passwort löschen
passwordSet = Neue brauchen jetzt das Passwort
passwordDropped = Der Raum hat kein Passwort mehr
pickAvatar = Wähl deinen Look
avatar = Look { $number }
moveSeat = Gerät wechseln
moveHint = Scanne das mit dem anderen Gerät. Es gilt einmal, und wer es öffnet, übernimmt diesen Platz.
standIn = Bot einsetzen
standInFor = Bot für { $name } einsetzen
handOver = Zum Host machen
handOverAsk = { $name } bekommt den Raum, seine Decks und alle Host-Rechte.
release = Platz freigeben
releaseAsk = Wer als Nächstes als { $name } reinkommt, übernimmt Platz und Punkte.
released = Freigegeben: Wer unter diesem Namen reinkommt, übernimmt den Platz.
cancelRelease = Nicht freigeben
remove = Entfernen
removeAsk =
    { GIVEN($bot) ->
        [yes] { $name } aus dem Raum entfernen?
       *[no] { $name } aus dem Raum entfernen? Neue brauchen dann dein Ja.
    }
adjust = Punkte ändern
plusOne = Ein Punkt mehr
minusOne = Ein Punkt weniger

offline = Verbindung weg. Neuer Versuch …
youHost = Du bist Host, solange { $owner } weg ist
knocking =
    { $more ->
        [0] { $name } klopft an
       *[other] { $name } klopft an (und { $more } weitere)
    }
letIn = Herein
turnAway = Nein
paused = Das Spiel ist pausiert
waitingOn = Warten auf { NAMES($names) }
skipped =
    { COUNT($names) ->
        [one] { NAMES($names) } wurde übersprungen
       *[other] { NAMES($names) } wurden übersprungen
    }
waitingOnYou = Alle warten auf dich!
botPlays = Ein Bot spielt für { $name }
takeBack = Selbst spielen
seatSoon = Du bist im Publikum, bis ein Platz frei wird
watching = Du bist im Publikum
playNext = Mitspielen
bestFans = Die Besten im Publikum
fanGuess = Dein Tipp
fanGuesses = Rate mit! Niemand sieht, was du schreibst.
fanWaits = Gleich kannst du mitraten.
fanSealed = Dein Tipp steht. Gleich kommt die Auflösung.
fanWon = Richtig! +{ $points }
fanMissed = Diesmal nicht.
fanVerdicts =
    .wrong = Nicht „{ $guess }“.
    .close = „{ $guess }“ ist nah dran!
    .ambiguous = „{ $guess }“ gibt es öfter. Nenn den ganzen Namen.
fanScore =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
moreWatching = { $others } weitere im Publikum
findFan = Namen suchen

wins =
    { COUNT($names) ->
        [one] { NAMES($names) } gewinnt!
       *[other] { NAMES($names) } gewinnen!
    }
table = Der Tisch
gameOver = Spielende
unplayed = Niemand hatte Punkte, also zählt dieses Spiel nicht.
left = gegangen
lastResults = Letztes Ergebnis
resultsOf = Letztes Spiel: { $title }
podium = Podest
place =
    { NUMBER($place, type: "ordinal") ->
       *[other] { $place }.
    }
points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
standings = Rangliste
results = Ergebnis
tabs =
    .recap = Best-of
    .last = Letzter Zug
    .chart = Verlauf
    .ledger = Punkte
    .night = Heute
chart =
    { $turns ->
        [one] Verlauf über { $turns } Zug. Alles Weitere steht unter „Punkte“.
       *[other] Verlauf über { $turns } Züge. Alles Weitere steht unter „Punkte“.
    }
turn = Zug { $turn }
opening = Start
noPoints = Noch gab es keine Punkte.
reasons =
    .gave = gab gute Hinweise
    .guessed = riet richtig
    .bonus = schaffte die ganze Karte
    .adjusted = bekam eine Korrektur
    .wrong = riet falsch
    .unguessed = ließ alle ratlos
    .foul = verriet zu viel
    .laughs = gab die lustigste Antwort
    .reverse_guessed = knackte „Andersrum“
    .reverse_gave = half bei „Andersrum“
    .reverse_wrong = lag bei „Andersrum“ daneben
    .reverse_missed = half bei „Andersrum“ vergeblich
night =
    .name = Name
    .games = Spiele
    .wins = Siege
    .points = Punkte
noNight = Noch hat kein Spiel gezählt.
noHighlights = Diesmal nichts fürs Album.
savePicture = Als Bild speichern
rematch = Revanche
toLobby = Zur Lobby
hostRematches = { $host } sagt, wie es weitergeht
