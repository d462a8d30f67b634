locale = de-DE
two = { $first } und { $second }
three = { $first }, { $second } und { $third }
many = { $first }, { $second } und { $others } weitere
