"""Questions, and their answers as worked by hand."""

MAMMOGRAM = "prior 1%, sensitivity 80%, false positive 9.6%"
POSITIVE = "7.8%"  # 80 / (80 + 950.4)
NEGATIVE = "0.22%"  # 20 / (20 + 8949.6)
TWICE = "41.2%"  # 64 / (64 + 91.24)
AT_TEN_PERCENT = "48.1%"  # 800 / (800 + 864)
AT_TEN_PERCENT_NEGATIVE = "2.4%"  # 200 / (200 + 8136)

EVEN = "prior 50%, sensitivity 90%, false positive 30%"
EVEN_ANSWER = "75.0%"  # 45 / (45 + 15)

HEAVY = MAMMOGRAM.replace(", ", "," + " " * 600)
"""Too long to be read on the event loop."""
