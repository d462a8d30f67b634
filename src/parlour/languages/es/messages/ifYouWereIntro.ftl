host = Ana
prompt = Ana responde como el personaje de su carta secreta. ¿Quién es?
secret = Drácula
suspects =
    .first = Batman
    .second = Darth Vader
    .third = { secret }
    .fourth = El Zorro
questions =
    .first = Si fueras una prenda…
    .second = Si fueras un animal…
    .third = Si fueras una pizza…
answers =
    .first = Una larga capa negra
    .second = Un murciélago
    .third = Cualquiera sin ajo
more = Hacer otra pregunta
wrong = ¡No es! Eso te cuesta una moneda.
won =
    { $prize ->
        [one] Ana y tú ganan { $prize } moneda por persona. Cuanto antes aciertes, más ganas. ¡La meta es { $target }!
       *[other] Ana y tú ganan { $prize } monedas por persona. Cuanto antes aciertes, más ganas. ¡La meta es { $target }!
    }
promptIn =
    .party = Primero, cada cual responde tres preguntas como un personaje secreto. Luego las cartas salen una a una. ¿Quién es Ana?
    .together = Se turnan para responder como un personaje secreto, y los puntos son de todos. ¿Quién es Ana?
nextAnswer = Ver otra respuesta
wrongIsFree = ¡No es! No te cuesta nada. Aquí tienes más ayuda.
wonIn =
    .party = Ana y tú ganan { $prize } por persona. Cuanto antes aciertes, más ganas. Ríete de las respuestas que te encanten: la más graciosa tiene premio.
    .together = La mesa gana { $prize }. Cuanto antes acierten, más ganan. ¿Hasta dónde llegarán en diez cartas?
done = Entendido
