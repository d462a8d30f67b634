makingSteps =
    + Imprime a *tamaño real* (100 %), a *doble cara*, girando por el *borde largo*.
    + Si puedes, usa cartulina fina para que nada se transparente.
    + Corta por el anverso, en línea recta entre las marcas de los márgenes.
inThisBox = En esta caja
making = Cómo prepararlo
document = { $title }: imprime y juega
caption =
    .front = { $title } · hoja { $number } de { $sheets } · anverso
    .back = { $title } · hoja { $number } de { $sheets } · reverso
