locale = fr-FR
two = { $first } et { $second }
three = { $first }, { $second } et { $third }
many = { $first }, { $second } et { $others } autres
