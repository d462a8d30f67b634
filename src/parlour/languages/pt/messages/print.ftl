makingSteps =
    + Imprima em *tamanho real* (100%), *frente e verso*, virando pela *borda longa*.
    + Se puder, use papel grosso, para nada aparecer do outro lado.
    + Corte pela frente, em linha reta, entre as marcas das margens.
inThisBox = Nesta caixa
making = Como montar
document = { $title }: imprima e jogue
caption =
    .front = { $title } · folha { $number } de { $sheets } · frente
    .back = { $title } · folha { $number } de { $sheets } · verso
