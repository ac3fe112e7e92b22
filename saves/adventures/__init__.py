"""Adventures written in Markdown: read, rehearsed, and taken into the plan.

`signs` tells one from any other paste. `source` cleans its text, `outline` parses that into
sections, and `reading` sorts them into `scenes`, `cast` and `tables`. `plan` compares the result
with the campaign, and gives the entry to save and the report.
"""
