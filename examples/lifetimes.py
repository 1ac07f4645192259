# Hover over an array, or select it and run Analyze Selection.

# Hours until each of five light bulbs failed.
lifetimes = [1020, 980, 1100, 950, 1050]

# Minutes that each repair took.
repairs = [
    38.6, 42.6, 21.6, 53.3, 15.3, 15.0, 55.8, 44.2, 22.0, 8.9,
    37.7, 43.5, 42.0, 38.9, 88.2, 29.7, 28.1, 71.4, 13.5, 73.7,
    14.7, 17.1, 15.8, 46.7, 22.0, 18.0, 17.0, 23.4, 29.0, 23.3,
    92.7, 15.7, 23.4, 72.6, 28.5, 14.9, 25.3, 33.2, 48.0, 21.5,
    117.2, 25.7, 67.0, 22.4, 103.3, 36.5, 10.0, 25.0, 26.1, 50.0,
    21.0, 13.1, 46.7, 51.7, 6.8, 38.1, 21.1, 47.8, 32.6, 60.2,
]

# Whether each run of a test failed.
failures = [0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 1]
