### How this language writes numbers, dates and lists.

# The tag that chooses plural rules, and the formats of numbers and dates.
locale = en-GB
# NAMES() gives up to three names, or two and how many more.
# $first, $second
two = { $first } and { $second }
# $first, $second, $third
three = { $first }, { $second } and { $third }
# $first, $second, $others (number)
many = { $first }, { $second } and { $others } others
