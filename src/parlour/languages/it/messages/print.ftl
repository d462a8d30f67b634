makingSteps =
    + Stampa a *dimensioni reali* (100%), *fronte-retro*, girando sul *lato lungo*.
    + Se puoi, usa un cartoncino, così non si vede in trasparenza.
    + Taglia dal davanti, in linea retta tra i segni sui margini.
inThisBox = In questa scatola
making = Come prepararla
document = { $title }: stampa e gioca
caption =
    .front = { $title } · foglio { $number } di { $sheets } · fronte
    .back = { $title } · foglio { $number } di { $sheets } · retro
