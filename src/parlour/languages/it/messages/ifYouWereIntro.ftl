host = Ada
prompt = Ada risponde come il personaggio della sua carta segreta. Chi è?
secret = Dracula
suspects =
    .first = Batman
    .second = Darth Vader
    .third = { secret }
    .fourth = Zorro
questions =
    .first = Se fossi un indumento…
    .second = Se fossi un animale…
    .third = Se fossi una pizza…
answers =
    .first = Un lungo mantello nero
    .second = Un pipistrello
    .third = Una qualsiasi, ma senza aglio
more = Fai un’altra domanda
wrong = Eh no! Ti costa un gettone.
won =
    { $prize ->
        [one] Tu e Ada vincete { $prize } gettone a testa. Prima indovini, più guadagni. Si vince a { $target }!
       *[other] Tu e Ada vincete { $prize } gettoni a testa. Prima indovini, più guadagni. Si vince a { $target }!
    }
promptIn =
    .party = Prima tutti rispondono a tre domande come un personaggio segreto. Poi le carte escono una alla volta. Chi è Ada?
    .together = A turno rispondete come un personaggio segreto, con un punteggio unico. Chi è Ada?
nextAnswer = Mostra un’altra risposta
wrongIsFree = Eh no! Ma non ti costa nulla. Ecco un altro aiuto.
wonIn =
    .party = Tu e Ada vincete { $prize } a testa. Prima indovini, più guadagni. Ridi delle risposte che ti piacciono: la più divertente prende un bonus.
    .together = Il tavolo vince { $prize }. Prima indovinate, più guadagnate. Fin dove arriverete in dieci carte?
done = Ho capito
